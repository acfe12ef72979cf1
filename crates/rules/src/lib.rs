//! The rules of Snake. Start reading at [`Game::step`].
//!
//! The same [`Rules`], seed and turns give the same game on every platform and in every
//! release, so nothing here may depend on a clock, a float or the order of a hash map.

pub mod battlesnake;
mod board;
mod boss;
mod check;
mod collisions;
mod event;
mod field;
mod game;
mod goal;
mod grid;
mod ground;
mod hashing;
mod ids;
mod judging;
mod layout;
mod marking;
mod mode;
mod pace;
mod placed;
mod puzzle;
mod quest;
mod random;
mod recording;
mod rulebook;
mod rules;
mod setup;
mod snake;
mod thing;
mod turns;
mod twist;
mod twists;
mod weave;

pub use board::{Ahead, Board};
pub use boss::Boss;
pub use check::RulesError;
pub use event::Event;
pub use field::{Field, Finish, RoundResult, Status, Tails};
pub use game::{Forecast, Game};
pub use goal::{Goal, Progress};
pub use grid::{Cell, Direction, Size};
pub use ids::by_id;
pub use layout::{Layout, Portal, Start};
pub use marking::Sides;
pub use mode::{CellSize, Mode};
pub use pace::Difficulty;
pub use placed::{Current, Lock, Placed, Shield};
pub use puzzle::NoPuzzle;
pub use quest::{Exit, Unripe};
pub use random::Random;
pub use recording::{Playback, RecordedGame, Recording};
pub use rulebook::Rulebook;
pub use rules::{Arena, Rules, limits};
pub use snake::{Crash, Death, Segment, Snake};
pub use thing::{Bonus, Thing, Tile};
pub use turns::{Turn, Turns};
pub use twist::{Twist, Twists};
pub use twists::{Cracker, Gauge, Light, Skin};
pub use weave::Weave;
