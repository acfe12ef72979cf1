//! The plain data that passes between the app and a front end.

mod bots;
mod command;
mod input;
mod launch;
mod network;
mod page;
mod scene;
mod screen;
mod view;
mod viewport;

pub use bots::{BotCall, BotMove, BotReply};
pub use command::{Command, Edit, RoomCommand, Tool};
pub use input::{Copied, DOUBLE_CLICK, Effect, Input};
pub use launch::{GameOptions, Launch, Opening};
pub use network::{Listener, NetworkCall, NetworkNews};
pub use page::*;
pub use scene::*;
pub use screen::{Backdrop, LevelProperty, Menu, Prompt, Screen};
pub use view::*;
pub use viewport::Viewport;
