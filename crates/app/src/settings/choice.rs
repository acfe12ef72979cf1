//! The settings that menus offer, and the values that each can take.

use std::ops::RangeInclusive;

use tanchi_levels::arenas;
use tanchi_pilot::Strength;
use tanchi_rules::{CellSize, Difficulty, Mode, limits};

use super::{Face, FoodColour, Settings, SnakeColour, Theme};
use crate::text::Language;

/// One thing that the player can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Mode,
    Difficulty,
    Speed,
    Stage,
    MaxLength,
    Size,
    SnakeColour,
    FoodColour,
    Theme,
    Grid,
    Sound,
    Music,
    Mute,
    ReducedMotion,
    Pad,
    Language,
    Players,
    Rivals,
    Strength,
    Arena,
}

/// A [`Setting`] together with a value for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Mode(Mode),
    Difficulty(Difficulty),
    /// Milliseconds a step. `None` leaves the speed to the mode.
    Speed(Option<u32>),
    Stage(u32),
    MaxLength(Option<u32>),
    Size(CellSize),
    SnakeColour(SnakeColour),
    FoodColour(FoodColour),
    Theme(Theme),
    Grid(bool),
    Sound(u8),
    Music(u8),
    Mute(bool),
    ReducedMotion(bool),
    Pad(bool),
    Language(Option<Language>),
    Players(usize),
    Rivals(usize),
    Strength(Strength),
    Arena(Option<usize>),
}

const SPEEDS: [u32; 11] = [500, 350, 300, 250, 200, 150, 125, 100, 80, 60, 40];
const MAX_LENGTHS: [u32; 6] = [10, 20, 30, 50, 100, 200];
const VOLUMES: [u8; 6] = [0, 20, 40, 60, 80, 100];

impl Setting {
    /// Every setting, with its key in `settings.toml`.
    pub(crate) const ALL: [(Self, &str); 20] = [
        (Self::Mode, "mode"),
        (Self::Difficulty, "difficulty"),
        (Self::Speed, "step_ms"),
        (Self::Stage, "stage"),
        (Self::MaxLength, "max_length"),
        (Self::Size, "size"),
        (Self::SnakeColour, "snake_colour"),
        (Self::FoodColour, "food_colour"),
        (Self::Theme, "theme"),
        (Self::Grid, "grid"),
        (Self::Sound, "sound"),
        (Self::Music, "music"),
        (Self::Mute, "mute"),
        (Self::ReducedMotion, "reduced_motion"),
        (Self::Pad, "pad"),
        (Self::Language, "language"),
        (Self::Players, "versus_players"),
        (Self::Rivals, "versus_rivals"),
        (Self::Strength, "versus_strength"),
        (Self::Arena, "versus_arena"),
    ];

