//! Dragon Peak: a charge in 7/8, counted 2 + 2 + 3, in the minor mode on 6. A beat is an eighth.

use crate::instruments::{BASS, CYMBAL, D4, DRUM, GONG, Instrument, PLAIN};
use crate::score::{Piece, Section};

pub(super) const PIECE: Piece = Piece { beats_a_bar: 7, tempo: 280.0, sections: SECTIONS };

const SECTIONS: &[Section] = &[
    &[(&HORN, CLIMB), (&BASS, CLIMB_BASS), (&WAR_DRUM, GALLOP)],
    &[
        (&HORN, CLIMB),
        (&STRINGS, CLIMB_RIFF),
        (&BASS, CLIMB_BASS),
        (&WAR_DRUM, GALLOP),
        (&CYMBAL, SPURS),
    ],
    &[
        (&ERHU, SUMMIT),
        (&STRINGS, SUMMIT_RIFF),
        (&BASS, SUMMIT_BASS),
        (&WAR_DRUM, GALLOP),
        (&FAR_GONG, STROKE),
    ],
    &[(&STRINGS, CLIMB), (&BASS, CLIMB_BASS), (&WAR_DRUM, THUNDER)],
    &[
        (&ERHU, DRAGON),
        (&STRINGS, CLIMB_RIFF),
        (&BASS, CLIMB_BASS),
        (&WAR_DRUM, GALLOP),
        (&CYMBAL, SPURS),
    ],
    &[(&HORN, CLIMB), (&ERHU, DRAGON), (&BASS, CLIMB_BASS), (&WAR_DRUM, THUNDER)],
    &[
        (&ERHU, SUMMIT),
        (&HORN, SUMMIT),
        (&STRINGS, SUMMIT_RIFF),
        (&BASS, SUMMIT_BASS),
        (&WAR_DRUM, GALLOP),
        (&CYMBAL, SPURS),
        (&FAR_GONG, STROKE),
    ],
];

const HORN: Instrument = Instrument {
    partials: &[
        (1.0, 1.0, 2.0),
        (2.0, 0.75, 1.6),
        (3.0, 0.5, 1.0),
        (4.0, 0.3, 0.6),
        (5.0, 0.15, 0.4),
        (6.0, 0.08, 0.3),
    ],
    level: 0.045,
    attack: 0.035,
    release: 0.06,
    bend: -0.025,
    pan: -0.2,
    ..PLAIN
};

/// A two-stringed fiddle, with a wide vibrato.
const ERHU: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[
        (1.0, 1.0, 5.0),
        (2.0, 0.6, 5.0),
        (3.0, 0.5, 5.0),
        (4.0, 0.18, 4.0),
        (5.0, 0.12, 3.0),
    ],
    level: 0.04,
    attack: 0.07,
    bend: -0.04,
    bend_time: 0.05,
    vibrato: 0.014,
    pan: 0.3,
    ..PLAIN
};

/// Short strokes of the bow.
const STRINGS: Instrument = Instrument {
    partials: &[
        (1.0, 1.0, 0.16),
        (1.005, 0.5, 0.16),
        (2.0, 0.7, 0.14),
        (3.0, 0.45, 0.12),
        (4.0, 0.3, 0.1),
        (5.0, 0.2, 0.08),
    ],
    level: 0.035,
    attack: 0.015,
    release: 0.04,
    pan: 0.55,
    ..PLAIN
};

const WAR_DRUM: Instrument = Instrument {
    partials: &[(1.0, 1.0, 0.16), (1.59, 0.6, 0.1), (2.3, 0.45, 0.06), (3.6, 0.25, 0.03)],
    level: 0.07,
    ..DRUM
};

/// Soft enough not to be taken for the cue of a crash.
const FAR_GONG: Instrument = Instrument { level: 0.02, attack: 0.08, bend: 0.0, ..GONG };

const GALLOP: &str = "1 . 5 . 1 5 5";
const THUNDER: &str = "1 . 1 . 5 5 5 | 1 55 1 55 1 1 .";
const SPURS: &str = ". 1 . 1 . 1 1";
const STROKE: &str = "6, - - - - - - | . . . . . . . | . . . . . . . | . . . . . . .";

const CLIMB: &str = "
    6 - 3 - 6 7 1'    | 7 - 6 - 3 - -     | 4 - 6 - 1' 2' 3'   | 2' - 7 - 5 - - |
    6 - 1' - 3' 2' 1' | 3' - 5' - 3' - 1' | 2' - 4' - 3' 2' 1' | 7 - - - 3 - .  |";
const DRAGON: &str = "
    3 - - - - - - | - - - - 6 5 3  | 4 - - - - - - | 5 - - - 2 3 5 |
    6 - - - - - - | 1' - - - 5 - - | 6 - - - 4 5 6 | 7 - - - - - . |";
const CLIMB_RIFF: &str = "
    6, 6, 3 6, 3 6, 6, | 6, 6, 3 6, 3 6, 6, | 4, 4, 1 4, 1 4, 4, | 5, 5, 2 5, 2 5, 5,   |
    6, 6, 3 6, 3 6, 6, | 1 1 5 1 5 1 1      | 2 2 6 2 6 2 2      | 3, 3, 7, 3, 7, 3, 3, |";
const CLIMB_BASS: &str = "
    6 . 6 . 6 - . | 6 . 6 . 6 - . | 4 . 4 . 4 - . | 5 . 5 . 5 - . |
    6 . 6 . 6 - . | 1 . 1 . 1 - . | 2 . 2 . 2 - . | 3 . 3 . 3 - . |";

const SUMMIT: &str = "
    4 - - - 3 - 2  | 5 - - - 4 - 3  | 6 - - - - 5 6 | 3 - - - - - . |
    4 - 6 - 1' - - | 7 - 5 - 2' - - | 7 - 5 - 3 5 7 | 6 - - - - - . |";
const SUMMIT_RIFF: &str = "
    4, 4, 1 4, 1 4, 4, | 5, 5, 2 5, 2 5, 5, | 6, 6, 3 6, 3 6, 6,   | 6, 6, 3 6, 3 6, 6, |
    4, 4, 1 4, 1 4, 4, | 5, 5, 2 5, 2 5, 5, | 3, 3, 7, 3, 7, 3, 3, | 6, 6, 3 6, 3 6, 6, |";
const SUMMIT_BASS: &str = "
    4 . 4 . 4 - . | 5 . 5 . 5 - . | 6 . 6 . 6 - . | 6 . 6 . 6 - . |
    4 . 4 . 4 - . | 5 . 5 . 5 - . | 3 . 3 . 3 - . | 6 . 6 . 6 - . |";
