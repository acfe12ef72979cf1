//! The Star Gates: weightless, in 5/4, in the Lydian mode on 4. There is no drum and no bass.

use crate::instruments::{D4, Instrument, PLAIN};
use crate::score::{Piece, Section};

pub(super) const PIECE: Piece = Piece { beats_a_bar: 5, tempo: 100.0, sections: SECTIONS };

const SECTIONS: &[Section] = &[
    &[(&GLASS, ORBIT), (&PULSE, ORBIT_PULSE), (&NEBULA, ORBIT_CHORDS)],
    &[(&THEREMIN, DRIFT), (&PULSE, DRIFT_PULSE), (&NEBULA, DRIFT_CHORDS)],
    &[(&THEREMIN, ORBIT), (&GLASS, COMETS), (&PULSE, ORBIT_PULSE), (&NEBULA, ORBIT_CHORDS)],
    &[(&GLASS, DRIFT), (&PULSE, SIGNAL), (&NEBULA, DRIFT_CHORDS)],
];

/// A struck glass, which rings on over the next notes.
const GLASS: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[(1.0, 1.0, 1.0), (2.002, 0.3, 0.7), (4.01, 0.15, 0.25)],
    level: 0.075,
    release: 0.9,
    pan: 0.35,
    ..PLAIN
};

/// A pure tone that swoops up to each note, and trembles.
const THEREMIN: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[(1.0, 1.0, 8.0), (2.0, 0.12, 8.0)],
    level: 0.05,
    attack: 0.12,
    release: 0.25,
    bend: -0.05,
    bend_time: 0.06,
    vibrato: 0.012,
    ..PLAIN
};

/// The hollow blip of a machine.
const PULSE: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.13), (3.0, 0.3, 0.07), (5.0, 0.12, 0.04)],
    level: 0.055,
    pan: -0.55,
    ..PLAIN
};

/// A wide chord that slowly shimmers.
const NEBULA: Instrument = Instrument {
    partials: &[(0.5, 0.6, 9.0), (1.0, 1.0, 9.0), (1.004, 0.5, 9.0), (2.005, 0.25, 9.0)],
    level: 0.018,
    attack: 0.8,
    release: 1.0,
    pan: 0.2,
    ..PLAIN
};

const SIGNAL: &str = "3'3' .3' . 6' . | . . . 3'6' .";

const ORBIT: &str = "
    4 - 1' 7 - | 5 - - - .  | 4 - 1' 7 2' | 3' - - 2' - |
    1' - 6 3 - | 5 - 7 3' - | 2' - 6 4 6  | 5 - 7 - .   |";
const COMETS: &str = "
    . . . . . | . 2'7 52 7, . | . . . . . | . . . . .        |
    . . . . . | . . . . .     | . . . . . | . . . 257 2'3'5' |";
const ORBIT_PULSE: &str = "
    4,1 31 6,1 7,1 31      | 4,2 52 7,2 6,2 52      |
    4,1 31 6,1 7,1 31      | 4,2 52 7,2 6,2 52      |
    6,3 63 13 7,3 63       | 3,7, 37, 5,7, 6,7, 37, |
    2,6, 26, 4,6, 3,6, 26, | 5,2 52 7,2 6,2 52      |";
const ORBIT_CHORDS: &str = "
    4,+1+6 - - - -  | 4,+2+7 - - - -  | 4,+1+6 - - - -  | 4,+2+7 - - - - |
    6,+3+1' - - - - | 3,+7,+5 - - - - | 2,+6,+4 - - - - | 5,+2+7 - - - - |";

const DRIFT: &str = "
    3 5 1' - 7 | 7 - 5 2 - | 1 3 6 - 5  | 6 - 4 7, 1 |
    2 4 6 - 2' | 7 - 5 3 5 | 6 - 7 1' 7 | 4 - - - .  |";
const DRIFT_PULSE: &str = "
    15 1'5 35 25 1'5       | 5,2 52 7,2 6,2 52      |
    6,3 63 13 7,3 63       | 4,1 31 6,1 7,1 31      |
    2,6, 26, 4,6, 3,6, 26, | 3,7, 37, 5,7, 6,7, 37, |
    4,1 31 6,1 7,1 31      | 4,1 31 6,1 7,1 31      |";
const DRIFT_CHORDS: &str = "
    1,+5,+3 - - - - | 5,+2+7 - - - -  | 6,+3+1' - - - - | 4,+1+6 - - - - |
    2,+6,+4 - - - - | 3,+7,+5 - - - - | 4,+1+6 - - - -  | 4,+1+6 - - - - |";
