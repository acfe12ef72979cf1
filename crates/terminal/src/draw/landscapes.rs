//! What each scenery is made of.

use tanchi_app::Scenery;

use super::colour::{BLACK, Paint, paint};
use super::masonry::Piece;
use super::sprites::{self, Dish};

/// The ground, the walls and the food of a board.
#[derive(Clone, Copy)]
pub(super) struct Landscape {
    pub(super) ground: Paint,
    /// The ground under a lone black snake.
    pub(super) ground_by_day: Paint,
    /// How many percent lighter every other cell is.
    pub(super) chequer: u16,
    pub(super) litter: Litter,
    pub(super) border: Material,
    pub(super) wall: Material,
    pub(super) second: Material,
    /// What pieces of the second material with one build are instead.
    pub(super) exception: Option<(Piece, Material)>,
    pub(super) dish: Dish,
}

/// Small, faint things that are strewn over the ground.
#[derive(Clone, Copy)]
pub(super) struct Litter {
    /// Each kind has two shapes, and stirs from one to the other now and then.
    pub(super) kinds: &'static [[char; 2]],
    pub(super) ink: Paint,
    /// One character in so many has some.
    pub(super) rarity: u32,
}

/// What a wall is made of.
#[derive(Clone, Copy)]
pub(super) struct Material {
    pub(super) fill: Paint,
    pub(super) edge: Edge,
    /// Rows of characters that are repeated over it like wallpaper, and their ink.
    pub(super) texture: &'static [&'static str],
    pub(super) grain: Paint,
    pub(super) is_round: bool,
    /// What tints the ground beside it: shallow water, a glow or a shadow.
    pub(super) halo: Option<Paint>,
}

/// The band of another colour along the outline of a wall.
#[derive(Clone, Copy)]
pub(super) enum Edge {
    None,
    Top(Paint),
    AllRound(Paint),
}

impl Material {
    pub(super) const fn plain(fill: Paint) -> Self {
        Self { fill, edge: Edge::None, texture: &[], grain: fill, is_round: false, halo: None }
    }

    const fn edged(self, edge: Edge) -> Self {
        Self { edge, ..self }
    }

    const fn textured(self, texture: &'static [&'static str], grain: Paint) -> Self {
        Self { texture, grain, ..self }
    }

    const fn round(self) -> Self {
        Self { is_round: true, ..self }
    }

    const fn with_halo(self, halo: Paint) -> Self {
        Self { halo: Some(halo), ..self }
    }

    /// The colour that its shape is known by.
    pub(super) fn outline(&self) -> Paint {
        match self.edge {
            Edge::AllRound(edge) => edge,
            Edge::Top(_) | Edge::None => self.fill,
        }
    }
}

impl Landscape {
    pub(super) fn of(scenery: Scenery) -> Self {
        match scenery {
            Scenery::Garden => GARDEN,
            Scenery::Sea => SEA,
            Scenery::Stars => STARS,
            Scenery::Market => MARKET,
            Scenery::Temple => TEMPLE,
            Scenery::Peak => PEAK,
        }
    }

    /// No scenery at all, for the themes that have colours of their own.
    pub(super) const fn bare(ground: Paint, wall: Paint) -> Self {
        let wall = Material::plain(wall);
        Self {
            ground,
            ground_by_day: ground,
            chequer: 0,
            litter: Litter { kinds: &[], ink: ground, rarity: 1 },
            border: wall,
            wall,
            second: wall,
            exception: None,
            dish: sprites::APPLE,
        }
    }
}

const BRICKWORK: &[&str] = &["─┬─┴", "─┴─┬"];

/// What the `bricks` twist raises, in every scenery.
pub(super) const BRICK: Material =
    Material::plain(paint(0xb0683c, 3).or_indexed(130)).textured(BRICKWORK, paint(0x5e3018, 0));

/// Under `zen` nothing hurts, and the walls look it.
pub(super) const CUSHION: Material =
    Material::plain(paint(0x8787af, 6)).edged(Edge::Top(paint(0xa8a8cc, 6))).round();

