//! What `--bot` takes: a command, an address or a built-in player, after an optional `NAME=`.

use std::path::Path;

use tanchi_app::{Language, printable};
use tanchi_levels::clean_name;
use tanchi_pilot::Strength;
use tanchi_rules::by_id;

use crate::address::Address;

/// A bot as the user named it. Nothing has been started yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entrant {
    pub(crate) name: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    Command { program: String, arguments: Vec<String> },
    Http(Address),
    Autopilot,
    Rival(Strength),
}

impl Entrant {
    /// Reads one `--bot`, or says what is wrong with it.
    pub(crate) fn parse(text: &str, language: Language) -> Result<Self, String> {
        // In `python3 bot.py --depth=3` or in an address, what comes before the `=` is no name.
        let is_name = |name: &str| !name.trim().contains([' ', '/', '\\', '"', '\'']);
        let named = text.split_once('=').filter(|(name, _)| is_name(name));
        let (name, bot) = named.unwrap_or(("", text));
        let kind = Kind::parse(bot.trim()).map_err(|mistake| match mistake {
            Mistake::Empty => language.bot_is_empty(printable(text)),
            Mistake::OpenQuote => language.bot_has_open_quote(printable(text)),
            Mistake::Https => language.bot_is_https(printable(text)),
            Mistake::BadAddress => language.server_bad_address(printable(text)),
        })?;
        let mut names = [name, kind.usual_name(), "bot"].map(clean_name).into_iter();
        Ok(Self { name: names.find(|name| !name.is_empty()).unwrap_or_default(), kind })
    }
}

enum Mistake {
    Empty,
    OpenQuote,
    Https,
    BadAddress,
}

impl Kind {
    fn parse(text: &str) -> Result<Self, Mistake> {
        match text.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase()).as_deref() {
            Some("http") => Address::parse(text).map(Self::Http).ok_or(Mistake::BadAddress),
            Some("https") => Err(Mistake::Https),
            _ if text.eq_ignore_ascii_case("autopilot") => Ok(Self::Autopilot),
            _ if let Some(strength) = by_id(&Strength::ALL, Strength::id, text) => {
                Ok(Self::Rival(strength))
            }
            // The shell has already taken the quotes off a path with spaces.
            _ if Path::new(text).is_file() => {
                Ok(Self::Command { program: text.to_owned(), arguments: Vec::new() })
            }
            _ => {
                let mut words = split(text, cfg!(windows))?.into_iter();
                let program = words.next().ok_or(Mistake::Empty)?;
                Ok(Self::Command { program, arguments: words.collect() })
            }
        }
    }

    /// A script says more than its interpreter does, so `python3 greedy.py` is "greedy".
    fn usual_name(&self) -> &str {
        match self {
            Self::Command { program, arguments } => {
                let is_script = |word: &&String| {
                    let ending = Path::new(word).extension().and_then(|ending| ending.to_str());
                    ending.is_some_and(|ending| ending.chars().all(|c| c.is_ascii_alphabetic()))
                };
                let script = arguments.iter().find(|word| !word.starts_with('-')).filter(is_script);
                let stem = Path::new(script.unwrap_or(program)).file_stem();
                stem.and_then(|stem| stem.to_str()).unwrap_or_default()
            }
            Self::Http(address) => address.place(),
            Self::Autopilot => "autopilot",
            Self::Rival(strength) => strength.id(),
        }
    }
}

/// Splits a command as a shell does, but for Windows, where a backslash is part of a path.
fn split(command: &str, keeps_backslashes: bool) -> Result<Vec<String>, Mistake> {
    // No argument of a program can hold this character, so it can stand in for one.
    let stand_in = if keeps_backslashes { "\0" } else { "\\" };
    let words = shell_words::split(&command.replace('\\', stand_in));
    Ok(words.map_err(|_| Mistake::OpenQuote)?.iter().map(|word| word.replace('\0', "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Entrant, String> {
        Entrant::parse(text, Language::English)
    }

    #[test]
    fn a_bot_is_named_by_the_user_or_after_its_script() {
        for (text, name) in [
            ("python3 -u bots/greedy.py --depth=3", "greedy"),
            ("./target/release/mine --rate 0.5", "mine"),
            ("小蛇=node main.js", "小蛇"),
            (" ann = hard ", "ann"),
            ("\x1b\x07=HARD", "hard"),
            ("http://localhost:8000/snake?level=3", "localhost:8000"),
        ] {
            assert_eq!(parse(text).unwrap().name, name);
        }
    }

    #[test]
    fn a_command_is_split_at_spaces_outside_quotes() {
        let Kind::Command { program, arguments } = parse("a=sh 'my bot.sh' -n=3").unwrap().kind
        else {
            panic!("not a command")
        };
        assert_eq!((program.as_str(), arguments.join("|").as_str()), ("sh", "my bot.sh|-n=3"));
        let on_windows = split(r#""C:\Program Files\py.exe" .\bot.py '\\host\a b\'"#, true).ok();
        assert_eq!(on_windows.unwrap(), [r"C:\Program Files\py.exe", r".\bot.py", r"\\host\a b\"]);
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, message) in
            [("ann=", "names no bot"), ("sh 'bot", "isn't closed"), ("HTTPS://a", "only http://")]
        {
            assert!(parse(text).unwrap_err().contains(message), "{text}");
        }
    }
}
