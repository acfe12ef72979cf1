//! How a level looks. No rule, score or replay depends on anything here.

use tanchi_rules::Cell;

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
}

/// All that a level says about its look.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decor {
    /// `None` leaves the scenery to the player.
    pub scenery: Option<Scenery>,
    /// The walls that are drawn in the scenery's second material, such as a pond among hedges.
    pub second_material: Vec<Cell>,
}

impl Decor {
    /// The look of a board that asks for none.
    pub const NONE: Self = Self { scenery: None, second_material: Vec::new() };
}
