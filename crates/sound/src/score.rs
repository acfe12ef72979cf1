//! Lays lines of notation side by side and end to end, as one list of notes in time order.

use crate::instruments::Instrument;
use crate::notation::{self, Note};

/// Lines that play together. The shorter ones repeat until the longest ends.
pub(crate) type Section<'a> = &'a [(&'static Instrument, &'static str)];

/// A tune as it is written.
pub(crate) struct Piece {
    pub(crate) beats_a_bar: usize,
    /// Beats a minute.
    pub(crate) tempo: f64,
    pub(crate) sections: &'static [Section<'static>],
}

impl Piece {
    pub(crate) fn score(&self) -> Score {
        Score::new(self.sections, self.beats_a_bar)
    }
}

/// A whole tune or cue, ready to play.
pub(crate) struct Score {
    pub(crate) notes: Vec<(&'static Instrument, Note)>,
    pub(crate) beats: f64,
}

impl Score {
    /// Joins sections end to end.
    ///
    /// # Panics
    /// On a mistake in the notation. Scores are constants, and every test reads them all.
    pub(crate) fn new(sections: &[Section], beats_a_bar: usize) -> Self {
        let mut score = Self { notes: Vec::new(), beats: 0.0 };
        for section in sections {
            score.append(section, beats_a_bar);
        }
        score.notes.sort_by(|(_, a), (_, b)| a.start.total_cmp(&b.start));
        score
    }

    fn append(&mut self, section: Section, beats_a_bar: usize) {
        let read = |text| {
            notation::parse(text, beats_a_bar).unwrap_or_else(|why| panic!("{why} in {text}"))
        };
        let lines: Vec<_> = section.iter().map(|(_, text)| read(text)).collect();
        let beats = lines.iter().map(|line| line.beats).max().unwrap_or(0);
        for (&(instrument, text), line) in section.iter().zip(lines) {
            assert!(beats % line.beats == 0, "{text} does not fit {beats} beats");
            for repeat in (0..beats).step_by(line.beats) {
                for &note in &line.notes {
                    let start = self.beats + repeat as f64 + note.start;
                    self.notes.push((instrument, Note { start, ..note }));
                }
            }
        }
        self.beats += beats as f64;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instruments::{BASS, FLUTE};

    #[test]
    fn short_lines_repeat_and_sections_follow_each_other() {
        let score = Score::new(&[&[(&FLUTE, ". 5 - -"), (&BASS, "1 .")], &[(&FLUTE, "2")]], 4);
        let notes: Vec<_> = score.notes.iter().map(|(_, n)| (n.start, n.pitch)).collect();
        assert_eq!(notes, [(0.0, 0), (1.0, 7), (2.0, 0), (4.0, 2)]);
        assert_eq!(score.beats, 5.0);
    }
}
