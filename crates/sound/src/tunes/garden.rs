//! The Garden: a stroll in 4/4, on the pentatonic scale 1 2 3 5 6. No two sections are scored alike.

use crate::instruments::{BASS, BELL, BLOCK, CYMBAL, DRUM, FLUTE, HARP, MARIMBA, SHENG, ZITHER};
use crate::score::{Piece, Section};

pub(super) const PIECE: Piece = Piece { beats_a_bar: 4, tempo: 108.0, sections: SECTIONS };

const SECTIONS: &[Section] = &[
    &[(&ZITHER, THEME), (&BASS, HOME_BASS), (&DRUM, WALK), (&BLOCK, BACKBEAT)],
    &[
        (&ZITHER, VARIATION),
        (&SHENG, HOME_CHORDS),
        (&BASS, HOME_BASS),
        (&DRUM, WALK),
        (&BLOCK, BACKBEAT),
        (&CYMBAL, OFFBEAT),
    ],
    &[
        (&FLUTE, FLIGHT),
        (&HARP, FLIGHT_HARP),
        (&BASS, FLIGHT_BASS),
        (&DRUM, SKIP),
        (&CYMBAL, OFFBEAT),
    ],
    &[(&MARIMBA, THEME), (&HARP, HOME_HARP), (&BASS, HOME_BASS), (&DRUM, WALK), (&BLOCK, TROT)],
    &[(&MARIMBA, CALL), (&ZITHER, REPLY), (&BASS, CALL_BASS), (&DRUM, SKIP), (&BLOCK, BACKBEAT)],
    &[(&BELL, LULL), (&SHENG, LULL_CHORDS), (&BASS, LULL_BASS), (&CYMBAL, ". 1")],
    &[
        (&FLUTE, FLIGHT),
        (&MARIMBA, FLIGHT_ECHO),
        (&HARP, FLIGHT_HARP),
        (&BASS, FLIGHT_BASS),
        (&DRUM, SKIP),
        (&BLOCK, TROT),
        (&CYMBAL, OFFBEAT),
    ],
];

const WALK: &str = "1 . 1 . | 1 . 1 . | 1 . 1 . | 1 . 1 .5";
const SKIP: &str = "1 .1 1 . | 1 . 1 . | 1 .1 1 . | 1 . 15 55";
const BACKBEAT: &str = ". 1 . 1 | . 1 . 15,";
const TROT: &str = ". 1-11 . 15,";
const OFFBEAT: &str = ".1";

const THEME: &str = "
    13 5 65 3  | .6, 13 2 16, | 1   -2 32 16, | 2 25, 2 . |
    13 5 65 1' | 65  36 5 32  | 16, 1  23 25, | 1 -   . . |";
const VARIATION: &str = "
    1-23 5 6-53 5  | .6,  13 23 6  | 1'  -6 53 13  | 2 -3 2 5,6,12 |
    3-23 5 65   1' | 2'1' 63 5  32 | 16, 13 2  6,5, | 1 -  . 12    |";
const HOME_HARP: &str = "
    .3 .5 .3 .5 | .3 .6 .3 .6 | .1 .6 .1 .6 | .2 .5 .2 .5 |
    .3 .5 .3 .5 | .3 .6 .3 .6 | .1 .6 .2 .5 | .3 .5 1' .  |";
pub(super) const HOME_CHORDS: &str = "
    3+5 - - - | 3+6 - - - | 1+6 - -   - | 2+5 - - - |
    3+5 - - - | 3+6 - - - | 1+6 - 2+5 - | 3+5 - - - |";
const HOME_BASS: &str = "
    1 .1 5 . | 6 .6 3 . | 4 .4 1' . | 5 .5 2 5 |
    1 .1 5 . | 6 .6 3 . | 4 .4 5  . | 1 .5 1 . |";

const FLIGHT: &str = "
    3 - 6 -5  | 6  1'6 5  3 | 5  -3 12 3  | 2 - - 12 |
    3 - 6 -1' | 2' 1'6 1' - | 65 3  23 6, | 2 - - .  |";
const FLIGHT_ECHO: &str = "
    . 6,1 . . | . . . .    | . . . . | . 5,6, 5, .   |
    . 6,1 . . | . . . 16,  | . . . . | . 65 32 6,5,  |";
const FLIGHT_HARP: &str = "
    6,1 36 31 31 | 4,6, 16 16, 16, | 5,1 35 31 31    | 5,6, 25 26, 26, |
    6,1 36 31 31 | 4,6, 16 16, 16, | 2,6, 26 26, 26, | 5,6, 25 26, 5,  |";
const FLIGHT_BASS: &str = "
    6 -6 3 6 | 4 -4 1 4 | 1 -1 5 1 | 5 -5 2 5 |
    6 -6 3 6 | 4 -4 1 4 | 2 -2 6 2 | 5 -5 3 2 |";

const CALL: &str = "
    66 .5 6 . | .  .  . . | 66  .1' 6  .  | . . .  . |
    22 .3 6 . | 33 .5 6 . | 1'6 53  65 32 | 5 . 5, . |";
const REPLY: &str = "
    . . . .  | .5 32 3 1   | . . . . | .5 65   3 5   |
    . . . 53 | .  .  . 16, | . . . . | .  2356 . 5,  |";
const CALL_BASS: &str = "
    44 .4 4 . | 1  .5 1 . | 44 .4 4 . | 1 .5 1 . |
    22 .2 2 . | 66 .6 6 . | 4  .4 4 . | 5 .  5 . |";

const LULL: &str = "
    6 - - 3 | 5 - 3 - | 1 - - 6, | 3 - - - |
    2 - - 6 | 5 - 3 - | 2 - 3 5  | 2 - - - |";
const LULL_CHORDS: &str = "
    1+3+6 - - - | - - - - | 6,+1+4 - - - | - - - - |
    6,+1+2 - - - | - - - - | 5,+2+5 - - - | - - - - |";
const LULL_BASS: &str = "
    6 - - - | 6 - - 5 | 4 - - - | 4 - - 3 |
    2 - - - | 2 - - - | 5 - - - | 5 . 5 5 |";
