//! The title: a slow song, its answer, and the song again on the zither.

use super::garden::HOME_CHORDS;
use crate::instruments::{BASS, BELL, BLOCK, FLUTE, HARP, SHENG, ZITHER};
use crate::score::{Piece, Section};

pub(super) const PIECE: Piece = Piece { beats_a_bar: 4, tempo: 80.0, sections: SECTIONS };

const SECTIONS: &[Section] = &[
    &[(&FLUTE, SONG), (&HARP, SONG_HARP), (&BASS, SONG_BASS)],
    &[
        (&FLUTE, ANSWER),
        (&HARP, ANSWER_HARP),
        (&SHENG, ANSWER_CHORDS),
        (&BASS, ANSWER_BASS),
        (&BLOCK, ". 1 . 15,"),
    ],
    &[
        (&ZITHER, SONG),
        (&BELL, ". . . . | . . . . | . . . . | . 5 6 1'"),
        (&SHENG, HOME_CHORDS),
        (&BASS, SONG_BASS),
    ],
];

const SONG: &str = "
    5 -3 23 5 | 6 -   53 2 | 1  -2 36 53 | 2 - - . |
    5 -3 23 5 | 6 -1' 5  3 | 21 6, 23 2  | 1 - - . |";
const SONG_HARP: &str = "
    1,5, 12 3 1 | 6,,3, 6,1 3 1 | 4,1 6,1 6 1 | 5,2 56 5 2    |
    1,5, 12 3 1 | 6,,3, 6,1 3 1 | 4,1 6 5,2 5 | 1,5, 12 35 1' |";
const SONG_BASS: &str = "
    1 - - - | 6, - - - | 4 - - - | 5 - - - |
    1 - - - | 6, - - - | 4 - 5 - | 1 - - - |";

const ANSWER: &str = "
    6 -5  61' 6   | 5  -6 3 - | 6,1 23  6 53 | 5 - - 35 |
    6 -1' 2'  1'6 | 56 53 2 - | 1   6,1 3 21 | 2 - - .  |";
const ANSWER_HARP: &str = "
    6,3 13 6,3 13 | 3,3 5,3 3,3 5,3 | 4,1 6,1 4,1 6,1 | 5,3 13 5,3 13      |
    6,3 13 6,3 13 | 2,2 6,2 2,2 6,2 | 4,1 6,1 4,1 6,1 | 5,2 5 5,6,12 3561' |";
const ANSWER_CHORDS: &str = "
    3+6 - - - | 3+5 - - - | 1+6 - - - | 1+5 - - - |
    3+6 - - - | 2+6 - - - | 1+6 - - - | 2+5 - - - |";
const ANSWER_BASS: &str = "
    6 - - - | 3 - - - | 4 - - - | 1 - - 5 |
    6 - - - | 2 - - - | 4 - - - | 5 - - - |";
