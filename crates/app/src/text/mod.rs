//! The message catalogue: every word that a player sees, in English and Simplified Chinese.
//!
//! A message is a method of [`Language`], made by `messages!` from its two wordings side by side.
//! So the compiler checks that each has both, and that both use every argument.

use std::time::Duration;

/// Defines messages. Each is `name(arguments): "English", "中文";` with `{argument}` in the text.
macro_rules! messages {
    ($($visibility:vis $name:ident $(($($argument:ident),+))?: $en:literal, $zh:literal;)*) => {
        impl super::Language {
            $(
                #[doc = $en]
                $visibility fn $name(self $($(, $argument: impl std::fmt::Display)+)?) -> String {
                    match self {
                        Self::English => format!($en $($(, $argument = $argument)+)?),
                        Self::Chinese => format!($zh $($(, $argument = $argument)+)?),
                    }
                }
            )*
        }

        pub(super) const MESSAGES: &[super::Message] =
            &[$(super::Message { name: stringify!($name), en: $en, zh: $zh }),*];
    };
}

mod backup;
mod battlesnake;
mod bots;
mod command_line;
mod editor;
mod errors;
mod game;
mod goals;
mod help;
mod level_errors;
mod menus;
mod options;
mod puzzles;
mod rewards;
mod rooms;
mod web;
mod window;

/// A language that the game speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

/// One entry of the catalogue, before its arguments are filled in.
#[derive(Clone, Copy, Debug)]
pub struct Message {
    pub name: &'static str,
    pub en: &'static str,
    pub zh: &'static str,
}

/// The whole catalogue, with the names of the built-in levels, for tests and for choosing a
/// font's glyphs.
pub fn messages() -> impl Iterator<Item = Message> {
    let worlds = tanchi_levels::campaign::WORLDS
        .iter()
        .flat_map(|world| [(world.id, world.name), (world.id, world.idea)]);
    let chapters = tanchi_levels::puzzles::CHAPTERS.iter().map(|it| (it.name.en, it.name));
    let levels = tanchi_levels::BuiltIn::all().map(|level| (level.id, level.name)).chain(chapters);
    let catalogues = [
        backup::MESSAGES,
        battlesnake::MESSAGES,
        bots::MESSAGES,
        command_line::MESSAGES,
        editor::MESSAGES,
        errors::MESSAGES,
        game::MESSAGES,
        goals::MESSAGES,
        help::MESSAGES,
        level_errors::MESSAGES,
        menus::MESSAGES,
        options::MESSAGES,
        puzzles::MESSAGES,
        rewards::MESSAGES,
        rooms::MESSAGES,
        web::MESSAGES,
        window::MESSAGES,
    ];
    let names = worlds.chain(levels).map(|(name, text)| Message { name, en: text.en, zh: text.zh });
    catalogues.into_iter().flatten().copied().chain(names)
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The name in flags and files.
    pub fn id(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// The language for a locale's name, such as `zh_CN.UTF-8` or `en-GB`.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
        if code.eq_ignore_ascii_case("zh") { Self::Chinese } else { Self::English }
    }

    /// This language's half of a built-in level's text.
    pub fn of(self, text: tanchi_levels::Text) -> String {
        match self {
            Self::English => text.en.to_owned(),
            Self::Chinese => text.zh.to_owned(),
        }
    }

    /// Several things as one list.
    pub fn list(self, things: impl IntoIterator<Item = impl ToString>) -> String {
        let things: Vec<String> = things.into_iter().map(|thing| thing.to_string()).collect();
        things.join(&self.list_separator())
    }
}

/// A sentence in both languages, for when it isn't yet known which will be wanted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sentence {
    english: String,
    chinese: String,
}

impl Sentence {
    pub(crate) fn new(words: impl Fn(Language) -> String) -> Self {
        Self { english: words(Language::English), chinese: words(Language::Chinese) }
    }

    pub(crate) fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }
}

/// A length of time as a stopwatch shows it.
pub(crate) fn clock_time(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// Text from a user, with a stand-in for whatever could steer a terminal, to quote in a message.
pub fn printable(text: &str) -> String {
    const MOST_CHARACTERS: usize = 300;
    text.chars()
        .take(MOST_CHARACTERS)
        .map(|c| if tanchi_levels::is_invisible(c) { '?' } else { c })
        .collect()
}
