//! Level files that are compiled into the program.

use std::sync::OnceLock;

use crate::campaign::{self, ROAD, WORLDS};
use crate::level::Level;
use crate::puzzles;

/// A name or a line, in both of the game's languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub en: &'static str,
    pub zh: &'static str,
}

/// A level of the campaign, an arena or a puzzle.
#[derive(Debug)]
pub struct BuiltIn {
    /// The name in flags and saved progress. It never changes.
    pub id: &'static str,
    pub name: Text,
    pub(crate) file: &'static str,
    pub(crate) parsed: OnceLock<Level>,
}

impl BuiltIn {
    /// The layout bears the English name.
    pub fn level(&self) -> Level {
        let parse = || Level::from_text(self.name.en, self.file);
        self.parsed.get_or_init(|| parse().expect("tests parse every built-in level")).clone()
    }

    /// The campaign's levels, then the arenas, then the puzzles.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        let puzzles = puzzles::all().map(|puzzle| &puzzle.board);
        campaign::levels().map(|level| &level.board).chain(arenas()).chain(puzzles)
    }

    /// The level with this id, in either case, or this name in either language.
    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().find(|level| level.is_called(name))
    }

    /// Whether `name` means a built-in level even where a player has a level of that name. Only
    /// those of the first release do, since players may have taken any other before we did.
    pub fn is_reserved(name: &str) -> bool {
        let roads = WORLDS.iter().flat_map(|world| &world.levels[..ROAD]);
        roads.map(|level| &level.board).chain(arenas()).any(|level| level.is_called(name))
    }

    fn is_called(&self, name: &str) -> bool {
        [self.id, self.name.en, self.name.zh].iter().any(|own| own.eq_ignore_ascii_case(name))
    }
}

macro_rules! built_in {
    ($folder:literal, $id:literal, $en:literal, $zh:literal) => {
        $crate::built_in::BuiltIn {
            id: $id,
            name: Text { en: $en, zh: $zh },
            file: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/levels/",
                $folder,
                "/",
                $id,
                ".level"
            )),
            parsed: std::sync::OnceLock::new(),
        }
    };
}
pub(crate) use built_in;

static ARENAS: [BuiltIn; 6] = [
    built_in!("arenas", "colosseum", "Colosseum", "斗兽场"),
    built_in!("arenas", "crossroads", "Crossroads", "十字路口"),
    built_in!("arenas", "pillars", "Pillars", "梅花桩"),
    built_in!("arenas", "citadel", "Citadel", "城池"),
    built_in!("arenas", "open-water", "Open Water", "汪洋"),
    built_in!("arenas", "wormholes", "Wormholes", "虫洞"),
];

/// Boards for several snakes. Each has six starts, and is symmetric for the first 2, 4 or 6.
pub fn arenas() -> &'static [BuiltIn] {
    &ARENAS
}
