//! A little reverberation: four echoes that feed each other.

/// Seconds. No delay is near a multiple of another, or the room would ring at one pitch.
const DELAYS: [f32; 4] = [0.0313, 0.0419, 0.0533, 0.0677];
/// What is left of an echo after each trip.
const FEEDBACK: f32 = 0.66;
/// How much of the sound enters the room.
const SEND: f32 = 0.11;
/// An echo below this, a third of a 16-bit step, is dropped, so that the room falls truly silent.
const INAUDIBLE: f32 = 1e-5;

/// The echoes in flight.
pub(crate) struct Room {
    lines: [Delay; 4],
    /// Samples until the last echo has come out.
    ringing: usize,
}

struct Delay {
    samples: Vec<f32>,
    place: usize,
}

impl Room {
    /// An empty room, for samples that last `tick` seconds.
    pub(crate) fn new(tick: f32) -> Self {
        let delay =
            |seconds: f32| Delay { samples: vec![0.0; (seconds / tick).ceil() as usize], place: 0 };
        Self { lines: DELAYS.map(delay), ringing: 0 }
    }

    /// Whether every echo has died.
    pub(crate) fn is_silent(&self) -> bool {
        self.ringing == 0
    }

    /// Returns a stereo sample with the echoes of earlier ones added.
    pub(crate) fn reflect(&mut self, [left, right]: [f32; 2]) -> [f32; 2] {
        let [a, b, c, d] = self.lines.each_ref().map(|line| line.samples[line.place]);
        // A Hadamard matrix: it spreads each echo over all four lines and adds no energy.
        let spread = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d].map(|x| x / 2.0);
        let sent = SEND * (left + right) / 2.0;
        self.ringing = self.ringing.saturating_sub(1);
        for (line, echo) in self.lines.iter_mut().zip(spread) {
            let sample = sent + FEEDBACK * echo;
            if sample.abs() < INAUDIBLE {
                line.push(0.0);
            } else {
                line.push(sample);
                self.ringing = self.ringing.max(line.samples.len());
            }
        }
        [left + a - d, right + b - c]
    }
}

impl Delay {
    fn push(&mut self, sample: f32) {
        self.samples[self.place] = sample;
        self.place += 1;
        if self.place == self.samples.len() {
            self.place = 0;
        }
    }
}