const GARDEN: Landscape = Landscape {
    ground: paint(0x14301e, 0).or_indexed(22),
    ground_by_day: paint(0x5f875f, 0),
    chequer: 2,
    litter: Litter {
        kinds: &[['"', '"'], [',', '.'], ['"', '\'']],
        ink: paint(0x35663f, 2).or_indexed(28),
        rarity: 26,
    },
    // A fence.
    border: Material::plain(paint(0xa87c4c, 7).or_indexed(137))
        .textured(&["─╫"], paint(0x60401f, 0).or_indexed(94)),
    // A hedge.
    wall: Material::plain(paint(0x2c7a35, 2).or_indexed(64))
        .edged(Edge::Top(paint(0x4c9a3e, 2).or_indexed(106)))
        .textured(&["♣  ♣ ", " ♣  ♣", "  ♣  "], paint(0x185226, 0).or_indexed(22))
        .round()
        .with_halo(BLACK),
    // A pond in a bank of stones.
    second: Material::plain(paint(0x2673b0, 4).or_indexed(25))
        .edged(Edge::AllRound(paint(0xb8b490, 6).or_indexed(144)))
        .textured(&["~     ~~ ", "   ~~    ", " ~     ~ "], paint(0x8fd0f0, 14))
        .round(),
    // A stepping stone.
    exception: Some((
        Piece::Small,
        Material::plain(paint(0x98906c, 8).or_indexed(144))
            .edged(Edge::Top(paint(0xc8c4a4, 7)))
            .round()
            .with_halo(BLACK),
    )),
    dish: sprites::APPLE,
};

const SHALLOWS: Paint = paint(0x2cc4d0, 6);

const SEA: Landscape = Landscape {
    ground: paint(0x0a3358, 0).or_indexed(24),
    ground_by_day: paint(0x2c769c, 0).or_indexed(31),
    chequer: 1,
    litter: Litter {
        kinds: &[['~', '≈'], ['~', '-'], ['≈', '~']],
        ink: paint(0x2a6c9c, 12).or_indexed(31),
        rarity: 14,
    },
    // A pier.
    border: Material::plain(paint(0xb08d5c, 3).or_indexed(137))
        .textured(&[" │", "│ "], paint(0x6b4f2c, 0).or_indexed(94))
        .round(),
    // An island with a beach.
    wall: Material::plain(paint(0x3c8c46, 2).or_indexed(28))
        .edged(Edge::AllRound(paint(0xe3cb8c, 3).or_indexed(186)))
        .textured(&["♣   ", "  ♣ "], paint(0x1a5a2c, 0).or_indexed(22))
        .round()
        .with_halo(SHALLOWS),
    // Surf on a reef.
    second: Material::plain(paint(0x5ab4c4, 6).or_indexed(73))
        .edged(Edge::Top(paint(0xe6f7f7, 7)))
        .textured(&["≈ ", " ≈"], paint(0xe6f7f7, 15))
        .round()
        .with_halo(SHALLOWS),
    exception: None,
    dish: sprites::FISH,
};

const STARS: Landscape = Landscape {
    ground: paint(0x0d0a24, 0).or_indexed(16),
    ground_by_day: paint(0x7c70b8, 0).or_indexed(67),
    chequer: 1,
    litter: Litter {
        kinds: &[['·', '+'], ['.', '·'], ['·', '.'], ['.', '.'], ['+', '·']],
        ink: paint(0x8c8cc8, 8).or_indexed(103),
        rarity: 17,
    },
    // The hull of a gate.
    border: Material::plain(paint(0x3a3a8c, 4).or_indexed(18))
        .textured(&["·   ", "  · "], paint(0x8ce0ff, 14)),
    // Glowing crystal.
    wall: Material::plain(paint(0xb8a4f4, 7).or_indexed(147))
        .edged(Edge::AllRound(paint(0x7450d0, 5).or_indexed(92)))
        .textured(&["◊  ", " ◊ "], paint(0x7450d0, 5))
        .round()
        .with_halo(paint(0x7450d0, 5)),
    // Moon rock.
    second: Material::plain(paint(0x505878, 8).or_indexed(239))
        .edged(Edge::Top(paint(0xb8c0dc, 7)))
        .textured(&["o    . ", "   °   ", " .   O "], paint(0xa0a8c8, 7))
        .round()
        .with_halo(paint(0x505090, 7)),
    exception: None,
    dish: sprites::LOLLIPOP,
};

