//! How a level looks. No rule, score or replay depends on anything here.

use tanchi_rules::{Cell, Rules};

use crate::built_in::{BuiltIn, Text};
use crate::campaign::WORLDS;

/// The ground, walls, food and tune of one of the campaign's worlds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scenery {
    #[default]
    Garden,
    Sea,
    Stars,
    Market,
    Temple,
    Peak,
}

impl Scenery {
    /// In the order of the worlds.
    pub const ALL: [Self; 6] =
        [Self::Garden, Self::Sea, Self::Stars, Self::Market, Self::Temple, Self::Peak];

    /// The name in flags and files. It never changes.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Garden => "garden",
            Self::Sea => "sea",
            Self::Stars => "stars",
            Self::Market => "market",
            Self::Temple => "temple",
            Self::Peak => "peak",
        }
    }

    /// It is called after its world.
    pub fn name(self) -> Text {
        let [garden, sea, stars, market, temple, peak] = &WORLDS;
        match self {
            Self::Garden => garden.name,
            Self::Sea => sea.name,
            Self::Stars => stars.name,
            Self::Market => market.name,
            Self::Temple => temple.name,
            Self::Peak => peak.name,
        }
    }
}

/// All that a level says about its look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decor {
    /// `None` leaves the scenery to the player.
    pub scenery: Option<Scenery>,
    /// The walls that are drawn in the scenery's second material, such as a pond among hedges.
    /// They are in reading order.
    pub second_material: Vec<Cell>,
}

impl Decor {
    /// The look of a board that asks for none.
    pub const NONE: Self = Self { scenery: None, second_material: Vec::new() };

    /// The look of the campaign level or the arena that `rules` are played on, if they are.
    pub fn of_built_in(rules: &Rules) -> Self {
        let layout = rules.arena.layout();
        let namesake = layout.and_then(|layout| BuiltIn::find(&layout.name)).map(BuiltIn::level);
        namesake
            .filter(|level| Some(&*level.layout) == layout)
            .map_or(Self::NONE, |level| level.decor)
    }
}
