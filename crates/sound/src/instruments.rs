//! The instruments that tunes and cues share. Each is a handful of sine waves, so nothing aliases
//! or hisses.

/// Everything is in D, so that a cue agrees with whatever tune is under it.
pub(crate) const D4: f32 = 293.66;

/// How one kind of note sounds. Times are in seconds.
pub(crate) struct Instrument {
    /// The frequency of the degree `1`, in hertz.
    pub(crate) tonic: f32,
    /// Each sine wave: its multiple of the note's frequency, its share of the level, and the
    /// time in which it dies away to about a third.
    pub(crate) partials: &'static [(f32, f32, f32)],
    pub(crate) level: f32,
    pub(crate) attack: f32,
    /// How long the note takes to fade after its written end.
    pub(crate) release: f32,
    /// How far from its pitch the note starts, as a fraction of its frequency.
    pub(crate) bend: f32,
    /// The time in which two thirds of the bend is gone.
    pub(crate) bend_time: f32,
    /// The depth of vibrato, as a fraction of the frequency.
    pub(crate) vibrato: f32,
    /// From -1 (left) to 1 (right).
    pub(crate) pan: f32,
}

/// What the others are variations on.
pub(crate) const PLAIN: Instrument = Instrument {
    tonic: D4,
    partials: &[],
    level: 0.1,
    attack: 0.004,
    release: 0.1,
    bend: 0.0,
    bend_time: 0.03,
    vibrato: 0.0,
    pan: 0.0,
};

/// A bamboo flute, which slides up into each note.
pub(crate) const FLUTE: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[
        (1.0, 1.0, 3.0),
        (2.0, 0.22, 2.0),
        (3.0, 0.14, 1.5),
        (4.0, 0.03, 0.5),
        (5.0, 0.02, 0.2),
    ],
    level: 0.075,
    attack: 0.05,
    bend: -0.02,
    vibrato: 0.006,
    pan: 0.15,
    ..PLAIN
};

/// A plucked string, whose upper partials die first and whose pitch settles after the pluck.
pub(crate) const ZITHER: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[
        (1.0, 1.0, 0.45),
        (2.001, 0.5, 0.28),
        (3.003, 0.3, 0.17),
        (4.006, 0.13, 0.11),
        (5.01, 0.08, 0.07),
        (6.016, 0.04, 0.04),
    ],
    level: 0.1,
    release: 0.3,
    bend: 0.005,
    vibrato: 0.004,
    pan: -0.1,
    ..PLAIN
};

/// The zither's lower strings, played softly under a melody.
pub(crate) const HARP: Instrument =
    Instrument { tonic: D4, level: 0.04, release: 0.45, vibrato: 0.0, pan: -0.5, ..ZITHER };

/// A wooden bar struck with a soft mallet.
pub(crate) const MARIMBA: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[(1.0, 1.0, 0.22), (2.0, 0.1, 0.1), (3.98, 0.25, 0.04)],
    level: 0.13,
    release: 0.2,
    pan: 0.3,
    ..PLAIN
};

/// A small bell. The partial just off the first makes it shimmer.
pub(crate) const BELL: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[
        (1.0, 1.0, 0.9),
        (1.004, 0.3, 1.1),
        (2.0, 0.3, 0.5),
        (3.01, 0.12, 0.25),
        (4.2, 0.08, 0.1),
    ],
    level: 0.07,
    release: 0.6,
    pan: 0.3,
    ..PLAIN
};

/// A mouth organ that holds chords in the background.
pub(crate) const SHENG: Instrument = Instrument {
    partials: &[(1.0, 1.0, 6.0), (1.003, 0.35, 6.0), (2.0, 0.3, 4.0), (3.0, 0.15, 3.0)],
    level: 0.018,
    attack: 0.35,
    release: 0.4,
    pan: 0.5,
    ..PLAIN
};

