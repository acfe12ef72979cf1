//! The scores of the effects. Good news rises and bad news falls.

use crate::instruments::{
    BEEP, BELL, BLOCK, BUBBLE, CHIME, CYMBAL, DRUM, GONG, GROAN, MARIMBA, SHENG, ZITHER,
};
use crate::request::Cue;
use crate::score::{Score, Section};

/// Beats a minute: a beat of a cue lasts a fifth of a second.
pub(crate) const TEMPO: f64 = 300.0;
const BEATS_A_BAR: usize = 4;

pub(crate) fn by_the_band(cue: Cue) -> Score {
    Score::new(&[band(cue)], BEATS_A_BAR)
}

pub(crate) fn by_the_beeper(cue: Cue) -> Score {
    Score::new(&[&[(&BEEP, beeps(cue))]], BEATS_A_BAR)
}

fn beeps(cue: Cue) -> &'static str {
    match cue {
        Cue::Eat => "51'...",
        Cue::Bonus => "51'3' .3'.",
        Cue::Poison => "4,7,,4, 7,,-.",
        Cue::Boost => "1235 61'2'.",
        Cue::Countdown => "5..",
        Cue::Go => "1'",
        Cue::Crash => "16,4,2, 7,,5,, 1,, -.",
        Cue::Record => "3.5. 1'.5. 1'.2'. 3' | -",
        Cue::Win => "1. 3.5. 1'. 5. | 6.7. 1'.2'. 3'--. 2'. | 1' -",
        Cue::Famished => "2,.2,...",
        Cue::Flutter => "6'5'6'. .",
        Cue::Pull => "24.. .",
        Cue::Light => "5'.1'. 3'.",
        Cue::Moult => "3,2,1,. .",
        Cue::Fuse => "7'.7'. 7'.7'.",
        Cue::Echo => "1'5...",
        Cue::Thread => "362'. .",
        Cue::Bang => "1,5,,1,,. 3,,.",
        Cue::Unlock => "3.5. 3'.",
        Cue::Push => "5,...",
        Cue::Deliver => "135. 1'.",
        Cue::Smash => "3,.1,. 5,,.",
        Cue::Shield => "2'.6'. .",
        Cue::Current => "2356 .",
    }
}

fn band(cue: Cue) -> Section<'static> {
    match cue {
        Cue::Eat => &[(&BUBBLE, "51'..")],
        Cue::Bonus => &[(&BUBBLE, "5... ."), (&CHIME, ".1'3' 5'")],
        Cue::Poison => &[(&GROAN, "4 7, -")],
        Cue::Boost => &[(&ZITHER, "5,6,123 561'2'3' ."), (&CHIME, ". . 1'+5'")],
        Cue::Countdown => &[(&CHIME, "5."), (&BLOCK, "5")],
        Cue::Go => &[(&CHIME, "5+1' -"), (&DRUM, "1 .")],
        Cue::Crash => &[(&GONG, "1 - - -"), (&DRUM, "5 . . .")],
        Cue::Record => &[
            (&CHIME, "35 61' .6 1'2' | 3' - - -"),
            (&BELL, " .  .   .  .    | 1+5 - - -"),
            (&DRUM, " 1  .   .  55   | 1 . . ."),
        ],
        Cue::Win => &[
            (&CHIME, " 1 35 6 5    | 3 56 1' 6   | 5 61' 2' 3'2' | 1' - - -"),
            (&ZITHER, "1, . 5, .   | 6, . 3, .   | 5, . 2 .      | 1,3,5, 135 1'3'5' -"),
            (&SHENG, " 1+3+5 - - - | 1+3+6 - - - | 2+5 - - -     | 1+3+5 - - -"),
            (&DRUM, "  1 . 5 .     | 1 . 5 .     | 1 . 55 55     | 1 . . ."),
        ],
        Cue::Famished => &[(&DRUM, "1.1."), (&MARIMBA, "1,.1,.")],
        Cue::Flutter => &[(&MARIMBA, "6'5'6'5'")],
        Cue::Pull => &[(&ZITHER, "25.."), (&MARIMBA, "25..")],
        Cue::Light => &[(&BELL, "5+2'+5' -")],
        Cue::Moult => &[(&BLOCK, "5321 1."), (&MARIMBA, "5,3,2,1, .")],
        Cue::Fuse => &[(&CYMBAL, "1111 1111"), (&MARIMBA, "6+7.6+7. .")],
        Cue::Unlock => &[(&BLOCK, "5.1'. ."), (&CHIME, "..5. 2'+5'")],
        Cue::Push => &[(&BLOCK, "1..."), (&MARIMBA, "5,...")],
        Cue::Deliver => &[(&MARIMBA, "1351' ."), (&CHIME, ". 3'")],
        Cue::Smash => &[(&BLOCK, "5312 1."), (&DRUM, "1+5 ."), (&MARIMBA, "3,1,.. .")],
        Cue::Shield => &[(&BELL, "2'+6' ."), (&CYMBAL, "1. .")],
        Cue::Current => &[(&BUBBLE, "2,3,5,6, ."), (&ZITHER, ".2.6 .")],
        // A meal's two notes again, the other way round.
        Cue::Echo => &[(&BLOCK, "5... ."), (&CHIME, "..1'5 .")],
        Cue::Thread => &[(&ZITHER, "362'5' ."), (&MARIMBA, "3..5' .")],
        Cue::Bang => {
            &[(&DRUM, "1+5.5. 1+5."), (&GONG, "5. ."), (&CYMBAL, "1.11 .1"), (&BLOCK, ".5.5 5.")]
        }
    }
}
