//! The Night Market: a street band in a quick 2/4, on the pentatonic scale from 2 (商调式).

use crate::instruments::{BASS, BLOCK, CYMBAL, D4, DRUM, Instrument, PLAIN};
use crate::score::{Piece, Section};

pub(super) const PIECE: Piece = Piece { beats_a_bar: 2, tempo: 116.0, sections: SECTIONS };

const SECTIONS: &[Section] = &[
    &[(&PIPA, CRY), (&STRUM, CRY_STRUM), (&BASS, CRY_BASS), (&BLOCK, CLAPPER)],
    &[
        (&SUONA, CRY),
        (&STRUM, CRY_STRUM),
        (&BASS, CRY_BASS),
        (&DRUM, PARADE),
        (&CYMBAL, CLASH),
        (&HAND_GONG, TAI),
    ],
    &[(&PIPA, OFFER), (&SUONA, HAGGLE), (&BASS, OFFER_BASS), (&BLOCK, CLAPPER), (&CYMBAL, CLASH)],
    &[(&PIPA, CRY), (&HAND_GONG, TAI), (&BASS, CRY_BASS), (&DRUM, PARADE)],
    &[
        (&SUONA, OFFER),
        (&PIPA, HAGGLE),
        (&STRUM, OFFER_STRUM),
        (&BASS, OFFER_BASS),
        (&DRUM, PARADE),
        (&BLOCK, CLAPPER),
    ],
    &[
        (&SUONA, CRY),
        (&PIPA, CRY),
        (&STRUM, CRY_STRUM),
        (&BASS, CRY_BASS),
        (&DRUM, PARADE),
        (&CYMBAL, CLASH),
        (&HAND_GONG, TAI),
    ],
];

/// A shawm, whose overtones are as strong as its note.
const SUONA: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[
        (1.0, 1.0, 2.0),
        (2.0, 0.9, 2.0),
        (3.0, 0.7, 1.5),
        (4.0, 0.35, 1.0),
        (5.0, 0.18, 0.6),
    ],
    level: 0.036,
    attack: 0.02,
    release: 0.04,
    bend: -0.05,
    bend_time: 0.025,
    vibrato: 0.01,
    pan: 0.2,
};

/// A lute, plucked hard and soon over.
const PIPA: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[
        (1.0, 1.0, 0.2),
        (2.0, 0.8, 0.13),
        (3.01, 0.55, 0.09),
        (4.02, 0.3, 0.06),
        (5.03, 0.18, 0.04),
    ],
    level: 0.075,
    release: 0.08,
    bend: 0.012,
    pan: -0.3,
    ..PLAIN
};

/// A second lute, on the offbeats.
const STRUM: Instrument = Instrument { level: 0.025, pan: 0.5, ..PIPA };

/// The opera's small gong, whose pitch rises as it rings.
const HAND_GONG: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[(1.0, 1.0, 0.22), (1.48, 0.5, 0.14), (2.31, 0.35, 0.09), (3.4, 0.2, 0.05)],
    level: 0.035,
    bend: -0.14,
    bend_time: 0.09,
    pan: -0.6,
    ..PLAIN
};

const CLAPPER: &str = "1-11 5,1 | 15, .1";
const PARADE: &str = "1 1-11 | 1 5 | 1 1-11 | 15 1";
const CLASH: &str = ".1 .1";
const TAI: &str = ". . | . . | . . | .6 6";

const CRY: &str = "
    22 56 | 5-32 1   | 23 16,   | 2 .6,   |
    22 56 | 1'-65 3  | 56 31    | 2 .     |
    66 .5 | 6-1'6 53 | 55 .3    | 5-65 32 |
    12 35 | 6532 16, | 1-23 16, | 2 .     |";
const CRY_STRUM: &str = "
    .2,+6, .2,+6, | .1,+5, .1,+5, | .3,+6, .3,+6, | .2,+6, .2,+6, |
    .2,+6, .2,+6, | .3,+6, .3,+6, | .1,+5, .1,+5, | .2,+6, .2,+6, |
    .3,+6, .3,+6, | .3,+6, .3,+6, | .2,+5, .2,+5, | .2,+5, .2,+5, |
    .1,+5, .1,+5, | .3,+6, .3,+6, | .1,+5, .1,+5, | 2,+6, .       |";
const CRY_BASS: &str = "
    2. 6. | 1. 5. | 6. 3. | 2. 6. | 2. 6. | 6. 3. | 1. 5. | 2. 6. |
    6. 3. | 6. 3. | 5. 2. | 5. 2. | 1. 5. | 6. 3. | 1. 5. | 2 .   |";

const OFFER: &str = "
    2222 35      | 6 .       | . .    | . . |
    6666 53      | 2 .       | . .    | . . |
    23 5         | . .       | 56 1'  | . . |
    2'1'65 1'653 | 6532 5321 | 6,1 31 | 2 . |";
const HAGGLE: &str = "
    . . | . .  | 1'6 56 | 3 .    |
    . . | . .  | 31 6,1 | 2 .    |
    . . | 65 3 | . .    | 2'1' 6 |
    . . | . .  | 65 35  | 2 .    |";
const OFFER_STRUM: &str = "
    .2,+6, .2,+6, | .2,+6, .2,+6, | .3,+6, .3,+6, | .3,+6, .3,+6, |
    .3,+6, .3,+6, | .2,+6, .2,+6, | .1,+5, .1,+5, | .2,+6, .2,+6, |
    .2,+5, .2,+5, | .1,+5, .1,+5, | .2,+5, .2,+5, | .3,+6, .3,+6, |
    .2,+6, .2,+6, | .1,+5, .1,+5, | .3,+6, .3,+6, | 2,+6, .       |";
const OFFER_BASS: &str = "
    2. 6. | 2. 6. | 6. 3. | 6. 3. | 6. 3. | 2. 6. | 1. 5. | 2. 6. |
    5. 2. | 1. 5. | 5. 2. | 6. 3. | 2. 6. | 1. 5. | 6. 3. | 2 .   |";
