//! Plays one score, through its own fader.

use crate::fader::Fader;
use crate::score::Score;
use crate::voice::Voice;

/// More than any score needs. It bounds the work when a cue is restarted again and again.
const MAX_VOICES: usize = 32;
/// How fast the tempo may change, as a share of itself each second.
const ACCELERATION: f64 = 1.0 / 30.0;

/// A score and the place reached in it. Time stands still while the fader is closed.
pub(crate) struct Track {
    pub(crate) fader: Fader,
    score: Score,
    repeats: bool,
    beat: f64,
    next_note: usize,
    tempo: f64,
    target_tempo: f64,
    voices: Vec<Voice>,
}

impl Track {
    /// A track that plays its score once, at `tempo` beats a minute.
    pub(crate) fn once(score: Score, tempo: f64) -> Self {
        Self {
            fader: Fader::default(),
            score,
            repeats: false,
            beat: 0.0,
            next_note: 0,
            tempo,
            target_tempo: tempo,
            voices: Vec::with_capacity(MAX_VOICES),
        }
    }

    /// A track that plays its score round and round.
    pub(crate) fn repeating(score: Score, tempo: f64) -> Self {
        Self { repeats: true, ..Self::once(score, tempo) }
    }

    /// Whether it has been faded out, or has finished.
    pub(crate) fn is_silent(&self) -> bool {
        let finished = self.next_note == self.score.notes.len() && self.voices.is_empty();
        self.fader.is_closed() || (finished && !self.repeats)
    }

    /// Goes back to the start. Notes that can be heard ring on.
    pub(crate) fn rewind(&mut self) {
        if self.is_silent() {
            self.drop_notes();
        }
        self.beat = 0.0;
        self.next_note = 0;
    }

    /// Cuts off the notes in progress.
    pub(crate) fn drop_notes(&mut self) {
        self.voices.clear();
    }

    /// Changes the tempo: gradually, if the track can be heard.
    pub(crate) fn set_tempo(&mut self, tempo: f64) {
        self.target_tempo = tempo;
        if self.is_silent() {
            self.tempo = tempo;
        }
    }

    /// The next sample, left and right. A sample lasts `tick` seconds.
    pub(crate) fn advance(&mut self, tick: f32) -> [f32; 2] {
        if self.is_silent() {
            return [0.0; 2];
        }
        self.start_due_notes(tick);
        self.keep_time(f64::from(tick));
        self.voices.retain(|voice| !voice.is_over());
        let gain = self.fader.advance(tick);
        mix(self.voices.iter_mut().map(Voice::advance)).map(|side| side * gain)
    }

    fn start_due_notes(&mut self, tick: f32) {
        while let Some(&(instrument, note)) = self.score.notes.get(self.next_note)
            && note.start <= self.beat
        {
            self.next_note += 1;
            if self.voices.len() < MAX_VOICES {
                let seconds = (note.length * 60.0 / self.tempo) as f32;
                self.voices.push(Voice::new(instrument, note.pitch, seconds, tick));
            }
        }
    }

    fn keep_time(&mut self, tick: f64) {
        let step = ACCELERATION * self.tempo * tick;
        self.tempo = self.target_tempo.clamp(self.tempo - step, self.tempo + step);
        self.beat += self.tempo / 60.0 * tick;
        if self.repeats && self.beat >= self.score.beats {
            self.rewind();
        }
    }
}

/// Adds stereo samples together.
pub(crate) fn mix(samples: impl IntoIterator<Item = [f32; 2]>) -> [f32; 2] {
    samples.into_iter().fold([0.0; 2], |[left, right], [l, r]| [left + l, right + r])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::request::Song;
    use crate::tunes;

    const TICK: f32 = 1.0 / 1000.0;

    fn playing(score: Score, tempo: f64) -> Track {
        let mut track = Track::repeating(score, tempo);
        track.fader.jump(1.0);
        track
    }

    #[test]
    fn every_tune_lasts_over_a_minute_and_never_runs_out_of_voices() {
        let fastest = Song::ALL.map(|song| (tunes::piece(song), tunes::haste(u32::MAX)));
        for (piece, haste) in fastest.into_iter().chain([(tunes::TITLE, 1.0)]) {
            let mut track = playing(piece.score(), piece.tempo * haste);
            let (mut seconds, mut last_beat) = (0.0, -1.0);
            while track.beat > last_beat {
                last_beat = track.beat;
                track.advance(TICK);
                seconds += TICK;
                assert!(track.voices.len() < MAX_VOICES);
            }
            assert!(seconds > 60.0, "{seconds} s");
        }
    }

    #[test]
    fn a_new_tempo_is_reached_gradually_and_keeps_the_place() {
        let mut track = playing(tunes::piece(Song::Garden).score(), 120.0);
        let tempo_over_a_second = |tempo| {
            let before = track.beat;
            track.set_tempo(tempo);
            for _ in 0..1000 {
                track.advance(TICK);
            }
            ((track.beat - before) * 60.0).round()
        };
        let tempos = [120.0, 128.0, 128.0, 128.0].map(tempo_over_a_second);
        assert_eq!(tempos, [120.0, 122.0, 126.0, 128.0]);
    }
}