    pub(crate) fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// The choices that a menu lists.
    pub(crate) fn choices(self, face: Face) -> Vec<Choice> {
        fn each<T>(values: impl IntoIterator<Item = T>, choice: fn(T) -> Choice) -> Vec<Choice> {
            values.into_iter().map(choice).collect()
        }
        fn or_none<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
            std::iter::once(None).chain(values.into_iter().map(Some))
        }
        match self {
            Self::Mode => each(Mode::ALL, Choice::Mode),
            Self::Difficulty => each(Difficulty::ALL, Choice::Difficulty),
            Self::Speed => each(or_none(SPEEDS), Choice::Speed),
            Self::Stage => each(limits::FIRST_STAGE, Choice::Stage),
            Self::MaxLength => each(or_none(MAX_LENGTHS), Choice::MaxLength),
            Self::Size => each(CellSize::ALL, Choice::Size),
            Self::SnakeColour => each(SnakeColour::ALL.into_iter().take(4), Choice::SnakeColour),
            Self::FoodColour => each(FoodColour::ALL, Choice::FoodColour),
            Self::Theme => each(Theme::offered(face).iter().copied(), Choice::Theme),
            Self::Grid => each([false, true], Choice::Grid),
            Self::Sound => each(VOLUMES, Choice::Sound),
            Self::Music => each(VOLUMES, Choice::Music),
            Self::Mute => each([false, true], Choice::Mute),
            Self::ReducedMotion => each([false, true], Choice::ReducedMotion),
            Self::Pad => each([false, true], Choice::Pad),
            Self::Language => each(or_none(Language::ALL), Choice::Language),
            Self::Players => each(limits::PLAYERS, Choice::Players),
            Self::Rivals => each(limits::RIVALS, Choice::Rivals),
            Self::Strength => each(Strength::ALL, Choice::Strength),
            Self::Arena => each(or_none(0..arenas().len()), Choice::Arena),
        }
    }

    /// The numbers that it takes besides its listed choices.
    pub(crate) fn range(self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::Speed => Some(limits::STEP_MS),
            // No mode starts longer than this.
            Self::MaxLength => Some(6..=limits::LENGTH),
            Self::Sound | Self::Music => Some(0..=100),
            _ => None,
        }
    }

    /// Reads what [`Choice::id`] writes, or what a menu shows, in any letter case.
    pub(crate) fn parse(self, text: &str) -> Option<Choice> {
        let text = match self {
            Self::Language => text.split(['_', '-']).next()?,
            _ => text.trim_end_matches('%'),
        };
        let is_named = |&choice: &Choice| {
            let labels = Language::ALL.into_iter().map(|language| language.choice(choice));
            std::iter::once(choice.id()).chain(labels).any(|name| name.eq_ignore_ascii_case(text))
        };
        let number = text.parse().ok().filter(|n| self.range().is_some_and(|all| all.contains(n)));
        match (self, number) {
            (Self::Speed, Some(ms)) => Some(Choice::Speed(Some(ms))),
            (Self::MaxLength, Some(length)) => Some(Choice::MaxLength(Some(length))),
            (Self::Sound, Some(volume)) => Some(Choice::Sound(volume as u8)),
            (Self::Music, Some(volume)) => Some(Choice::Music(volume as u8)),
            _ => self.choices(Face::Terminal).into_iter().find(is_named),
        }
    }

    /// Whether it shapes a game for one.
    pub(crate) fn is_a_rule(self) -> bool {
        matches!(
            self,
            Self::Mode
                | Self::Difficulty
                | Self::Speed
                | Self::Stage
                | Self::MaxLength
                | Self::Size
        )
    }

    /// Whether it is fixed from a game's first step to its end.
    pub(crate) fn is_locked_in_play(self) -> bool {
        !matches!(
            self,
            Self::Theme
                | Self::Grid
                | Self::Sound
                | Self::Music
                | Self::Mute
                | Self::ReducedMotion
                | Self::Pad
                | Self::Language
        )
    }
}

impl Choice {
    pub(crate) fn setting(self) -> Setting {
        match self {
            Self::Mode(_) => Setting::Mode,
            Self::Difficulty(_) => Setting::Difficulty,
            Self::Speed(_) => Setting::Speed,
            Self::Stage(_) => Setting::Stage,
            Self::MaxLength(_) => Setting::MaxLength,
            Self::Size(_) => Setting::Size,
            Self::SnakeColour(_) => Setting::SnakeColour,
            Self::FoodColour(_) => Setting::FoodColour,
            Self::Theme(_) => Setting::Theme,
            Self::Grid(_) => Setting::Grid,
            Self::Sound(_) => Setting::Sound,
            Self::Music(_) => Setting::Music,
            Self::Mute(_) => Setting::Mute,
            Self::ReducedMotion(_) => Setting::ReducedMotion,
            Self::Pad(_) => Setting::Pad,
            Self::Language(_) => Setting::Language,
            Self::Players(_) => Setting::Players,
            Self::Rivals(_) => Setting::Rivals,
            Self::Strength(_) => Setting::Strength,
            Self::Arena(_) => Setting::Arena,
        }
    }

