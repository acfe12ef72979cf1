//! A pocket game's jingle: one square wave, one note at a time, in 4/4 on the major scale.

use crate::instruments::{BEEP, Instrument};
use crate::score::{Piece, Section};

pub(super) const PIECE: Piece = Piece { beats_a_bar: 4, tempo: 120.0, sections: SECTIONS };

const SECTIONS: &[Section] = &[
    &[(&SOFT_BEEP, HOP)],
    &[(&SOFT_BEEP, SKIP)],
    &[(&SOFT_BEEP, HOP)],
    &[(&SOFT_BEEP, TIPTOE)],
    &[(&SOFT_BEEP, SKIP)],
    &[(&SOFT_BEEP, HOP)],
];

/// Well under the cues, which have the same voice.
const SOFT_BEEP: Instrument = Instrument { level: 0.07, ..BEEP };

const HOP: &str = "
    1.1. 5,.1. 3-.2 1.3. | 5--. 4.3. 2--. 5,.  |
    2.2. 6,.2. 4-.3 2.4. | 6--. 5.4. 3--. 1.   |
    3.3. 1.3. 5-.4 3.5.  | 6.4. 1'.6. 5--. 3.  |
    4.6. 2.4. 3.5. 1.3.  | 2.5,. 6,.7,. 1--. . |";
const SKIP: &str = "
    6,-.1 3-.1 6,-.1 3.    | 4-.3 2-.1 7,--. 5,.       |
    5,-.7, 2-.7, 5,-.7, 2. | 3-.2 1-.7, 6,--. 3,.      |
    4,-.6, 1-.6, 4--. 1.   | 3,-.5, 1-.5, 3--. 1.      |
    2.3. 4.2. 6.5. 4.3.    | 2--. 5,.5,. 5,6,7,1 2.5,. |";
const TIPTOE: &str = "
    4,. 1.6,. 4. 1.6,.       | 1,. 5,.3,. 1. 5,.3,.   |
    2,. 6,.4,. 2. 6,.4,.     | 5,. 2.7,. 5432 17,6,5, |
    4,. 1.6,. 4. 6.4.        | 3,. 1.5,. 3. 5.3.      |
    2.4. 6,.2. 4,.6,. 2,.4,. | 5,--. 7,--. 2--. 5.    |";
