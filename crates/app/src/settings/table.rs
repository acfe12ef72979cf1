//! Every setting, described once. Its menu row, its list of choices, its line in `settings.toml`
//! and its error messages all follow from its row here.

use std::ops::RangeInclusive;

use tanchi_levels::{BuiltIn, Scenery, arenas};
use tanchi_pilot::Strength;
use tanchi_rules::{CellSize, Difficulty, Mode, Rulebook, Size, limits};

use super::look::{FoodColour, FrontEnd, SnakeColour, Theme};
use super::outfit::{Outfit, Snack, SnakeSkin};
use super::row::Group::{self, Colour, Match, Preference, Rule};
use super::row::{Heading, Row, settings};
use crate::text::Language;

const SPEEDS: [u32; 6] = [350, 250, 175, 135, 100, 60];
/// The start of every mode fits on each.
const BOARDS: [Size; 4] =
    [Size::new(10, 8), Size::new(12, 10), Size::new(17, 15), Size::new(24, 20)];
const MAX_LENGTHS: [u32; 6] = [10, 20, 30, 50, 100, 200];
const VOLUMES: [u8; 6] = [0, 20, 40, 60, 80, 100];
/// No mode starts longer than this.
const LEAST_MAX_LENGTH: u32 = 6;

/// Labels that menus once showed, and that a settings file may still use.
const FORMER_LABELS: [(&str, Choice); 6] = [
    ("1×", Choice::Size(CellSize::Small)),
    ("2×", Choice::Size(CellSize::Medium)),
    ("3×", Choice::Size(CellSize::Large)),
    ("跟随模式", Choice::Speed(None)),
    ("花园", Choice::Theme(Theme::Garden)),
    ("字符", Choice::Theme(Theme::Ascii)),
];

