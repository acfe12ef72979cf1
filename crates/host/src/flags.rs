//! From parsed flags to the app's options.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use clap::ArgMatches;
use tanchi_app::{
    App, Choice, FrontEnd, GameOptions, Language, Launch, Platform, Problem, Scenery, Snack,
    SnakeSkin, Store, Theme, parse_board, printable,
};
use tanchi_levels::{BuiltIn, Level, NAME_COLUMNS, clean_name};
use tanchi_pilot::Strength;
use tanchi_rules::{
    CellSize, Difficulty, Mode, Rulebook, RulesError, Twist, Twists, by_id, limits,
};

use crate::disk::Disk;
use crate::failure::Failure;
use crate::files::read_level;
use crate::usage::system_language;

/// One command's flags, and the language to complain in. A flag that the command doesn't have
/// reads as not given.
#[derive(Clone, Copy)]
pub struct Flags<'a> {
    pub matches: &'a ArgMatches,
    pub language: Language,
}

impl<'a> Flags<'a> {
    /// How the flags say to start the app.
    pub fn launch(self, front_end: FrontEnd) -> Result<Launch, Failure> {
        let name = self.text("name").map(str::trim);
        if name.is_some_and(|name| clean_name(name) != name) {
            return Err(Failure::BadCall(
                self.language.fact("--name", self.language.bad_name(NAME_COLUMNS)),
            ));
        }
        let skin = self.text("skin").map(|id| by_id(SnakeSkin::ALL, SnakeSkin::id, id));
        let snack = self.text("snack").map(|id| by_id(Snack::ALL, Snack::id, id));
        Ok(Launch {
            outfit: skin.map(Choice::Skin).into_iter().chain(snack.map(Choice::Snack)).collect(),
            game: self.game()?,
            theme: self.one_of("theme", Theme::offered(front_end), Theme::id),
            scenery: self.text("scenery").map(|id| by_id(&Scenery::ALL, Scenery::id, id)),
            language: self.one_of("lang", &Language::ALL, Language::id),
            mute: self.is_set("mute"),
            name: name.map(String::from),
            ..Launch::new(front_end, system_language())
        })
    }

    /// Starts the app, or says why the flags' game can't be played.
    pub fn start(self, platform: impl Platform + 'static, launch: Launch) -> Result<App, Failure> {
        App::new(platform, launch).map_err(|error| self.unplayable(error))
    }

    pub fn game(self) -> Result<GameOptions, Failure> {
        let language = self.language;
        let board = |text| {
            parse_board(text).ok_or_else(|| self.bad_value("board", text, language.board_range()))
        };
        let foods = |text: &str| {
            let count = text.parse().ok().filter(|count| limits::FOODS.contains(count));
            count.ok_or_else(|| self.bad_value("foods", text, language.list(limits::FOODS)))
        };
        // Bots can play with nobody at the keyboard.
        let fewest_players = usize::from(self.texts("bot").next().is_none());
        let twists = self.matches.try_get_many::<String>("twist").ok().flatten();
        Ok(GameOptions {
            rulebook: self.one_of("rules", &Rulebook::ALL, Rulebook::id),
            mode: self.one_of("mode", &Mode::ALL, Mode::id),
            difficulty: self.one_of("difficulty", &Difficulty::ALL, Difficulty::id),
            size: self.one_of("size", &CellSize::ALL, CellSize::id),
            board: self.text("board").map(board).transpose()?,
            stage: self.number("stage", limits::FIRST_STAGE)?,
            step_ms: self.number("step-ms", limits::STEP_MS)?,
            max_length: self.number("max-length", 1..=limits::LENGTH)?,
            foods: self.text("foods").map(foods).transpose()?,
            seed: self.number("seed", 0..=u64::MAX)?,
            twists: twists.map(|ids| {
                ids.filter_map(|id| by_id(&Twist::ALL, Twist::id, id)).collect::<Twists>()
            }),
            players: self.number("players", fewest_players..=*limits::PLAYERS.end())?,
            rivals: self.number("rivals", limits::RIVALS)?,
            strength: self.one_of("strength", &Strength::ALL, Strength::id),
            level: self.path("level").map(|name| self.level(name)).transpose()?,
        })
    }

    pub fn is_set(self, flag: &str) -> bool {
        self.matches.try_get_one::<bool>(flag).is_ok_and(|set| set == Some(&true))
    }

    /// The values of a flag that may be repeated.
    pub fn texts(self, flag: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        let values = self.matches.try_get_many::<String>(flag).ok().flatten();
        values.into_iter().flatten().map(String::as_str)
    }

    pub fn path(self, flag: &str) -> Option<&'a Path> {
        self.matches.try_get_one::<OsString>(flag).ok().flatten().map(Path::new)
    }

    /// The command's one required file.
    pub fn file(self) -> &'a Path {
        self.path("file").unwrap_or(Path::new(""))
    }

    pub fn number<T: FromStr + PartialOrd + Display>(
        self,
        flag: &str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, Failure> {
        let parse = |text: &str| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            number.ok_or_else(|| {
                self.bad_value(flag, text, self.language.range(range.start(), range.end()))
            })
        };
        self.text(flag).map(parse).transpose()
    }

    pub fn unplayable(self, error: RulesError) -> Failure {
        Failure::BadCall(self.language.rules_error(error))
    }

    pub fn bad_file(self, problem: Problem) -> Failure {
        Failure::Failed(problem.describe(self.language))
    }

    /// A file, or else a level by its name: a built-in one, or one of the player's own.
    pub fn level(self, name: &Path) -> Result<Level, Failure> {
        let text = name.to_string_lossy();
        let is_file = name.exists() && !name.is_dir();
        if !is_file && let Some(level) = level_by_name(&text) {
            Ok(level)
        } else if name.exists() || name.extension().is_some() || name.components().count() > 1 {
            read_level(name).map_err(|problem| self.bad_file(problem))
        } else {
            Err(Failure::Failed(self.language.unknown_level(printable(&text))))
        }
    }

    fn text(self, flag: &str) -> Option<&'a str> {
        self.matches.try_get_one::<String>(flag).ok().flatten().map(String::as_str)
    }

    /// clap has already refused anything but one of the ids.
    fn one_of<T: Copy>(self, flag: &str, all: &[T], id: fn(T) -> &'static str) -> Option<T> {
        by_id(all, id, self.text(flag)?)
    }

    pub fn bad_value(self, flag: &str, value: &str, allowed: String) -> Failure {
        Failure::BadCall(self.language.bad_value(format!("--{flag}"), printable(value), allowed))
    }
}

fn level_by_name(name: &str) -> Option<Level> {
    let own = || {
        let own = Store::new(Disk::locate()).own_levels();
        let exactly = own.iter().find(|own| own.id == name);
        let by_file = exactly.or(own.iter().find(|own| own.id.eq_ignore_ascii_case(name)));
        let by_name = own.iter().find(|own| own.level.layout.name.eq_ignore_ascii_case(name));
        by_file.or(by_name).map(|own| own.level.clone())
    };
    let own = if BuiltIn::is_reserved(name) { None } else { own() };
    own.or_else(|| BuiltIn::find(name).map(BuiltIn::level))
}
