//! The colours of a frame, from its theme, its scenery and what the terminal can show.

use ratatui_core::style::{Color, Modifier, Style};
use tanchi_app::{FoodColour, Look, SnakeColour, Theme, View};
use tanchi_rules::{Boss, Twist, limits};

use super::colour::{BLACK, Depth, Paint, WHITE, paint};
use super::fittings::Fitting;
use super::landscapes::{BRICK, CUSHION, Landscape, Material};
use super::masonry::Wall;
use super::outfits::{self, Coat};
use super::picture::Shape;

/// The colours of a theme that no scenery changes.
pub(super) struct Scheme {
    pub(super) text: Paint,
    quiet: Paint,
    pub(super) accent: Paint,
    warning: Paint,
    selection: Paint,
    /// The arrows where a board wraps.
    pub(super) gap: Paint,
    pub(super) danger: Paint,
    pub(super) poison: Paint,
    pub(super) bonus: Paint,
    pub(super) leaf: Paint,
    skin: Paint,
    night: Paint,
}

const SCENIC: Scheme = Scheme {
    text: paint(0xe6ebe4, 7),
    quiet: paint(0x98a2a0, 8),
    accent: paint(0xffd75f, 11),
    warning: paint(0xff875f, 9),
    selection: paint(0x87d787, 10),
    gap: paint(0x6cc4dc, 6),
    danger: paint(0xff2d2d, 9),
    poison: paint(0x00d7d7, 14),
    bonus: WHITE,
    leaf: paint(0x7ce05c, 10),
    skin: paint(0xb8b0a0, 7),
    night: BLACK,
};

const LCD: Scheme = Scheme {
    text: paint(0x262b22, 0),
    quiet: paint(0x59634f, 0),
    accent: BLACK,
    warning: paint(0x000000, 1),
    selection: paint(0x262b22, 0),
    gap: paint(0x717b65, 8),
    danger: paint(0x000000, 1),
    poison: paint(0x11140f, 1),
    bonus: paint(0x11140f, 4),
    leaf: paint(0x3a4034, 0),
    skin: paint(0x717b65, 8),
    night: paint(0x8f9a7e, 7),
};

const CONTRAST: Scheme = Scheme {
    text: WHITE,
    quiet: paint(0xc6c6c6, 7),
    accent: paint(0xffff00, 11),
    selection: WHITE,
    danger: paint(0xff5f00, 9),
    poison: paint(0xd70000, 1),
    leaf: paint(0xffff00, 11),
    ..SCENIC
};

/// One for each pair that a level can have.
const PORTALS: [Paint; 10] = [
    paint(0xffffff, 15),
    paint(0xff5fd7, 13),
    paint(0x5fffff, 14),
    paint(0xffff5f, 11),
    paint(0x8787ff, 12),
    paint(0xff875f, 9),
    paint(0x00d787, 2),
    paint(0xaf5fd7, 5),
    paint(0xafaf00, 3),
    paint(0x00afd7, 6),
];

const KEYS: [Paint; 5] = [
    paint(0xffd23d, 11),
    paint(0x5cc8ff, 14),
    paint(0xc792ff, 13),
    paint(0xff8fb1, 9),
    paint(0xffffff, 15),
];

#[derive(Clone, Copy)]
pub(super) struct SnakePaints {
    pub(super) body: Paint,
    /// Of its pattern. It is darker than the body, so that it can't be taken for a head.
    pub(super) band: Paint,
    pub(super) head: Paint,
    pub(super) coat: Option<Coat>,
}

