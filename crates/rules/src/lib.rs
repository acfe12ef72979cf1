//! The rules of Snake. Start reading at [`Game::step`].
//!
//! The same [`Rules`], seed and turns give the same game on every platform and in every
//! release, so nothing here may depend on a clock, a float or the order of a hash map.

mod board;
mod collisions;
mod field;
mod game;
mod grid;
mod ids;
mod layout;
mod mode;
mod pace;
mod random;
mod recording;
mod rules;
mod setup;
mod snake;
mod twists;

pub use board::{Ahead, Board, Tile};
pub use field::{Bonus, Field, RoundResult, Status};
pub use game::{Event, Game};
pub use grid::{Cell, Direction, Size};
pub use ids::by_id;
pub use layout::{Layout, Portal, Start};
pub use mode::{CellSize, Difficulty, Mode};
pub use random::Random;
pub use recording::{Playback, RecordedGame, Recording, Turn};
pub use rules::{Arena, Rules, RulesError, limits};
pub use snake::{Crash, Death, Segment, Snake};
pub use twists::{Twist, Twists};
