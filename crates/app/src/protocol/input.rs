//! What a front end tells the app, and what the app asks of it in return.

use tanchi_rules::Direction;
use tanchi_sound::Sound;

use super::Command;
use crate::keyboard::Key;
use crate::store::Problem;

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
    /// A turn for a seat that is steered from outside.
    Move {
        seat: usize,
        direction: Direction,
    },
    /// The whole new content of the page's text field.
    Text(String),
    /// A replay or a level that was opened or dropped.
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// A file that was opened or dropped, and couldn't be read.
    Problem(Problem),
    /// The system couldn't show the dialog that [`Effect::PickFile`] asked for.
    NoFileDialog,
    /// What follows the `#` in a link to a challenge or a level.
    Link(String),
    Focus(bool),
    /// Whether the player is using a finger, and so should be told of swipes and not of keys.
    Touch(bool),
    /// Whether the screen is large enough to play on.
    Room(bool),
    /// The program was suspended, or the front end opened a menu of its own.
    Interrupted,
    /// The program must end now. Whatever is unfinished is saved.
    Close,
}

/// Something that the app can't do itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Sound(Sound),
    /// Put this text on the clipboard.
    Copy(String),
    /// Put the page's own address on the clipboard, with this after the `#`.
    CopyLink(String),
    /// Let the player choose a file, and send it as [`Input::File`].
    PickFile,
    Quit,
}