impl SnakePaints {
    fn new(theme: Theme, colour: SnakeColour, seat: usize, by_day: bool) -> Self {
        let paints = match (theme, colour) {
            (Theme::Lcd, _) if seat == 0 => [(0x3a4034, 0), (0x59634f, 8), (0x0c0e0a, 4)],
            (Theme::Lcd, _) => [(0x59634f, 8), (0x262b22, 0), (0x3a4034, 0)],
            (Theme::Contrast, _) if seat == 0 => [(0x00afff, 14), (0x00afff, 14), (0xffffff, 15)],
            (_, SnakeColour::Green) => [(0x6ee65f, 10), (0x3cb043, 2), (0xd2ffa8, 15)],
            (_, SnakeColour::Red) => [(0xff5a5f, 9), (0xd43a48, 1), (0xffbcb4, 15)],
            (_, SnakeColour::Blue) => [(0x5cacff, 12), (0x3884e4, 6), (0xc4e4ff, 15)],
            (_, SnakeColour::Black) if by_day => [(0x0a0a0c, 8), (0x0a0a0c, 8), (0x1c1440, 7)],
            (_, SnakeColour::Black) => [(0x90909c, 8), (0xb8b8c0, 7), (0xdcdce4, 15)],
            (_, SnakeColour::Pink) => [(0xff87c8, 13), (0xd45ca4, 5), (0xffd7f0, 15)],
            (_, SnakeColour::White) => [(0xe4e4da, 7), (0xa4a49c, 8), (0xffffff, 15)],
        };
        let [body, band, head] = paints.map(|(rgb, basic)| paint(rgb, basic));
        Self { body, band, head, coat: None }
    }

    pub(super) fn of_boss(boss: Boss) -> Self {
        let paints = match boss {
            Boss::OldMason => [(0xd98a52, 3), (0xb4663a, 1), (0xffe0a8, 11)],
            Boss::Inkfin => [(0xb07cff, 13), (0x8a56e0, 5), (0xf3c9ff, 15)],
            Boss::Lodestar => [(0x4fe6ee, 14), (0x2aa4d6, 6), (0xffe066, 11)],
            Boss::RedBoy => [(0xff4a36, 9), (0xff8a1f, 3), (0xffe066, 11)],
            Boss::LadyWhite => [(0xffffff, 15), (0x8fe3cf, 14), (0xff9fc4, 13)],
            Boss::DragonKing => [(0xffc62e, 11), (0xe8502b, 9), (0xfff6e0, 15)],
        };
        let [body, band, head] = paints.map(|(rgb, basic)| paint(rgb, basic));
        Self { body, band, head, coat: None }
    }
}

fn food_paint(theme: Theme, colour: FoodColour, by_day: bool) -> Paint {
    match (theme, colour) {
        (Theme::Lcd, _) => paint(0x68725c, 8),
        (Theme::Contrast, _) => paint(0xffff00, 11),
        (_, FoodColour::Orange) => paint(0xffa62b, 3).or_indexed(214),
        (_, FoodColour::Yellow) => paint(0xffee4a, 11),
        (_, FoodColour::Purple) if by_day => paint(0x500090, 13).or_indexed(54),
        (_, FoodColour::Purple) => paint(0xdc98ff, 13),
    }
}

/// Every colour of one frame.
pub(super) struct Palette {
    /// The theme to draw, which without colour may differ from the one chosen.
    pub(super) theme: Theme,
    pub(super) depth: Depth,
    pub(super) scheme: &'static Scheme,
    pub(super) text: Style,
    pub(super) quiet: Style,
    pub(super) accent: Style,
    pub(super) warning: Style,
    pub(super) notice: Style,
    pub(super) selected: Style,
    pub(super) paper: Paint,
    pub(super) panel: Color,
    /// Under a large choice.
    pub(super) slab: Color,
    pub(super) land: Landscape,
    /// The two shades of the chequer.
    pub(super) ground: [Paint; 2],
    pub(super) brick: Material,
    pub(super) grid: Paint,
    pub(super) ghost: Paint,
    pub(super) food: Paint,
    /// The food's second colour, as of a leaf.
    pub(super) garnish: Paint,
    seats: usize,
    pub(super) snakes: [SnakePaints; limits::SNAKES],
}