    /// For a setting that is only on or off, which it is.
    pub(crate) fn switch(self) -> Option<bool> {
        match self {
            Self::Grid(on) | Self::Mute(on) | Self::ReducedMotion(on) | Self::Pad(on) => Some(on),
            _ => None,
        }
    }

    /// The value as `settings.toml` has it.
    pub(crate) fn id(self) -> String {
        match self {
            Self::Mode(mode) => mode.id().into(),
            Self::Difficulty(difficulty) => difficulty.id().into(),
            Self::Size(size) => size.id().into(),
            Self::SnakeColour(colour) => colour.id().into(),
            Self::FoodColour(colour) => colour.id().into(),
            Self::Theme(theme) => theme.id().into(),
            Self::Strength(strength) => strength.id().into(),
            Self::Language(Some(language)) => language.id().into(),
            Self::Arena(Some(place)) => arenas().get(place).map_or("none", |arena| arena.id).into(),
            Self::Speed(None) | Self::Language(None) => "auto".into(),
            Self::MaxLength(None) | Self::Arena(None) => "none".into(),
            Self::Speed(Some(n)) | Self::MaxLength(Some(n)) | Self::Stage(n) => n.to_string(),
            Self::Sound(volume) | Self::Music(volume) => volume.to_string(),
            Self::Players(count) | Self::Rivals(count) => count.to_string(),
            Self::Grid(on) | Self::Mute(on) | Self::ReducedMotion(on) | Self::Pad(on) => {
                on.to_string()
            }
        }
    }
}

impl Settings {
    pub(crate) fn get(&self, setting: Setting) -> Choice {
        match setting {
            Setting::Mode => Choice::Mode(self.mode),
            Setting::Difficulty => Choice::Difficulty(self.difficulty),
            Setting::Speed => Choice::Speed(self.step_ms),
            Setting::Stage => Choice::Stage(self.stage),
            Setting::MaxLength => Choice::MaxLength(self.max_length),
            Setting::Size => Choice::Size(self.size),
            Setting::SnakeColour => Choice::SnakeColour(self.snake_colour),
            Setting::FoodColour => Choice::FoodColour(self.food_colour),
            Setting::Theme => Choice::Theme(self.theme),
            Setting::Grid => Choice::Grid(self.grid),
            Setting::Sound => Choice::Sound(self.sound),
            Setting::Music => Choice::Music(self.music),
            Setting::Mute => Choice::Mute(self.mute),
            Setting::ReducedMotion => Choice::ReducedMotion(self.reduced_motion),
            Setting::Pad => Choice::Pad(self.pad),
            Setting::Language => Choice::Language(self.language),
            Setting::Players => Choice::Players(self.players),
            Setting::Rivals => Choice::Rivals(self.rivals),
            Setting::Strength => Choice::Strength(self.strength),
            Setting::Arena => Choice::Arena(self.arena),
        }
    }

    pub(crate) fn set(&mut self, choice: Choice) {
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::Difficulty(difficulty) => self.difficulty = difficulty,
            Choice::Speed(ms) => self.step_ms = ms,
            Choice::Stage(stage) => self.stage = stage,
            Choice::MaxLength(length) => self.max_length = length,
            Choice::Size(size) => self.size = size,
            Choice::SnakeColour(colour) => self.snake_colour = colour,
            Choice::FoodColour(colour) => self.food_colour = colour,
            Choice::Theme(theme) => self.theme = theme,
            Choice::Grid(on) => self.grid = on,
            Choice::Sound(volume) => self.sound = volume,
            Choice::Music(volume) => self.music = volume,
            Choice::Mute(on) => self.mute = on,
            Choice::ReducedMotion(on) => self.reduced_motion = on,
            Choice::Pad(on) => self.pad = on,
            Choice::Language(language) => self.language = language,
            Choice::Players(count) => self.players = count,
            Choice::Rivals(count) => self.rivals = count,
            Choice::Strength(strength) => self.strength = strength,
            Choice::Arena(place) => self.arena = place,
        }
    }
}
