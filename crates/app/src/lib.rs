//! Everything that a player would call the game's behaviour: screens, menus, keys, the clock,
//! settings, scores and text. It knows no toolkit and does no I/O. Start reading at [`App`].

mod app;
mod banners;
mod command;
mod crew;
mod demo;
mod dispatch;
mod editor;
mod enablement;
mod ending;
mod hud;
mod input;
mod items;
mod keymap;
mod keys;
mod link;
mod motion;
mod notices;
mod options;
mod pages;
mod platform;
mod play;
mod screens;
mod settings;
mod sharing;
mod soundtrack;
mod starting;
mod store;
mod tempo;
mod text;
mod view;
mod viewer;

pub use app::App;
pub use command::{Command, Menu, Prompt, Screen};
pub use crew::Crew;
pub use editor::{Edit, Tool, parse_board};
pub use input::{Effect, Input, Key};
pub use keymap::Action;
pub use options::{GameOptions, Launch, LevelFile, Opening};
pub use platform::{Folder, Memory, Platform, WallTime};
pub use settings::{Choice, Face, FoodColour, Setting, SnakeColour, Theme};
pub use store::{Entry, Fault, Notes, OwnLevel, Problem, Replay, Store};
pub use text::{Language, Message, clock_time, messages, printable};
pub use view::*;