impl Palette {
    pub(super) fn new(view: &View, depth: Depth) -> Self {
        let looks = view.scene.iter().flat_map(|scene| scene.looks());
        let colours: Vec<SnakeColour> = looks.map(|look| look.colour).collect();
        let mut palette = Self::of(view.look, &colours, depth);
        let boss = view.scene.as_ref().and_then(|scene| scene.field.rules().boss);
        if let Some(boss) = boss.filter(|_| palette.theme != Theme::Lcd) {
            palette.snakes[Boss::SEAT] = SnakePaints::of_boss(boss);
        }
        let is_zen =
            view.scene.as_ref().is_some_and(|scene| scene.field.rules().twists.has(Twist::Zen));
        if is_zen && palette.theme == Theme::Garden {
            let land = &mut palette.land;
            [land.border, land.wall, land.second, palette.brick] = [CUSHION; 4];
            land.exception = None;
        }
        palette
    }

    /// `colours` has those of the snakes in play, if there are any.
    pub(super) fn of(look: Look, colours: &[SnakeColour], depth: Depth) -> Self {
        let theme = match (look.theme, depth) {
            (Theme::Ascii | Theme::Blocks, _) => look.theme,
            // Without colour, only letters can tell several snakes apart.
            (_, Depth::None) if colours.len() > 1 => Theme::Blocks,
            (Theme::Lcd, Depth::None) => Theme::Contrast,
            _ => look.theme,
        };
        // `ascii` keeps the terminal's own colours.
        let depth = if theme == Theme::Ascii { Depth::None } else { depth };
        let colour_of = |seat: usize| match colours.get(seat) {
            Some(&colour) => colour,
            None if seat == 0 => look.snake_colour,
            None => SnakeColour::ALL[seat],
        };
        let outfit = Look { theme, ..look }.worn();
        // A black snake needs a lighter ground. Among others, or in 16 colours, it turns grey.
        let by_day = theme == Theme::Garden
            && outfit.skin.is_none()
            && colour_of(0) == SnakeColour::Black
            && colours.len() <= 1
            && matches!(depth, Depth::Indexed | Depth::True);
        let (scheme, mut land) = match theme {
            Theme::Lcd => (&LCD, Landscape::bare(paint(0xc9d4b4, 15), paint(0x4c5544, 7))),
            Theme::Contrast => (&CONTRAST, Landscape::bare(BLACK, paint(0x767676, 8))),
            Theme::Garden | Theme::Blocks | Theme::Ascii => (&SCENIC, Landscape::of(look.scenery)),
        };
        let (paper, panel) = match theme {
            Theme::Lcd => (paint(0xb4bf9f, 7), paint(0xd6dfc4, 15)),
            Theme::Contrast => (BLACK, BLACK),
            _ => (land.ground.mixed(BLACK, 60), land.ground.mixed(paint(0x202224, 0), 65)),
        };
        let (mut food, mut garnish) = (food_paint(theme, look.food_colour, by_day), scheme.leaf);
        if let Some(snack) = outfit.snack {
            (land.dish, food, garnish) = outfits::snack(snack);
        }
        let ground = if by_day { land.ground_by_day } else { land.ground };
        let style = |ink: Paint, on: Paint| Style::reset().fg(ink.at(depth)).bg(on.at(depth));
        let faint = |percent| ground.mixed(scheme.text, percent).or_basic(8);
        Self {
            theme,
            depth,
            scheme,
            text: style(scheme.text, paper),
            quiet: style(scheme.quiet, paper).add_modifier(depth.faintness()),
            accent: style(scheme.accent, paper).add_modifier(Modifier::BOLD),
            warning: style(scheme.warning, paper),
            notice: style(panel, scheme.accent),
            selected: style(panel, scheme.selection),
            paper,
            panel: panel.at(depth),
            slab: panel.mixed(scheme.text, 8).at(depth),
            land,
            ground: [ground, ground.tinted(WHITE, land.chequer)],
            brick: if theme == Theme::Garden { BRICK } else { land.wall },
            grid: faint(24),
            ghost: faint(36),
            food,
            garnish,
            seats: colours.len().max(1),
            snakes: std::array::from_fn(|seat| {
                let plain = || SnakePaints::new(theme, colour_of(seat), seat, by_day);
                outfit.skin.filter(|_| seat == 0).map_or_else(plain, outfits::skin)
            }),
        }
    }

