//! What the terminal and the desktop window share on a native system: the disk, the locale, and
//! the flags that describe a game. It draws nothing.

mod disk;
mod failure;
mod files;
mod flags;
mod usage;

pub use disk::Disk;
pub use failure::Failure;
pub use files::{read_file, read_level, read_replay, write_file};
pub use flags::Flags;
pub use usage::{
    DEFAULT_MOVE_MS, bot_args, command, game_args, hosting_args, language_of_call, link_arg,
    name_arg, parse, program, switch, system_language, window_command, with_examples,
};
