//! One sounding note.

use crate::fader::ease;
use crate::instruments::Instrument;

/// The partials sit in arrays of a fixed size so that the compiler can work on several at once.
const MAX_PARTIALS: usize = 8;
const VIBRATO_HERTZ: f32 = 5.2;
/// Vibrato grows over this many seconds, so short notes stay straight.
const VIBRATO_ONSET: f32 = 0.5;
/// Partials above this share of the sample rate are left out: they could fold back as false notes.
const HIGHEST_PARTIAL: f32 = 0.45;
/// Added to whatever decays, to keep it clear of subnormal numbers, which are slow.
const FLOOR: f32 = 1e-15;

/// A note in progress. Times are in seconds.
pub(crate) struct Voice {
    instrument: &'static Instrument,
    /// Where each partial is in its cycle, from -1 to 1.
    phases: [f32; MAX_PARTIALS],
    steps: [f32; MAX_PARTIALS],
    levels: [f32; MAX_PARTIALS],
    decays: [f32; MAX_PARTIALS],
    bend: f32,
    bend_decay: f32,
    vibrato_phase: f32,
    age: f32,
    length: f32,
    tick: f32,
}

impl Voice {
    /// Starts a note `pitch` semitones above the tonic. A sample lasts `tick` seconds.
    pub(crate) fn new(instrument: &'static Instrument, pitch: i32, length: f32, tick: f32) -> Self {
        let mut voice = Self {
            instrument,
            phases: [0.0; MAX_PARTIALS],
            steps: [0.0; MAX_PARTIALS],
            levels: [0.0; MAX_PARTIALS],
            decays: [0.0; MAX_PARTIALS],
            bend: instrument.bend,
            bend_decay: (-tick / instrument.bend_time).exp(),
            vibrato_phase: 0.0,
            age: 0.0,
            length,
            tick,
        };
        let frequency = instrument.tonic * (pitch as f32 / 12.0).exp2();
        for (i, &(multiple, share, lifetime)) in instrument.partials.iter().enumerate() {
            let cycles_per_sample = frequency * multiple * tick;
            if cycles_per_sample < HIGHEST_PARTIAL {
                voice.steps[i] = 2.0 * cycles_per_sample;
                voice.levels[i] = instrument.level * share;
                voice.decays[i] = (-tick / lifetime).exp();
            }
        }
        voice
    }

    /// Whether the note has faded to nothing.
    pub(crate) fn is_over(&self) -> bool {
        self.age >= self.length + self.instrument.release
    }

    /// The next sample, left and right.
    pub(crate) fn advance(&mut self) -> [f32; 2] {
        let detune = self.advance_pitch();
        let mut waves = [0.0; MAX_PARTIALS];
        for (i, wave) in waves.iter_mut().enumerate() {
            *wave = self.levels[i] * sine(self.phases[i]);
            self.phases[i] = wrap(self.phases[i] + self.steps[i] * detune);
            self.levels[i] = self.levels[i] * self.decays[i] + FLOOR;
        }
        let sample = waves.iter().sum::<f32>() * self.envelope();
        self.age += self.tick;
        let lean = sample * self.instrument.pan / 2.0;
        [sample - lean, sample + lean]
    }

    /// Moves the bend and the vibrato on, and returns what they multiply the frequency by.
    fn advance_pitch(&mut self) -> f32 {
        self.bend = self.bend * self.bend_decay + FLOOR;
        self.vibrato_phase = wrap(self.vibrato_phase + 2.0 * VIBRATO_HERTZ * self.tick);
        let depth = self.instrument.vibrato * ease(self.age / VIBRATO_ONSET);
        1.0 + self.bend + depth * sine(self.vibrato_phase)
    }

    fn envelope(&self) -> f32 {
        let rise = ease(self.age / self.instrument.attack);
        let fall = ease((self.age - self.length) / self.instrument.release);
        rise * (1.0 - fall)
    }
}

fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 2.0 } else { phase }
}

/// sin(πx) for x from -1 to 1, to about a thousandth: a corrected parabola, far cheaper than `sin`.
fn sine(x: f32) -> f32 {
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.775 + 0.225 * parabola.abs())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::instruments::{CYMBAL, MARIMBA};

    fn render(instrument: &'static Instrument, pitch: i32, rate: u16) -> Vec<f32> {
        let mut voice = Voice::new(instrument, pitch, 1.0, 1.0 / f32::from(rate));
        (0..rate).map(|_| voice.advance()[0]).collect()
    }

    #[test]
    fn the_fifth_of_the_scale_is_the_a_of_880_hertz_at_any_rate() {
        for rate in [22_050, 44_100, 48_000] {
            let second = render(&MARIMBA, 7, rate);
            let cycles = second.windows(2).filter(|w| w[0] <= 0.0 && w[1] > 0.0);
            assert!(cycles.count().abs_diff(880) <= 1);
        }
    }

    #[test]
    fn what_the_sample_rate_cannot_carry_is_left_out() {
        let is_heard = |rate| render(&CYMBAL, 0, rate).iter().any(|s| s.abs() > 1e-6);
        assert!(is_heard(48_000));
        assert!(!is_heard(8_000));
    }
}
