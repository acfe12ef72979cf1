//! Everything that a player can ask for. One type serves keys, clicks and menu rows.

use jiff::civil::Date;
use tanchi_room::MemberId;
use tanchi_rules::{Cell, Direction, Goal, Twist};

use super::screen::{Backdrop, Menu, Screen};
use crate::keyboard::Action;
use crate::settings::{Choice, Setting, Settings, Theme};

/// A request. [`App::item`](crate::App::item) says what it is called and whether it can be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A new game, the same kind again, the waiting board, or the next round: whichever is next.
    Start,
    /// Goes on with the latest saved game.
    Continue,
    /// Goes on with the saved game that is on show.
    ContinueThis,
    /// A game that takes no notice of the settings.
    QuickGame,
    /// Opens the set-up screen.
    SetUp,
    /// Pauses or resumes a game or a replay.
    Pause,
    /// What an item for [`Command::Pause`] becomes during a pause. It does the same.
    Resume,
    EndGame,
    Restart,
    /// Takes back a step of a puzzle.
    Undo,
    Hint,
    Autopilot,
    StartVersus,
    StartDaily,
    /// The daily challenge of a day in the calendar.
    StartDay(Date),
    /// The campaign's level at this place.
    StartLevel(usize),
    /// The built-in puzzle at this place.
    StartPuzzle(usize),
    /// The level after the one that has just been cleared.
    NextLevel,
    /// The player's own level that is on show.
    StartOwnLevel,
    WatchAutopilot,

    Open(Screen),
    Back,
    /// What an item for [`Command::Back`] becomes where going back opens a menu. It does the same.
    OpenMenu,
    /// Turns a page to its next sheet, or its previous one.
    TurnSheet {
        forward: bool,
    },
    /// Accepts what was typed in the page's text box.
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
    /// Changes to this theme, or back from it to the usual one.
    ToggleTheme(Theme),
    /// Sets a game up by chance.
    Shuffle,
    ResetKeys,
    /// Makes the swap of keys that the question on screen shows.
    SwapKeys,

    /// The replay of this row of the hall of fame.
    WatchEntry(usize),
    /// Makes the hall of fame's rows ask for a new name, or stop doing so.
    RenameScores,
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
    BackUp,
    RestoreFromFile,
    /// Restores the backup at this place in the list.
    Restore(usize),

    NewLevel,
    NewPuzzle,
    EditOwnLevel,
    /// Deletes what the question on screen is about.
    Delete,
    Edit(Edit),

    OpenRoom,
    Room(RoomCommand),
}

/// A command of someone who is in a room. [`Command::Start`] says that they are ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomCommand {
    /// Sits the games out, or stops doing so.
    JustWatch,
    CopyLink,
    TryAgain,
    // The rest are the owner's.
    ChangeKind,
    /// Goes round from the most to none.
    ChangeRivals {
        more: bool,
    },
    /// Starts without the undecided.
    StartNow,
    StopGame,
    Remove(MemberId),
}

/// A command of the level editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Tool(Tool),
    /// Offers the tools that have no button of their own.
    MoreTools,
    /// The pointer went down on this cell.
    Press(Cell),
    /// The pointer is still down, and has moved to this cell.
    Drag(Cell),
    Move(Direction),
    /// Paints the cell under the cursor.
    Paint,
    /// Makes the arrow keys paint as they go, or stop doing so.
    Pen,
    Zoom {
        closer: bool,
    },
    /// Sets the level's goal.
    Goal(Option<Goal>),
    Undo,
    Redo,
    Play,
    /// Has the autopilot play it, or shows a puzzle's solution.
    Try,
    /// Makes the level a puzzle, or an ordinary level again.
    TogglePuzzle,
    Save,
    SaveAndClose,
    Discard,
}

/// What a click or the space bar puts down in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Erase,
    Portal,
    Start,
    Food,
    /// A wall of the scenery's second material.
    SecondWall,
    Exit,
    /// A key, and then its lock.
    Key,
    Crate,
    Mark,
    Current,
    Shield,
}

impl Command {
    /// What a letter does with Ctrl, or with Command on a Mac.
    pub fn of_chord(letter: char, is_shifted: bool, backdrop: Backdrop) -> Option<Self> {
        let edit = match letter {
            'q' => return Some(Self::Quit),
            'o' => return Some(Self::OpenFile),
            's' => Edit::Save,
            'z' if !is_shifted && backdrop == Backdrop::Puzzle => return Some(Self::Undo),
            'z' if !is_shifted => Edit::Undo,
            'y' | 'z' => Edit::Redo,
            _ => return None,
        };
        (backdrop == Backdrop::Editor).then_some(Self::Edit(edit))
    }

    /// The command behind a key that means the same on every screen.
    pub(crate) fn of_action(action: Action, settings: &Settings) -> Option<Self> {
        Some(match action {
            Action::Steer(_) | Action::Seat(..) => return None,
            Action::Start => Self::Start,
            Action::Pause => Self::Pause,
            Action::Restart => Self::Restart,
            Action::Help => Self::Open(Screen::HowToPlay),
            Action::Mute => Self::Choose(Choice::Mute(!settings.mute)),
            Action::Hint => Self::Hint,
            Action::Autopilot => Self::Autopilot,
            Action::Versus => Self::menu(Menu::Versus),
            Action::Quit => Self::Quit,
        })
    }

    pub(crate) const fn menu(menu: Menu) -> Self {
        Self::Open(Screen::Menu(menu))
    }

    /// The command that this one is another name for, or else itself.
    pub(crate) fn plain(self) -> Self {
        match self {
            Self::Resume => Self::Pause,
            Self::OpenMenu => Self::Back,
            other => other,
        }
    }
}
