//! The Old Temple: a slow chant in 3/4 over a drone, on the pentatonic scale from 3 (角调式).

use crate::instruments::{BLOCK, D4, Instrument, PLAIN};
use crate::score::{Piece, Section};

pub(super) const PIECE: Piece = Piece { beats_a_bar: 3, tempo: 66.0, sections: SECTIONS };

const SECTIONS: &[Section] = &[
    &[(&QIN, SUTRA), (&MONKS, SUTRA_DRONE), (&GREAT_BELL, TOLL)],
    &[(&XIAO, INCENSE), (&QIN, INCENSE_QIN), (&MONKS, INCENSE_DRONE), (&WOODEN_FISH, KNOCK)],
    &[
        (&XIAO, SUTRA),
        (&QIN, HARMONICS),
        (&MONKS, SUTRA_DRONE),
        (&GREAT_BELL, TOLL),
        (&WOODEN_FISH, KNOCK),
    ],
    &[(&QIN, INCENSE), (&MONKS, INCENSE_DRONE), (&GREAT_BELL, TOLL), (&WOODEN_FISH, HURRY)],
];

/// A silk string, with a finger that slides into each note.
const QIN: Instrument = Instrument {
    partials: &[
        (1.0, 1.0, 1.1),
        (2.0, 0.7, 0.8),
        (3.0, 0.4, 0.5),
        (4.01, 0.22, 0.3),
        (6.02, 0.08, 0.1),
    ],
    level: 0.075,
    release: 0.5,
    bend: -0.06,
    bend_time: 0.07,
    vibrato: 0.008,
    pan: -0.25,
    ..PLAIN
};

/// A long, low flute.
const XIAO: Instrument = Instrument {
    partials: &[(1.0, 1.0, 5.0), (2.0, 0.3, 4.0), (3.0, 0.25, 3.0), (5.0, 0.04, 1.0)],
    level: 0.055,
    attack: 0.18,
    release: 0.25,
    vibrato: 0.005,
    pan: 0.3,
    ..PLAIN
};

/// Low voices on an open vowel.
const MONKS: Instrument = Instrument {
    tonic: D4 / 4.0,
    partials: &[
        (1.0, 1.0, 20.0),
        (2.0, 0.7, 20.0),
        (2.006, 0.4, 20.0),
        (4.0, 0.45, 12.0),
        (5.0, 0.3, 8.0),
    ],
    level: 0.02,
    attack: 0.7,
    release: 0.8,
    ..PLAIN
};

/// A bronze bell, whose hum throbs as it dies.
const GREAT_BELL: Instrument = Instrument {
    tonic: D4 / 2.0,
    partials: &[
        (1.0, 1.0, 3.0),
        (1.008, 0.6, 3.0),
        (2.0, 0.6, 2.0),
        (2.67, 0.5, 1.4),
        (4.02, 0.3, 0.8),
        (5.4, 0.2, 0.4),
    ],
    level: 0.04,
    release: 1.0,
    pan: 0.1,
    ..PLAIN
};

const WOODEN_FISH: Instrument = Instrument { tonic: D4, level: 0.07, pan: 0.6, ..BLOCK };

const TOLL: &str = "3 - - | - - - | - - - | . . .";
const KNOCK: &str = "6 6 6";
const HURRY: &str = "6 6 6 | 6 6 6 | 6 66 66 | 666 6666 6";

const SUTRA: &str = "
    3 - 56 | 3 - 21 | 6, -1 2 | 3 - - |
    6 - 53 | 5 -3 2 | 1 6, 12 | 3 - - |";
const HARMONICS: &str = "
    . 3' . | . 6 . | . . . | . 3'2' 6 |
    . . .  | . . . | . . . | . 61' 3' |";
const SUTRA_DRONE: &str = "
    3+3' - - | - - -    | 2+6 - - | 3+3' - - |
    3+6 - -  | 5+2' - - | 2+6 - - | 3+3' - - |";

const INCENSE: &str = "
    6 - 1'    | 2' -1' 6 | 5 -6 1' | 6 - - |
    3' - 2'1' | 6 -5 3   | 21 2 5  | 3 - - |";
const INCENSE_QIN: &str = "
    6,, 3, . | 2, 6, .  | 1, 5, . | 6,, 3,5, 6, |
    3, 1 .   | 6,, 3, . | 2, 5, . | 3, 6,1 3,   |";
const INCENSE_DRONE: &str = "
    3+6 - - | 2+6 - - | 1+5 - - | 3+6 - -  |
    - - -   | - - -   | 2+5 - - | 3+3' - - |";
