//! Everything that a player would call the game's behaviour: screens, menus, keys, the clock,
//! settings, scores and text. It knows no toolkit and does no I/O. Start reading at [`App`].
//!
//! The modules are listed from the top down, and each imports only those below it.

// Takes inputs, and gives views.
mod app;

// Carries out what the screens ask for.
mod router;

// The screens that are open.
mod stack;

// What fills the screen: the title, playing, puzzling, replaying, watching, editing and rooms.
mod activities;

// What can be opened over any activity.
mod dialogs;

// The commands that belong to no one screen.
mod common;

// What a screen must do, and what it is handed to do it with.
mod layer;

// The time, the focus, notices and sound.
mod shell;

// What every activity with a board shares: seats, motion and figures.
mod game;

// The data that passes to and from a front end.
mod protocol;

// Everything that is stored, in one file.
mod backup;

// What the player has chosen.
mod settings;

// What is kept between runs.
mod store;

// Keys, and their bindings.
mod keyboard;

// Every word that a player sees.
mod text;

pub use activities::{new_level, parse_board};
pub use app::App;
pub use backup::{Backup, Restored};
pub use game::Seats;
pub use keyboard::{Action, Key};
pub use protocol::*;
pub use settings::file::saved_language;
pub use settings::{
    Choice, FoodColour, FrontEnd, Outfit, Setting, Snack, SnakeColour, SnakeSkin, Theme,
};
pub use store::{Commentary, Remark};
pub use store::{
    Entry, Fault, Folder, Friend, Link, Lock, Memory, Notes, OwnLevel, Platform, Problem, Replay,
    Store, WallTime,
};
pub use tanchi_levels::Scenery;
pub use text::{Language, Message, messages, printable};
