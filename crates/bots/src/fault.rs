//! The ways in which a bot can misbehave.

use std::time::Duration;

use tanchi_app::{Language, printable};

/// What a bot did wrong on one step.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Fault {
    NotFound { program: String },
    NotStarted { program: String, cause: String },
    // `said` is the last line of its standard error. A signal leaves no exit code.
    Ended { code: Option<i32>, said: String },
    Late { took: Duration, limit: Duration },
    Hung { waited: Duration },
    Unflushed { said: String },
    Stray { said: String },
    BadJson { said: String },
    Unasked { said: String },
    Flooded { said: String },
    // The rest are a server's. A `call` is such as `POST /move`.
    Unreachable { place: String, cause: String },
    TimedOut { call: String, limit: Duration },
    HungUp { call: String },
    NotHttp { call: String, cause: String },
    BadStatus { call: String, status: u16, said: String },
    NotABattlesnake { said: String },
    NotAMove { said: String },
}

impl Fault {
    /// What the bot said, and what its author can do about it.
    pub(crate) fn describe(&self, language: Language) -> String {
        match self {
            Self::NotFound { program } => language.bot_not_found(printable(program)),
            Self::NotStarted { program, cause } => {
                language.bot_not_started(printable(program), cause)
            }
            Self::Ended { code, said } => {
                let how =
                    code.map_or(language.bot_was_killed(), |code| language.bot_exit_code(code));
                if said.is_empty() || *code == Some(0) {
                    language.bot_exited(how)
                } else {
                    language.bot_crashed(how, printable(said))
                }
            }
            Self::Late { took, limit } => language.bot_late(took.as_millis(), limit.as_millis()),
            Self::Hung { waited } => language.bot_hung(waited.as_millis()),
            Self::Unflushed { said } => language.bot_unflushed(printable(said)),
            Self::Stray { said } => language.bot_stray(printable(said)),
            Self::BadJson { said } => language.bot_bad_json(printable(said)),
            Self::Unasked { said } => language.bot_unasked(printable(said)),
            Self::Flooded { said } => language.bot_flooded(printable(said)),
            Self::Unreachable { place, cause } => language.server_unreachable(place, cause),
            Self::TimedOut { call, limit } => language.server_late(call, limit.as_millis()),
            Self::HungUp { call } => language.server_hung_up(call),
            Self::NotHttp { call, cause } => language.server_not_http(call, printable(cause)),
            Self::BadStatus { call, status, said } => {
                language.server_bad_status(call, status, one_line(said))
            }
            Self::NotABattlesnake { said } => language.server_not_battlesnake(one_line(said)),
            Self::NotAMove { said } => language.server_not_a_move(one_line(said)),
        }
    }
}

/// A server may answer with a whole page.
fn one_line(said: &str) -> String {
    printable(&Vec::from_iter(said.split_whitespace()).join(" "))
}
