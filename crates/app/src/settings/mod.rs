//! What the player has chosen. Start at [`table`], where each setting is described.

mod current;
pub(crate) mod file;
mod look;
mod outfit;
mod row;
mod syntax;
mod table;

pub(crate) use current::Settings;
pub use look::{FoodColour, FrontEnd, SnakeColour, Theme};
pub use outfit::{Outfit, Snack, SnakeSkin};
pub(crate) use row::Group;
pub use table::{Choice, Setting};