    /// A snake of that colour, whether or not one is in play.
    pub(super) fn snake_in(&self, colour: SnakeColour) -> SnakePaints {
        SnakePaints::new(self.theme, colour, 1, false)
    }

    pub(super) fn material(&self, wall: Wall) -> &Material {
        match wall {
            Wall::Border => &self.land.border,
            Wall::First => &self.land.wall,
            Wall::Second(piece) => match &self.land.exception {
                Some((its_piece, material)) if *its_piece == piece => material,
                _ => &self.land.second,
            },
            Wall::Brick => &self.brick,
        }
    }

    /// With few colours a wall could pass for a snake. Then it is shaded, which no snake is.
    pub(super) fn shades(&self, material: &Material) -> bool {
        let is_like = |snake: &SnakePaints| {
            let coat = snake.coat.iter().flat_map(|coat| coat.rhythm);
            coat.chain([&snake.body]).any(|paint| paint.has_basic_hue_of(material.outline()))
        };
        match self.depth {
            Depth::None => true,
            Depth::Sixteen => {
                self.theme == Theme::Garden && self.snakes.iter().take(self.seats).any(is_like)
            }
            Depth::Indexed | Depth::True => false,
        }
    }

    /// The one colour that stands for a shape.
    pub(super) fn paint_of(&self, shape: Shape) -> Paint {
        match shape {
            Shape::Floor => self.ground[0],
            Shape::Wall(wall) => self.material(wall).outline(),
            Shape::Gap => self.scheme.gap,
            Shape::Portal { group, .. } | Shape::Exit { group } => self.portal(group),
            Shape::Food | Shape::Moth | Shape::Wake(_) => self.food,
            Shape::Unripe(_) | Shape::Gate { is_open: false } => self.scheme.skin,
            Shape::Gate { is_open: true } => self.scheme.selection,
            Shape::Skin { is_cracked: false } => self.scheme.skin,
            Shape::Skin { is_cracked: true } => self.scheme.skin.tinted(self.ground[0], 35),
            Shape::Cracker(_) => self.scheme.danger,
            Shape::Fitting(fitting) => self.fitting(fitting),
            Shape::Threat => self.scheme.warning,
            Shape::Bang => self.scheme.accent,
            Shape::Dark => self.scheme.night,
            Shape::Poison => self.scheme.poison,
            Shape::Bonus(_) => self.scheme.bonus,
            Shape::Ghost | Shape::Hint => self.ghost,
            Shape::Body { seat, .. } | Shape::Tail { seat, .. } | Shape::Hollow { seat } => {
                self.snakes[seat].body
            }
            Shape::Head { seat, .. } | Shape::Marked(seat) => self.snakes[seat].head,
            Shape::Crash | Shape::Problem => self.scheme.danger,
        }
    }

    fn fitting(&self, fitting: Fitting) -> Paint {
        match fitting {
            _ if self.theme == Theme::Lcd => self.scheme.text,
            Fitting::Key(pair) | Fitting::Lock(pair) => KEYS[usize::from(pair) % KEYS.len()],
            Fitting::Crate | Fitting::Mark => paint(0xdda15e, 3),
            Fitting::Current(_) => paint(0x6fd0ff, 14),
            Fitting::Shield(_) => paint(0xc9d4e3, 7),
            Fitting::Inlet(_) => self.food,
        }
    }

    pub(super) fn portal(&self, group: u8) -> Paint {
        match self.theme {
            Theme::Lcd => paint(0x717b65, 6),
            _ => PORTALS[usize::from(group) % PORTALS.len()],
        }
    }

    /// Text that can be read on `paper`.
    pub(super) fn style_on(&self, paper: Paint) -> Style {
        Style::reset().fg(self.ink_on(paper).at(self.depth)).bg(paper.at(self.depth))
    }

    pub(super) fn ink_on(&self, paper: Paint) -> Paint {
        if paper.is_light() { BLACK } else { WHITE }
    }
}
