//! Everything that a player can ask for. One type serves keys, clicks and menu rows.

use tanchi_rules::Twist;

use crate::editor::Edit;
use crate::keymap::Action;
use crate::settings::{Choice, Setting};
use crate::view::Backdrop;

/// A request. [`App::item`](crate::App::item) says what it is called and whether it can be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A new game, the same kind again, the waiting board, or the next round: whichever is next.
    Start,
    Continue,
    /// Pauses or resumes a game or a replay.
    Pause,
    EndGame,
    Restart,
    Hint,
    Autopilot,
    StartVersus,
    StartDaily,
    /// The campaign's level at this place.
    StartLevel(usize),
    /// The player's own level at this place in the list.
    StartOwnLevel(usize),
    WatchAutopilot,

    Open(Screen),
    Back,
    /// Turns a page to its next sheet, or its previous one.
    Leaf {
        forward: bool,
    },
    /// Accepts what was typed in the page's text field.
    Accept,
    /// Leaves for the title screen, saving any game in progress.
    Title,
    /// Asks first.
    Quit,
    QuitNow,

    Choose(Choice),
    /// Moves a setting to its next choice, or its previous one.
    Adjust {
        setting: Setting,
        forward: bool,
    },
    ToggleTwist(Twist),
    ResetKeys,

    /// The replay of this row of the hall of fame.
    WatchEntry(usize),
    WatchLastGame,
    /// Goes to this step of the replay.
    Seek(u64),
    /// Pauses the replay and moves it by one step.
    Nudge {
        forward: bool,
    },
    Speed {
        faster: bool,
    },
    RaceGhost,
    /// Hands over the file of the replay or the level on screen.
    Export,
    CopyResult,
    CopyLink,
    OpenFile,

    NewLevel,
    EditOwnLevel(usize),
    DeleteOwnLevel(usize),
    Edit(Edit),
}

/// One layer of what is on screen. They form a stack, and Back takes the top one off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Backdrop(Backdrop),
    Menu(Menu),
    Prompt(Prompt),
    /// Waits for the new key of an action.
    Rebind(Action),
    Keys,
    HowToPlay,
    About,
    ConfirmQuit,
    Results,
    HallOfFame,
    Campaign,
    Daily,
    OwnLevels,
    OwnLevel(usize),
    ConfirmDelete(usize),
    /// Asks what to do with unsaved work in the editor.
    Unsaved,
}

/// A page that is just a list of commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Game,
    Settings,
    Help,
    Pause,
    Versus,
    Twists,
    Editor,
    Choices(Setting),
}

/// A page that asks for a line of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    PlayerName,
    /// Any value of a setting that is a number.
    Number(Setting),
    LevelName,
    LevelSize,
    LevelGoal,
    LevelSpeed,
}