/// A round bass, with enough overtones to be heard on a laptop.
pub(crate) const BASS: Instrument = Instrument {
    tonic: D4 / 4.0,
    partials: &[(1.0, 1.0, 0.9), (2.0, 0.6, 0.6), (3.0, 0.28, 0.3), (4.0, 0.12, 0.2)],
    level: 0.07,
    attack: 0.01,
    release: 0.08,
    ..PLAIN
};

/// A hand drum.
pub(crate) const DRUM: Instrument = Instrument {
    tonic: D4 / 4.0,
    partials: &[(1.0, 1.0, 0.08), (1.59, 0.4, 0.05), (2.3, 0.2, 0.03)],
    level: 0.09,
    bend: 1.0,
    bend_time: 0.02,
    ..PLAIN
};

/// A temple block.
pub(crate) const BLOCK: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[(1.0, 1.0, 0.022), (1.62, 0.4, 0.012), (2.7, 0.25, 0.008)],
    level: 0.05,
    attack: 0.002,
    release: 0.02,
    pan: 0.4,
    ..PLAIN
};

/// Finger cymbals, damped at once.
pub(crate) const CYMBAL: Instrument = Instrument {
    tonic: 3700.0,
    partials: &[
        (1.0, 0.6, 0.02),
        (1.13, 0.8, 0.025),
        (1.31, 1.0, 0.02),
        (1.43, 1.0, 0.03),
        (1.58, 0.9, 0.02),
        (1.77, 0.8, 0.025),
        (1.87, 0.6, 0.015),
    ],
    level: 0.004,
    release: 0.03,
    pan: -0.4,
    ..PLAIN
};

/// A drop of water: short and round enough to be heard a thousand times.
pub(crate) const BUBBLE: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[(1.0, 1.0, 0.06), (2.0, 0.2, 0.03)],
    level: 0.26,
    release: 0.08,
    bend: -0.4,
    bend_time: 0.012,
    ..PLAIN
};

/// A bright, clear note that carries over the music.
pub(crate) const CHIME: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[(1.0, 1.0, 0.3), (2.0, 0.35, 0.2), (3.0, 0.15, 0.1), (4.0, 0.06, 0.05)],
    level: 0.16,
    release: 0.18,
    ..PLAIN
};

/// A queasy reed that sags and wobbles.
pub(crate) const GROAN: Instrument = Instrument {
    tonic: D4 / 2.0,
    partials: &[
        (1.0, 1.0, 0.5),
        (1.05, 0.5, 0.5),
        (3.0, 0.5, 0.3),
        (3.15, 0.25, 0.3),
        (5.0, 0.2, 0.2),
    ],
    level: 0.12,
    attack: 0.015,
    bend: 0.2,
    bend_time: 0.08,
    vibrato: 0.04,
    ..PLAIN
};

/// An opera gong, whose pitch falls as it rings.
pub(crate) const GONG: Instrument = Instrument {
    tonic: D4 / 2.0,
    partials: &[
        (1.0, 1.0, 0.45),
        (1.52, 0.7, 0.4),
        (2.13, 0.8, 0.3),
        (2.87, 0.6, 0.25),
        (3.74, 0.5, 0.18),
        (5.21, 0.4, 0.12),
        (7.43, 0.3, 0.08),
        (10.9, 0.2, 0.05),
    ],
    level: 0.085,
    release: 0.6,
    bend: 0.22,
    bend_time: 0.15,
    ..PLAIN
};

/// A square wave: the odd partials, each as weak as it is high, and none dying away.
pub(crate) const BEEP: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[
        (1.0, 1.0, f32::INFINITY),
        (3.0, 1.0 / 3.0, f32::INFINITY),
        (5.0, 1.0 / 5.0, f32::INFINITY),
        (7.0, 1.0 / 7.0, f32::INFINITY),
        (9.0, 1.0 / 9.0, f32::INFINITY),
        (11.0, 1.0 / 11.0, f32::INFINITY),
    ],
    level: 0.17,
    attack: 0.002,
    release: 0.004,
    ..PLAIN
};
