//! The Open Sea: a boat song that rocks in 6/8, in the Mixolydian mode on 5.

use crate::instruments::{BASS, BELL, D4, HARP, Instrument, PLAIN};
use crate::score::{Piece, Section};

pub(super) const PIECE: Piece = Piece { beats_a_bar: 2, tempo: 60.0, sections: SECTIONS };

const SECTIONS: &[Section] = &[
    &[(&OCARINA, SAIL), (&HARP, SAIL_RIPPLES), (&BASS, SAIL_BASS)],
    &[
        (&OCARINA, SAIL),
        (&HARP, SAIL_RIPPLES),
        (&SWELL, SAIL_CHORDS),
        (&BASS, SAIL_BASS),
        (&DROP, SPRAY),
    ],
    &[(&CONCERTINA, HORIZON), (&HARP, HORIZON_RIPPLES), (&BASS, HORIZON_BASS)],
    &[
        (&CONCERTINA, SAIL),
        (&BELL, BUOY),
        (&SWELL, SAIL_CHORDS),
        (&BASS, SAIL_BASS),
        (&DROP, SPRAY),
    ],
    &[
        (&OCARINA, HORIZON),
        (&HARP, HORIZON_RIPPLES),
        (&SWELL, HORIZON_CHORDS),
        (&BASS, HORIZON_BASS),
    ],
    &[
        (&OCARINA, GULLS),
        (&CONCERTINA, SAIL),
        (&HARP, SAIL_RIPPLES),
        (&BASS, SAIL_BASS),
        (&DROP, SPRAY),
    ],
];

/// A clay flute, with hardly an overtone.
const OCARINA: Instrument = Instrument {
    tonic: D4 * 2.0,
    partials: &[(1.0, 1.0, 4.0), (2.0, 0.05, 1.0), (3.0, 0.04, 0.3)],
    level: 0.07,
    attack: 0.06,
    release: 0.15,
    vibrato: 0.005,
    pan: 0.2,
    ..PLAIN
};

/// Two reeds a little out of tune with each other.
const CONCERTINA: Instrument = Instrument {
    partials: &[
        (1.0, 1.0, 5.0),
        (1.006, 0.5, 5.0),
        (2.0, 0.7, 5.0),
        (2.012, 0.35, 5.0),
        (3.0, 0.5, 5.0),
        (4.0, 0.25, 4.0),
        (5.0, 0.2, 3.0),
    ],
    level: 0.04,
    attack: 0.04,
    pan: -0.1,
    ..PLAIN
};

/// A chord that rises and falls back with each bar, like a wave.
const SWELL: Instrument = Instrument {
    partials: &[(1.0, 1.0, 1.5), (2.003, 0.4, 1.2), (3.0, 0.15, 1.0)],
    level: 0.04,
    attack: 1.0,
    release: 0.5,
    pan: 0.5,
    ..PLAIN
};

const DROP: Instrument = Instrument {
    tonic: D4 * 4.0,
    partials: &[(1.0, 1.0, 0.03)],
    level: 0.025,
    bend: -0.3,
    bend_time: 0.015,
    pan: 0.7,
    ..PLAIN
};

const SPRAY: &str = ". ..5 | . . | . .25 | . .";
const BUOY: &str = ". . | . 5 | . . | . 5";

const SAIL: &str = "
    5,-7, 2-3 | 2 -7,2  | 4-3 2-1  | 3 1    |
    5,-7, 2-3 | 4-5 6-5 | 4-2 1-6, | 5, --. |";
const GULLS: &str = "
    . . | .57 2'-7 | 6 -      | 5-6 53. |
    . . | .61' 2'  | 1'-6 4-6 | 5 --.   |";
const SAIL_RIPPLES: &str = "
    5,25 752 | 5,25 752   | 4,14 641 | 1,5,1 315, |
    5,25 752 | 2,6,2 426, | 4,14 641 | 5,25 752   |";
const SAIL_CHORDS: &str = "
    7,+2 - | 7,+2 - | 6,+1 - | 5,+3 - |
    7,+2 - | 6,+4 - | 6,+1 - | 7,+2 - |";
const SAIL_BASS: &str = "
    5 -.2 | 5 -.2 | 4 -.1 | 1 -.5 |
    5 -.2 | 2 -.6 | 4 -.1 | 5 -.2 |";

const HORIZON: &str = "
    6 3-5    | 6-5 4 | 5 1-2   | 3-2 7, |
    6,-1 3-6 | 5-4 2 | 123 4-3 | 2 --.  |";
const HORIZON_RIPPLES: &str = "
    6,,3,6, 16,3, | 4,14 641   | 1,5,1 315, | 5,25 752 |
    6,,3,6, 16,3, | 2,6,2 426, | 4,14 641   | 5,25 752 |";
const HORIZON_CHORDS: &str = "
    1+3 - | 6,+1 - | 5,+3 - | 7,+2 - |
    1+3 - | 6,+4 - | 6,+1 - | 7,+2 - |";
const HORIZON_BASS: &str = "
    6 -.3 | 4 -.1 | 1 -.5 | 5 -.2 |
    6 -.3 | 2 -.6 | 4 -.1 | 5 -.2 |";