const MARKET: Landscape = Landscape {
    ground: paint(0x24121e, 0).or_indexed(233),
    ground_by_day: paint(0x8c7078, 0).or_indexed(131),
    chequer: 2,
    litter: Litter {
        kinds: &[['·', '.'], ['_', '_'], ['_', '_']],
        ink: paint(0x5c3440, 8).or_indexed(52),
        rarity: 22,
    },
    // A string of lights.
    border: Material::plain(paint(0x7c1830, 1).or_indexed(52))
        .textured(&["•   ", "  • "], paint(0xffc860, 11)),
    // A stall hung with banners.
    wall: Material::plain(paint(0x9c3038, 1).or_indexed(88))
        .textured(&["▆ "], paint(0xc85c58, 7).or_indexed(131)),
    // A lantern.
    second: Material::plain(paint(0xf4602c, 3).or_indexed(202))
        .edged(Edge::AllRound(paint(0xb41c1c, 1).or_indexed(124)))
        .textured(&["│ "], paint(0xffd070, 1))
        .round()
        .with_halo(paint(0xff6a1c, 3)),
    exception: None,
    dish: sprites::DUMPLING,
};

const TEMPLE: Landscape = Landscape {
    ground: paint(0x2e2820, 0).or_indexed(235),
    ground_by_day: paint(0x85795f, 0).or_indexed(101),
    chequer: 3,
    litter: Litter {
        kinds: &[[',', '`'], ['\'', ','], ['.', '.']],
        ink: paint(0x85682c, 3).or_indexed(94),
        rarity: 34,
    },
    // A red wall with a gilt frieze.
    border: Material::plain(paint(0x8f3424, 1).or_indexed(88))
        .textured(&["╔╝", "╚╗"], paint(0xcf9c44, 3).or_indexed(178)),
    // Dressed stone.
    wall: Material::plain(paint(0xc4b494, 7).or_indexed(180))
        .textured(BRICKWORK, paint(0x776c58, 0).or_indexed(101))
        .with_halo(BLACK),
    // A roof of golden tiles with a red ridge.
    second: Material::plain(paint(0xc8962c, 3).or_indexed(136))
        .edged(Edge::Top(paint(0xa83c24, 1).or_indexed(124)))
        .textured(&["║"], paint(0x7c5414, 0).or_indexed(94))
        .round()
        .with_halo(BLACK),
    exception: None,
    dish: sprites::PEACH,
};

const PEAK: Landscape = Landscape {
    ground: paint(0x14282e, 0).or_indexed(234),
    ground_by_day: paint(0x587c74, 0).or_indexed(66),
    chequer: 1,
    litter: Litter {
        kinds: &[['*', '·'], ['·', '*'], ['.', '·']],
        ink: paint(0x587484, 8).or_indexed(241),
        rarity: 24,
    },
    // Far summits.
    border: Material::plain(paint(0x34487c, 4).or_indexed(24))
        .textured(&["▲  ", " ▲ "], paint(0xdce8f4, 15)),
    // Rock under snow.
    wall: Material::plain(paint(0x586488, 8).or_indexed(60))
        .edged(Edge::Top(paint(0xe4ecf4, 7)))
        .textured(&["/  \\   ", "  /   \\", "\\   /  "], paint(0x3c445c, 0).or_indexed(237))
        .round()
        .with_halo(paint(0x6c90a8, 7)),
    // Bamboo.
    second: Material::plain(paint(0x8a9c38, 2).or_indexed(100))
        .textured(&["││", "┼┼"], paint(0x465818, 0).or_indexed(58)),
    // The Great Wall.
    exception: Some((
        Piece::Wide,
        Material::plain(paint(0xa48c68, 3).or_indexed(137))
            .edged(Edge::Top(paint(0xe4ecf4, 7)))
            .textured(BRICKWORK, paint(0x645038, 0).or_indexed(94)),
    )),
    dish: sprites::BERRIES,
};