settings! {
    Mode, mode: Mode = Heading::new("mode", Rule, Language::mode_setting)
        .list(|_| Mode::default(), |_| Mode::ALL.into(), |mode| mode.id().into())
        .labels(|mode, language| language.mode(mode))
        .hints(|mode, language| Some(language.mode_hint(mode)));

    Difficulty, difficulty: Difficulty = Heading::new("difficulty", Rule, Language::difficulty_setting)
        .list(|_| Difficulty::default(), |_| Difficulty::ALL.into(), |value| value.id().into())
        .labels(|difficulty, language| language.difficulty(difficulty));

    /// Milliseconds a step. `None` leaves the speed to the mode.
    Speed, step_ms: Option<u32> = Heading::new("step_ms", Rule, Language::speed)
        .useless(|language, mode| (!mode.is_timed()).then(|| language.no_clock(language.mode(mode))))
        .list(|_| None, |_| or_none(SPEEDS), |ms| id_or(ms, "auto"))
        .or_number(limits::STEP_MS, Some)
        .labels(|ms, language| ms.map_or_else(|| language.by_mode(), |ms| language.milliseconds(ms)))
        .hints(|ms, language| ms.map(|_| language.speed_hint()));

    Stage, stage: u32 = Heading::new("stage", Rule, Language::stage_setting)
        .useless(|language, mode| {
            (!mode.offers_stages()).then(|| language.no_stages(language.mode(mode)))
        })
        .list(|_| 1, |_| limits::FIRST_STAGE.collect(), |stage| stage.to_string())
        .labels(|stage, language| language.stage_number(stage));

    Foods, foods: u8 = Heading::new("foods", Rule, Language::foods_setting)
        .list(|_| 1, |_| limits::FOODS.into(), |count| count.to_string())
        .hints(|_, language| Some(language.foods_hint()));

    /// `None` leaves the board to the mode and the snake's width.
    Board, open_board: Option<Size> = Heading::new("board", Rule, Language::board_setting)
        .list(|_| None, |_| or_none(BOARDS), |size| {
            id_or(size.map(|size| format!("{}x{}", size.width, size.height)), "auto")
        })
        .labels(|size, language| size.map_or_else(|| language.by_mode(), |size| language.board(size)));

    MaxLength, max_length: Option<u32> = Heading::new("max_length", Rule, Language::max_length_setting)
        .list(|_| None, |_| or_none(MAX_LENGTHS), |length| id_or(length, "none"))
        .or_number(LEAST_MAX_LENGTH..=limits::LENGTH, Some)
        .labels(|length, language| id_or(length, &language.no_limit()))
        .hints(|length, language| length.map(|_| language.max_length_hint()));

    Rulebook, rulebook: Rulebook = Heading::new("rules", Rule, Language::rules_setting)
        .list(|_| Rulebook::default(), |_| Rulebook::ALL.into(), |rulebook| rulebook.id().into())
        .labels(|rulebook, language| language.rulebook(rulebook))
        .hints(|rulebook, language| language.rulebook_hint(rulebook));

    SnakeColour, snake_colour: SnakeColour =
        Heading::new("snake_colour", Colour, Language::snake_colour_setting)
            .list(|_| SnakeColour::Green, |_| SnakeColour::ALL[..4].into(), |colour| colour.id().into())
            .labels(SnakeColour::label);

    FoodColour, food_colour: FoodColour =
        Heading::new("food_colour", Colour, Language::food_colour_setting)
            .list(|_| FoodColour::Orange, |_| FoodColour::ALL.into(), |colour| colour.id().into())
            .labels(FoodColour::label);

    Skin, skin: Option<SnakeSkin> = Heading::new("skin", Preference, Language::skin_setting)
        .offered(|_| false)
        .list(|_| None, |_| or_none(SnakeSkin::ALL.to_vec()), |one| id_or(one.map(SnakeSkin::id), "none"))
        .labels(|one, language| one.map_or_else(|| language.no_skin(), |one| one.label(language)));

    Snack, snack: Option<Snack> = Heading::new("snack", Preference, Language::snack_setting)
        .offered(|_| false)
        .list(|_| None, |_| or_none(Snack::ALL.to_vec()), |one| id_or(one.map(Snack::id), "none"))
        .labels(|one, language| one.map_or_else(|| language.no_snack(), |one| one.label(language)));

    Size, size: CellSize = Heading::new("size", Rule, Language::size_setting)
        .useless(|language, mode| mode.has_own_board().then(|| language.own_board(language.mode(mode))))
        .list(|_| CellSize::default(), |_| CellSize::ALL.into(), |size| size.id().into())
        .labels(|size, language| language.snake_width(size))
        .hints(|size, language| Some(language.size_hint(language.board(size.board()))));

    Theme, theme: Theme = Heading::new("theme", Preference, Language::theme_setting)
        .list(|_| Theme::Garden, |front_end| Theme::offered(front_end).into(), |theme| theme.id().into())
        .labels(Theme::label)
        .hints(|theme, language| match theme {
            Theme::Garden => None,
            Theme::Lcd => Some(language.lcd_hint()),
            Theme::Contrast => Some(language.contrast_hint()),
            Theme::Blocks => Some(language.blocks_hint()),
            Theme::Ascii => Some(language.signs_hint()),
        });

    /// `None` leaves the scenery to the level.
    Scenery, scenery: Option<Scenery> = Heading::new("scenery", Preference, Language::scenery_setting)
        .list(|_| None, |_| or_none(Scenery::ALL), |one| id_or(one.map(Scenery::id), "auto"))
        .labels(|one, language| one.map_or_else(|| language.by_level(), |one| language.of(one.name())))
        .hints(|one, language| one.is_none().then(|| language.by_level_hint()));

    Grid, grid: bool = Heading::new("grid", Preference, Language::grid_setting).switch();

    Sound, sound: u8 = volume(Heading::new("sound", Preference, Language::sound_setting), |_| 80);

    Music, music: u8 = volume(Heading::new("music", Preference, Language::music_setting), |front_end| {
        if front_end == FrontEnd::Terminal { 0 } else { 60 }
    });

    Mute, mute: bool = Heading::new("mute", Preference, Language::mute_setting).switch();

    ReducedMotion, reduced_motion: bool =
        Heading::new("reduced_motion", Preference, Language::motion_setting).switch();

    Pad, pad: bool = Heading::new("pad", Preference, Language::pad_setting)
        .offered(|front_end| front_end == FrontEnd::Web)
        .switch();

    /// `None` follows the system.
    Language, language: Option<Language> =
        Heading::new("language", Preference, Language::language_setting)
            .list(|_| None, |_| or_none(Language::ALL), |one| id_or(one.map(Language::id), "auto"))
            .labels(|one, language| one.map_or_else(|| language.by_system(), Language::own_name));

    Players, players: usize = Heading::new("versus_players", Match, Language::players_setting)
        .list(|_| 1, |_| limits::PLAYERS.collect(), |count| count.to_string());

    Rivals, rivals: usize = Heading::new("versus_rivals", Match, Language::rivals_setting)
        .list(|_| 1, |_| limits::RIVALS.collect(), |count| count.to_string());

    Strength, strength: Strength = Heading::new("versus_strength", Match, Language::strength_setting)
        .list(|_| Strength::default(), |_| Strength::ALL.into(), |strength| strength.id().into())
        .labels(|strength, language| language.strength(strength));

    /// A place in the list of built-in arenas. `None` is the open board.
    Arena, arena: Option<usize> = Heading::new("versus_arena", Match, Language::arena_setting)
        .list(|_| None, |_| or_none(0..arenas().len()), |place| {
            id_or(arena_at(place).map(|arena| arena.id), "none")
        })
        .labels(|place, language| {
            arena_at(place).map_or_else(|| language.open_field(), |arena| language.of(arena.name))
        });
}

