//! What a front end tells the app, and what the app asks of it in return.

use std::time::Duration;

use tanchi_rules::Direction;
use tanchi_sound::Sound;

use super::{BotCall, BotReply, Command, NetworkCall, NetworkNews, Viewport};
use crate::keyboard::Key;
use crate::store::Problem;

/// Two presses in one place within this time are a double click.
pub const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// Something that happened in a front end.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// A click on a button or a menu row.
    Command(Command),
    /// The pointer is over this item of the page.
    Point(usize),
    /// A swipe or a direction pad, which steers the first person's snake.
    Steer(Direction),
    /// What came of [`Effect::CallBots`].
    Bots(BotReply),
    /// What came of [`Effect::Network`].
    Network(NetworkNews),
    /// The whole new content of the page's text box.
    Text(String),
    /// A finger or the mouse has panned or zoomed the editor's canvas.
    Viewport(Viewport),
    /// What came of [`Effect::Copy`] or [`Effect::CopyLink`].
    Copied(Copied),
    /// A replay, a level or a backup that was opened or dropped.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// A file that was opened or dropped, and couldn't be read.
    Problem(Problem),
    /// The system couldn't show the dialog that [`Effect::PickFile`] asked for.
    NoFileDialog,
    /// What follows the `#` in a link to a challenge or a level, or the whole of a room's link.
    Link(String),
    Focus(bool),
    /// Whether the player is using a finger, and so should be told of swipes and not of keys.
    Touch(bool),
    /// Whether the screen is large enough to play on.
    Room(bool),
    /// Whether it is as narrow as an upright phone, which gives a gallery fewer columns.
    Narrow(bool),
    /// The program was suspended, or the front end opened a menu of its own.
    Interrupted,
    /// The program must end now. Whatever is unfinished is saved.
    Close,
}

/// What came of putting text on the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Copied {
    Done,
    Refused,
    /// This text was handed to something that never answers, such as a terminal.
    Unconfirmed(String),
}

/// Something that the app can't do itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// Put this text on the clipboard, and answer with [`Input::Copied`].
    Copy(String),
    /// The same for the page's own address, with this after the `#`.
    CopyLink(String),
    /// The same, with the address on a line after some text.
    CopyWithLink {
        text: String,
        link: String,
    },
    /// Let the player choose a file, and send it as [`Input::File`].
    PickFile,
    /// Put a game to the bots of the [launch](crate::Launch::bots), and answer with [`Input::Bots`].
    CallBots(BotCall),
    Network(NetworkCall),
    Quit,
}
