//! What a screen can ask of the app.

use tanchi_levels::{Decor, Level, Scenery};
use tanchi_pilot::Strength;
use tanchi_room::{Kind, RoomLink};
use tanchi_rules::Rules;

use super::plan::Plan;
use crate::protocol::{Backdrop, BotReply, Command, NetworkNews, Prompt, Screen, Viewport};
use crate::store::{File, OwnLevel, Replay, Save};

pub(crate) enum Request {
    /// Runs a command, or says why it can't be run.
    Run(Command),
    /// The same for a stray key, which earns no complaint.
    RunIfEnabled(Command),
    Open(Screen),
    Start(Start),
    /// Closes whatever is on top.
    Close,
    /// Closes everything over this activity, and selects the first item of its page.
    Uncover(Backdrop),
    /// Leaves for the editor if it is open, or else for the title.
    GoHome,
    Tell(News),
    /// Keeps whatever is unfinished, and ends the program.
    Quit,
    /// The same, but if anything would be lost it asks first.
    QuitUnlessLosing,
}

/// An activity to start, with all that it needs.
pub(crate) enum Start {
    Play(Plan),
    Continue(Box<Save>),
    Replay(Box<Replay>),
    /// A replay, paused one step before its end.
    LookBack(Box<Replay>),
    /// The bots of this run playing by these rules, with rivals of this strength.
    WatchBots(Rules, Decor, Strength),
    /// The computer playing by these rules.
    Watch(Rules, Decor),
    OpenRoom {
        kind: Kind,
        rivals: usize,
    },
    JoinRoom(RoomLink),
    SetUp,
    NewLevel,
    NewPuzzle,
    EditOwnLevel(OwnLevel),
    /// The named file's level, and its bytes if it is there.
    EditFile(Level, Option<Vec<u8>>),
}

/// Something that any open screen may care about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    /// The clock has moved on, and no input has been taken at the new time yet.
    TimePassed,
    /// An input or a tick has been dealt with, and its consequences can be drawn.
    Settling,
    /// The player's attention has gone elsewhere.
    Interrupted,
    /// The program may be closed without another word, as a phone closes a hidden tab.
    Hidden,
    /// The player is back from another window or tab, or has deleted something.
    FilesMayHaveChanged,
    /// The bots have answered a call.
    BotsReplied(BotReply),
    Network(NetworkNews),
    /// The date is no longer what it was.
    NewDay,
    /// The game in this file now has this name on it.
    Renamed(File, String),
    /// The activity is about to be closed, or the program is.
    Closing,
    /// The player has left a game or the editor.
    CameHome,
    /// A setting that shapes a game has changed.
    RulesChanged,
    /// This scenery was picked for the level in the editor.
    LevelScenery(Option<Scenery>),
    /// A finger or the mouse has moved the view of the level in the editor.
    Panned(Viewport),
    /// This text was accepted in that prompt.
    Answered(Prompt, String),
    /// This was typed in that prompt, and may never be accepted. A name should be kept anyway.
    Typed(Prompt, String),
}

impl From<Plan> for Start {
    fn from(plan: Plan) -> Self {
        Self::Play(plan)
    }
}

impl From<Replay> for Start {
    fn from(replay: Replay) -> Self {
        Self::Replay(Box::new(replay))
    }
}