fn volume(heading: Heading, default: fn(FrontEnd) -> u8) -> Row<u8> {
    (heading.list(default, |_| VOLUMES.into(), |percent| percent.to_string()))
        .or_number(0..=100, |percent| percent as u8)
        .labels(
            |percent, language| if percent == 0 { language.off() } else { format!("{percent}%") },
        )
}

fn or_none<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    std::iter::once(None).chain(values.into_iter().map(Some)).collect()
}

fn id_or(value: Option<impl ToString>, none: &str) -> String {
    value.map_or_else(|| none.to_owned(), |value| value.to_string())
}

fn arena_at(place: Option<usize>) -> Option<&'static BuiltIn> {
    arenas().get(place?)
}

impl Choice {
    /// The first version of `settings.toml` that knows it.
    pub(super) fn edition(self) -> u32 {
        match self {
            Self::Skin(_) | Self::Snack(_) | Self::Rulebook(_) => 2,
            Self::Foods(_) | Self::Board(_) | Self::Scenery(_) => 2,
            Self::Strength(strength) => strength.edition(),
            _ => 1,
        }
    }
}

impl Setting {
    /// The key in `settings.toml`.
    pub(crate) fn key(self) -> &'static str {
        self.heading().key
    }

    pub(crate) fn group(self) -> Group {
        self.heading().group
    }

    pub(crate) fn name(self, language: Language) -> String {
        (self.heading().name)(language)
    }

    pub(crate) fn is_offered(self, front_end: FrontEnd) -> bool {
        (self.heading().is_offered)(front_end)
    }

    /// Why it would do nothing in `mode`, if it would.
    pub(crate) fn why_useless(self, mode: Mode, language: Language) -> Option<String> {
        (self.heading().why_useless)(language, mode)
    }

    /// The numbers that it takes besides its listed choices.
    pub(crate) fn range(self) -> Option<RangeInclusive<u32>> {
        self.heading().range
    }

    /// Its [range](Self::range), in words.
    pub(crate) fn numbers(self, language: Language) -> Option<String> {
        self.range().map(|range| language.range(range.start(), range.end()))
    }

    /// All that may be written for it, in words.
    pub(super) fn allowed(self, language: Language) -> String {
        let numbers = self.numbers(language);
        let ids = self.choices(FrontEnd::Terminal).into_iter().map(Choice::id);
        let words = ids.filter(|id| self.range().is_none() || id.parse::<u32>().is_err());
        language.list(words.chain(numbers))
    }

    /// Reads what [`Choice::id`] writes, or what a menu shows, in any letter case.
    pub(crate) fn parse(self, text: &str) -> Option<Choice> {
        let text = match self {
            Self::Language => text.split(['_', '-']).next()?,
            _ => text.trim_end_matches('%'),
        };
        let is_named = |&choice: &Choice| {
            let labels = Language::ALL.into_iter().map(|language| choice.label(language));
            std::iter::once(choice.id()).chain(labels).any(|name| name.eq_ignore_ascii_case(text))
        };
        let of_number = |digits: &str| {
            self.of_number(
                digits.parse().ok().filter(|n| self.range().is_some_and(|all| all.contains(n)))?,
            )
        };
        let with_unit = text.split_once(' ').and_then(|(digits, _)| of_number(digits));
        let former = FORMER_LABELS.iter().find(|old| old.0 == text && old.1.setting() == self);
        let listed = self.choices(FrontEnd::Terminal);
        of_number(text)
            .or_else(|| listed.into_iter().chain(with_unit).find(is_named))
            .or(former.map(|&(_, choice)| choice))
    }
}

impl Choice {
    /// Every skin and food that has a price, the cheapest first.
    pub(crate) fn rewards() -> Vec<Self> {
        let skins = SnakeSkin::ALL.iter().map(|&skin| Self::Skin(Some(skin)));
        let snacks = Snack::ALL.iter().map(|&snack| Self::Snack(Some(snack)));
        let mut rewards: Vec<Self> = skins.chain(snacks).collect();
        rewards.sort_by_cached_key(|reward| reward.price());
        rewards
    }

    /// The stars that a player must have won to choose it. They are never spent.
    pub(crate) fn price(self) -> usize {
        match self {
            Self::Skin(Some(skin)) => skin.price(),
            Self::Snack(Some(snack)) => snack.price(),
            _ => 0,
        }
    }

    /// `outfit` with this in it, if it is a skin or a food.
    pub(crate) fn added_to(self, outfit: Outfit) -> Outfit {
        match self {
            Self::Skin(skin) => Outfit { skin, ..outfit },
            Self::Snack(snack) => Outfit { snack, ..outfit },
            _ => outfit,
        }
    }
}
