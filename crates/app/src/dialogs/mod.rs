//! The dialogs that can be opened over any activity, a file for each.

mod about;
mod backups;
mod calendar;
mod campaign;
mod collection;
mod daily;
mod delete;
mod fame;
mod help;
mod keys;
pub(crate) mod menus;
mod puzzles;
mod question;
mod quit;
mod saves;
mod workshop;

pub(crate) use campaign::CampaignRecord;
pub(crate) use collection::Collection;
pub(crate) use daily::DailyRecord;
pub(crate) use puzzles::PuzzleRecord;
pub(crate) use question::Question;

use crate::layer::{Context, Dialog};
use crate::protocol::{Prompt, Screen};

/// Makes a dialog, unless it is one that only another screen has the data for.
pub(crate) fn open(screen: Screen, cx: &mut Context) -> Option<Box<dyn Dialog>> {
    Some(match screen {
        Screen::Menu(menu) => Box::new(menus::MenuPage(menu)),
        Screen::Prompt(Prompt::Number(setting)) => Box::new(Question::for_number(setting, cx)),
        Screen::Prompt(Prompt::RoomLink) => Box::new(Question::for_room_link(cx)),
        Screen::Keys => Box::new(keys::Keys),
        Screen::Rebind(action) => Box::new(keys::Rebind(action)),
        Screen::ConfirmSwap(action, key) => Box::new(keys::ConfirmSwap::new(action, key, cx)?),
        Screen::HowToPlay => Box::new(help::Help),
        Screen::About => Box::new(about::About),
        Screen::Backups => Box::new(backups::Backups::load(&mut cx.store)),
        Screen::ConfirmQuit => Box::new(quit::ConfirmQuit),
        Screen::HallOfFame => Box::new(fame::HallOfFame::load(&mut cx.store)),
        Screen::Campaign => Box::new(campaign::Campaign(CampaignRecord::load(&mut cx.store))),
        Screen::Puzzles => Box::new(puzzles::Puzzles(PuzzleRecord::load(&mut cx.store))),
        Screen::Daily => Box::new(daily::Daily::load(&mut cx.store)),
        Screen::Calendar => Box::new(calendar::Calendar::load(&mut cx.store)),
        Screen::Collection => Box::new(Collection::load(&mut cx.store)),
        Screen::OwnLevels => Box::new(workshop::Workshop::load(&mut cx.store)),
        Screen::Saves => Box::new(saves::Saves::load(&mut cx.store)),
        Screen::Save(_)
        | Screen::OwnLevel(_)
        | Screen::ConfirmDelete
        | Screen::PauseMenu
        | Screen::Results
        | Screen::ConfirmEndMatch
        | Screen::Prompt(Prompt::PlayerName | Prompt::ScoreName(_) | Prompt::Level(_))
        | Screen::Prompt(Prompt::RoomName)
        | Screen::RoomMenu
        | Screen::RoomRules
        | Screen::RoomMembers
        | Screen::EditorMenu
        | Screen::LevelGoal
        | Screen::MoreTools
        | Screen::Unsaved => return None,
    })
}
