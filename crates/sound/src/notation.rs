//! Reads a line of music, written in a plain-text form of numbered notation (简谱).
//!
//! Spaces separate beats, and the signs within a beat share it equally: `5 35 6 -` is a quarter
//! note, two eighths and a half note.
//!
//! | sign | meaning |
//! |---|---|
//! | `1` to `7` | a degree of the major scale |
//! | `'` or `,` after a degree | an octave up or down |
//! | `+` between degrees | a chord |
//! | `-` | hold what came before |
//! | `.` | a rest |
//! | `\|` | a bar line, which must follow a whole number of bars |

const MAJOR_SCALE: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const OCTAVE: i32 = 12;

/// One note. Times are in beats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Note {
    pub(crate) start: f64,
    pub(crate) length: f64,
    /// Semitones above the instrument's `1`.
    pub(crate) pitch: i32,
}

/// The notes of one line, in order.
#[derive(Debug, Default)]
pub(crate) struct Line {
    pub(crate) notes: Vec<Note>,
    pub(crate) beats: usize,
}

/// What happens in one share of a beat.
enum Sign {
    /// Pitches struck together. A rest has none.
    Strike(Vec<i32>),
    Hold,
}

/// Reads a line, or says what is wrong with it.
pub(crate) fn parse(text: &str, beats_a_bar: usize) -> Result<Line, String> {
    let mut line = Line::default();
    let mut last_strike = 0;
    for word in text.split_whitespace() {
        if word == "|" {
            if line.beats % beats_a_bar != 0 {
                return Err(format!("a bar line after {} beats", line.beats));
            }
            continue;
        }
        let signs = signs(word).ok_or_else(|| format!("cannot read the beat `{word}`"))?;
        let length = 1.0 / signs.len() as f64;
        for (index, sign) in signs.into_iter().enumerate() {
            let start = line.beats as f64 + index as f64 * length;
            match sign {
                Sign::Strike(pitches) => {
                    last_strike = line.notes.len();
                    let note = |pitch| Note { start, length, pitch };
                    line.notes.extend(pitches.into_iter().map(note));
                }
                Sign::Hold => {
                    for note in &mut line.notes[last_strike..] {
                        note.length += length;
                    }
                }
            }
        }
        line.beats += 1;
    }
    Ok(line)
}

fn signs(beat: &str) -> Option<Vec<Sign>> {
    let mut signs = Vec::new();
    let mut letters = beat.chars();
    while let Some(letter) = letters.next() {
        match (letter, signs.last_mut()) {
            ('-', _) => signs.push(Sign::Hold),
            ('.', _) => signs.push(Sign::Strike(Vec::new())),
            ('\'', Some(Sign::Strike(chord))) => *chord.last_mut()? += OCTAVE,
            (',', Some(Sign::Strike(chord))) => *chord.last_mut()? -= OCTAVE,
            ('+', Some(Sign::Strike(chord))) => chord.push(pitch(letters.next()?)?),
            _ => signs.push(Sign::Strike(vec![pitch(letter)?])),
        }
    }
    Some(signs)
}

fn pitch(degree: char) -> Option<i32> {
    let index = degree.to_digit(10)?.checked_sub(1)?;
    MAJOR_SCALE.get(index as usize).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(text: &str) -> Vec<(f64, f64, i32)> {
        let notes = parse(text, 4).unwrap().notes;
        notes.iter().map(|n| (n.start, n.length, n.pitch)).collect()
    }

    #[test]
    fn signs_share_their_beat() {
        let expected = [(0.0, 1.5, 7), (1.5, 0.5, 12), (2.25, 0.75, -3)];
        assert_eq!(notes("5 -1' .6,--"), expected);
    }

    #[test]
    fn a_hold_lengthens_a_whole_chord_but_nothing_before_a_rest() {
        assert_eq!(notes("1+5, - . - |"), [(0.0, 2.0, 0), (0.0, 2.0, -5)]);
    }

    #[test]
    fn mistakes_are_named() {
        assert_eq!(parse("1 2 3 | 5", 4).unwrap_err(), "a bar line after 3 beats");
        assert_eq!(parse("1 2 3 | 5", 3).unwrap().beats, 4);
        for beat in ["8", "0", "x", "'1", ".,", "1+", "-+1"] {
            assert!(parse(beat, 4).unwrap_err().contains(beat));
        }
    }
}
