//! The names of what can be on screen. A name holds no data: it only asks for a screen, or says
//! which one is open.

use crate::keyboard::{Action, Key};
use crate::settings::Setting;
use crate::text::Language;

/// The activity that fills the screen, behind any dialog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backdrop {
    #[default]
    Title,
    SetUp,
    Play,
    Puzzle,
    Replay,
    Watch,
    Editor,
}

/// A dialog, which opens over an activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Menu(Menu),
    Prompt(Prompt),
    /// Waits for the new key of an action.
    Rebind(Action),
    /// Asks whether an action should take a key from another.
    ConfirmSwap(Action, Key),
    Keys,
    HowToPlay,
    About,
    Backups,
    ConfirmQuit,
    HallOfFame,
    Campaign,
    Puzzles,
    Daily,
    Calendar,
    Collection,
    Saves,
    /// The save at this place in the list.
    Save(usize),
    OwnLevels,
    OwnLevel(usize),
    ConfirmDelete,
    PauseMenu,
    Results,
    ConfirmEndMatch,
    EditorMenu,
    MoreTools,
    LevelGoal,
    /// Asks what to do with unsaved work in the editor.
    Unsaved,
    RoomMenu,
    RoomRules,
    RoomMembers,
}

/// A list of commands that can be opened over any activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Game,
    Settings,
    Help,
    Versus,
    Together,
    Twists,
    Choices(Setting),
}

/// A dialog that asks for a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    PlayerName,
    /// The name on this row of the hall of fame.
    ScoreName(usize),
    /// Any value of a setting that is a number.
    Number(Setting),
    Level(LevelProperty),
    RoomLink,
    /// The name that the others in a room see.
    RoomName,
}

/// Something about a level that is typed in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelProperty {
    Name,
    Size,
    Meals,
    Survival,
    StepLimit,
    Speed,
}

impl Screen {
    /// The label of the item that opens it, and its title unless it has a better one.
    pub(crate) fn name(self, language: Language) -> String {
        match self {
            Self::Menu(Menu::Game) | Self::PauseMenu => language.game_menu(),
            Self::Menu(Menu::Settings) => language.settings(),
            Self::Menu(Menu::Help) => language.help(),
            Self::Menu(Menu::Versus) => language.versus(),
            Self::Menu(Menu::Together) => language.play_together(),
            Self::Prompt(Prompt::RoomLink) => language.join_room(),
            Self::Prompt(Prompt::RoomName) => language.name_in_room(),
            Self::RoomMenu => language.menu(),
            Self::RoomRules => language.room_rules(),
            Self::RoomMembers => language.remove_someone(),
            Self::Menu(Menu::Twists) => language.twists(),
            Self::Menu(Menu::Choices(setting)) => setting.name(language),
            Self::Prompt(Prompt::PlayerName) => language.your_name(),
            Self::Prompt(Prompt::Number(_)) => language.other_number(),
            Self::Prompt(Prompt::Level(LevelProperty::Name)) => language.level_name(),
            Self::Prompt(Prompt::Level(LevelProperty::Size)) => language.level_size(),
            Self::LevelGoal => language.goal(),
            Self::Prompt(Prompt::Level(LevelProperty::Meals)) => language.meals_goal(),
            Self::Prompt(Prompt::Level(LevelProperty::Survival)) => language.survive(),
            Self::Prompt(Prompt::Level(LevelProperty::StepLimit)) => language.step_limit(),
            Self::Prompt(Prompt::Level(LevelProperty::Speed)) => language.speed(),
            Self::Rebind(action) | Self::ConfirmSwap(action, _) => action.label(language),
            Self::Prompt(Prompt::ScoreName(_)) => language.rename(),
            Self::Saves | Self::Save(_) => language.saved_games(),
            Self::Keys => language.keys(),
            Self::HowToPlay => language.how_to_play(),
            Self::About => language.about(),
            Self::Backups => language.backups(),
            Self::ConfirmQuit => language.quit(),
            Self::HallOfFame => language.hall_of_fame(),
            Self::Campaign => language.campaign(),
            Self::Puzzles => language.puzzles(),
            Self::Daily => language.daily(),
            Self::Calendar => language.calendar(),
            Self::Collection => language.collection(),
            Self::OwnLevels | Self::OwnLevel(_) => language.workshop(),
            Self::ConfirmDelete => language.delete(),
            Self::ConfirmEndMatch => language.end_match(),
            Self::MoreTools => language.more_tools_title(),
            Self::Results => language.game_over(),
            Self::EditorMenu | Self::Unsaved => language.level_editor(),
        }
    }

    /// A line that says what is there, for the item that opens it.
    pub(crate) fn hint(self, language: Language) -> Option<String> {
        Some(match self {
            Self::Menu(Menu::Twists) => language.twists_hint(),
            Self::Menu(Menu::Versus) => language.versus_hint(),
            Self::Menu(Menu::Together) => language.play_together_hint(),
            Self::Prompt(Prompt::RoomLink) => language.join_room_hint(),
            Self::Campaign => language.campaign_hint(),
            Self::Puzzles => language.puzzles_hint(),
            Self::Daily => language.daily_hint(),
            Self::Collection => language.collection_hint(),
            Self::HallOfFame => language.hall_of_fame_hint(),
            Self::OwnLevels => language.workshop_hint(),
            Self::Backups => language.backups_hint(),
            _ => return None,
        })
    }
}
