//! Setting a game up by chance.

use tanchi_rules::{Random, Rulebook, Twist, Twists};

use crate::common::choosing::uncovering;
use crate::layer::Context;
use crate::protocol::Command;
use crate::settings::{Choice, Setting};

/// The speed is a matter of skill and the theme may be one of need, so neither is here.
const SHUFFLED: [Setting; 6] = [
    Setting::Mode,
    Setting::Board,
    Setting::Foods,
    Setting::Scenery,
    Setting::SnakeColour,
    Setting::FoodColour,
];

pub(super) fn shuffle(cx: &mut Context) {
    let mut random = Random::new(cx.store.fresh_seed());
    // Only our own rules take any board and any twist.
    if cx.settings.rulebook != Rulebook::Tanchi {
        cx.run(Command::Choose(Choice::Rulebook(Rulebook::Tanchi)));
    }
    for setting in SHUFFLED {
        // A colour would take off the skin that hides it.
        if uncovering(setting, cx).is_none()
            && let Some(choice) = random.pick(&setting.choices(cx.shell.front_end))
        {
            cx.run(Command::Choose(choice));
        }
    }
    // With more than two, a newcomer can't tell which twist does what.
    let wanted: Twists = (0..2).filter_map(|_| random.pick(&Twist::ALL)).collect();
    for twist in Twist::ALL {
        if wanted.has(twist) != cx.settings.twists.has(twist) {
            cx.run(Command::ToggleTwist(twist));
        }
    }
}
