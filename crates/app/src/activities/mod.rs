//! What fills the screen, a folder for each. No activity imports another.

mod editing;
mod playing;
mod puzzling;
mod replaying;
mod setting_up;
mod title;
mod together;
mod watching;

pub use editing::{new_level, parse_board};
use tanchi_rules::RulesError;
pub(crate) use title::Title;

use self::editing::Editing;
use self::playing::Playing;
use self::puzzling::Puzzling;
use self::replaying::Replaying;
use self::setting_up::SettingUp;
use self::together::Together;
use self::watching::{Watching, WatchingBots};
use crate::layer::{Activity, Context, Start};

pub(crate) fn start(start: Start, cx: &mut Context) -> Result<Box<dyn Activity>, RulesError> {
    Ok(match start {
        Start::Play(plan) if plan.rules.is_puzzle() => Box::new(Puzzling::new(plan, cx)?),
        Start::Continue(save) if save.replay.recording.rules.is_puzzle() => {
            Box::new(Puzzling::resume(*save, cx)?)
        }
        Start::Play(plan) => Box::new(Playing::new(plan, cx)?),
        Start::Continue(save) => Box::new(Playing::resume(*save, cx)?),
        Start::Replay(replay) => Box::new(Replaying::new(*replay, cx)?),
        Start::Watch(rules, decor) => Box::new(Watching::new(rules, decor, cx)?),
        Start::LookBack(replay) => Box::new(Replaying::near_the_end(*replay, cx)?),
        Start::WatchBots(rules, decor, strength) => {
            let seed = cx.settings.seed.unwrap_or_else(|| cx.store.fresh_seed());
            Box::new(WatchingBots::new(rules, seed, decor, strength, cx)?)
        }
        Start::OpenRoom { kind, rivals } => Box::new(Together::open(kind, rivals, cx)),
        Start::JoinRoom(link) => Box::new(Together::join(link, cx)),
        Start::SetUp => Box::new(SettingUp::new(cx)),
        Start::NewLevel => Box::new(Editing::new_level(cx)),
        Start::NewPuzzle => Box::new(Editing::new_puzzle(cx)),
        Start::EditOwnLevel(own) => Box::new(Editing::own_level(own)),
        Start::EditFile(level, bytes) => Box::new(Editing::file(level, bytes.as_deref())),
    })
}
