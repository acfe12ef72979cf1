//! The colours of each theme.

use ratatui_core::style::{Color, Modifier, Style};
use tanchi_app::{FoodColour, SnakeColour, Theme, View};
use tanchi_rules::{Twist, limits};

use super::colour::{Depth, Paint};

/// A snake's body, its other shade, and its head.
type SnakePaints = [Paint; 3];

struct Scheme {
    text: Paint,
    quiet: Paint,
    accent: Paint,
    paper: Paint,
    panel: Paint,
    /// The two shades of the chequer, then the grid.
    field: [Paint; 3],
    wall: Paint,
    /// A border that can be crossed.
    gap: Paint,
    ghost: Paint,
    danger: Paint,
    poison: Paint,
    bonus: Paint,
}

const BLACK: Paint = Paint(0x000000, 0);
const WHITE: Paint = Paint(0xffffff, 15);

const GARDEN: Scheme = Scheme {
    text: Paint(0xe4eddf, 7),
    quiet: Paint(0x8fa394, 8),
    accent: Paint(0xffd75f, 11),
    paper: Paint(0x101813, 0),
    panel: Paint(0x1d2620, 0),
    field: [Paint(0x1b3524, 0), Paint(0x1f3b29, 0), Paint(0x3c6148, 8)],
    wall: Paint(0x94734f, 7),
    gap: Paint(0x24566b, 4),
    ghost: Paint(0x587a6c, 8),
    danger: Paint(0xff2d2d, 9),
    poison: Paint(0x00d7d7, 14),
    bonus: Paint(0xffffff, 15),
};

/// A black snake needs a lighter lawn, and that needs darker walls.
const GARDEN_BY_DAY: Scheme = Scheme {
    field: [Paint(0x5f875f, 8), Paint(0x658d65, 8), Paint(0x87af87, 7)],
    wall: Paint(0x5a4030, 7),
    ghost: Paint(0x46634a, 4),
    ..GARDEN
};

const LCD: Scheme = Scheme {
    text: Paint(0x262b22, 0),
    quiet: Paint(0x59634f, 0),
    accent: Paint(0x000000, 0),
    paper: Paint(0xb4bf9f, 7),
    panel: Paint(0xd6dfc4, 15),
    field: [Paint(0xc9d4b4, 15), Paint(0xc9d4b4, 15), Paint(0xaab596, 7)],
    wall: Paint(0x4c5544, 8),
    gap: Paint(0xa3ae8e, 7),
    ghost: Paint(0xaab596, 7),
    danger: Paint(0x000000, 1),
    poison: Paint(0x11140f, 1),
    bonus: Paint(0x11140f, 4),
};

const CONTRAST: Scheme = Scheme {
    text: WHITE,
    quiet: Paint(0xc6c6c6, 7),
    accent: Paint(0xffff00, 11),
    paper: BLACK,
    panel: BLACK,
    field: [BLACK, BLACK, Paint(0x4e4e4e, 8)],
    wall: Paint(0x767676, 8),
    gap: Paint(0x262626, 4),
    ghost: Paint(0x444444, 4),
    danger: Paint(0xff5f00, 9),
    poison: Paint(0xd70000, 1),
    bonus: WHITE,
};

const PORTALS: [Paint; 5] = [
    Paint(0xff80ab, 13),
    Paint(0x9a8cff, 12),
    Paint(0xd7d75f, 3),
    Paint(0x4fc3f7, 6),
    Paint(0xd0d0d0, 7),
];

fn snake_paints(
    theme: Theme,
    colour: SnakeColour,
    seat: usize,
    on_light_lawn: bool,
) -> SnakePaints {
    match (theme, colour) {
        (Theme::Lcd, _) if seat == 0 => {
            [Paint(0x3a4034, 0), Paint(0x3a4034, 0), Paint(0x0c0e0a, 4)]
        }
        (Theme::Lcd, _) => [Paint(0x646d59, 8), Paint(0x646d59, 8), Paint(0x3a4034, 0)],
        (Theme::Contrast, _) if seat == 0 => [Paint(0x00afff, 14), Paint(0x00afff, 14), WHITE],
        (_, SnakeColour::Green) => [Paint(0x5fd75f, 2), Paint(0x52c455, 2), Paint(0xc4ffa0, 10)],
        (_, SnakeColour::Red) => [Paint(0xe8484e, 1), Paint(0xd63c44, 1), Paint(0xffafa8, 9)],
        (_, SnakeColour::Blue) => [Paint(0x4a97ff, 12), Paint(0x3f87ec, 12), Paint(0xb4dcff, 14)],
        (_, SnakeColour::Black) if on_light_lawn => {
            [Paint(0x0a0a0c, 0), Paint(0x17171b, 0), Paint(0x2a1f8a, 4)]
        }
        (_, SnakeColour::Black) => [Paint(0x767680, 8), Paint(0x6a6a74, 8), Paint(0xb2b2bc, 7)],
        (_, SnakeColour::Pink) => [Paint(0xff87c8, 5), Paint(0xf07aba, 5), Paint(0xffd7f0, 13)],
        (_, SnakeColour::White) => [Paint(0xdadad0, 7), Paint(0xcacac0, 7), WHITE],
    }
}

fn food_paint(theme: Theme, colour: FoodColour, on_light_lawn: bool) -> Paint {
    match (theme, colour) {
        (Theme::Lcd, _) => Paint(0x717b65, 8),
        (Theme::Contrast, _) => Paint(0xffff00, 11),
        (_, FoodColour::Orange) => Paint(0xffa62b, 3),
        (_, FoodColour::Yellow) => Paint(0xffee4a, 11),
        (_, FoodColour::Purple) if on_light_lawn => Paint(0x7b00d7, 13),
        (_, FoodColour::Purple) => Paint(0xd18cff, 13),
    }
}

/// Every colour of one frame.
pub(super) struct Palette {
    /// The theme to draw, which without colour is one made of characters.
    pub(super) theme: Theme,
    pub(super) text: Style,
    pub(super) quiet: Style,
    pub(super) accent: Style,
    pub(super) warning: Style,
    pub(super) notice: Style,
    pub(super) selected: Style,
    pub(super) panel: Color,
    pub(super) field: [Color; 2],
    pub(super) grid: Color,
    pub(super) wall: Color,
    pub(super) gap: Color,
    pub(super) ghost: Color,
    pub(super) danger: Color,
    pub(super) poison: Color,
    pub(super) bonus: Color,
    pub(super) food: Color,
    pub(super) dark: Color,
    pub(super) light: Color,
    pub(super) portals: [Color; PORTALS.len()],
    pub(super) snakes: [SnakeColours; limits::SNAKES],
}

#[derive(Clone, Copy)]
pub(super) struct SnakeColours {
    pub(super) body: [Color; 2],
    /// Between the body and the floor, so that it can't be taken for a head.
    pub(super) stripe: Color,
    pub(super) head: Color,
    pub(super) eyes: Color,
}

impl Palette {
    pub(super) fn new(view: &View, depth: Depth) -> Self {
        let theme = if depth == Depth::None && view.look.theme != Theme::Ascii {
            Theme::Blocks
        } else {
            view.look.theme
        };
        // `ascii` keeps the terminal's own colours.
        let depth = if theme == Theme::Ascii { Depth::None } else { depth };
        let looks = view.scene.as_ref().map_or(&[][..], |scene| &scene.snakes);
        let colour_of =
            |seat: usize| looks.get(seat).map_or(SnakeColour::ALL[seat], |look| look.colour);
        let first = looks.first().map_or(view.look.snake_colour, |look| look.colour);
        let by_day = theme == Theme::Garden && first == SnakeColour::Black && looks.len() <= 1;
        let scheme = match theme {
            Theme::Lcd => &LCD,
            Theme::Contrast => &CONTRAST,
            _ if by_day => &GARDEN_BY_DAY,
            _ => &GARDEN,
        };
        let colour = |paint: Paint| match depth {
            // Of 256 colours, the nearest to the lawn and its fence are a grey and a mauve.
            Depth::Indexed if paint.0 == GARDEN.field[0].0 => Color::Indexed(22),
            Depth::Indexed if paint.0 == GARDEN.wall.0 => Color::Indexed(137),
            _ => paint.at(depth),
        };
        let style = |ink, paper| Style::reset().fg(colour(ink)).bg(colour(paper));
        // Without colour, the same differences are made by weight.
        let or_else = |modifier| if depth == Depth::None { modifier } else { Modifier::empty() };
        let is_zen =
            view.scene.as_ref().is_some_and(|scene| scene.field.rules().twists.has(Twist::Zen));
        Self {
            theme,
            text: style(scheme.text, scheme.paper),
            quiet: style(scheme.quiet, scheme.paper).add_modifier(or_else(Modifier::DIM)),
            accent: style(scheme.accent, scheme.paper).add_modifier(Modifier::BOLD),
            warning: style(
                if theme == Theme::Lcd { scheme.danger } else { Paint(0xff875f, 9) },
                scheme.paper,
            ),
            notice: style(scheme.panel, scheme.accent).add_modifier(or_else(Modifier::REVERSED)),
            selected: style(
                scheme.panel,
                if theme == Theme::Garden { Paint(0x87d787, 10) } else { scheme.text },
            )
            .add_modifier(or_else(Modifier::REVERSED)),
            panel: colour(scheme.panel),
            field: [
                colour(scheme.field[0]),
                colour(if depth == Depth::True { scheme.field[1] } else { scheme.field[0] }),
            ],
            grid: colour(scheme.field[2]),
            // Under `zen` nothing hurts, and the walls look it.
            wall: colour(if is_zen && theme == Theme::Garden {
                Paint(0x8787af, 6)
            } else {
                scheme.wall
            }),
            gap: colour(scheme.gap),
            ghost: colour(scheme.ghost),
            danger: colour(scheme.danger),
            poison: colour(scheme.poison),
            bonus: colour(scheme.bonus),
            food: colour(food_paint(theme, view.look.food_colour, by_day)),
            dark: colour(BLACK),
            light: colour(WHITE),
            portals: PORTALS
                .map(|paint| colour(if theme == Theme::Lcd { Paint(0x87917a, 6) } else { paint })),
            snakes: std::array::from_fn(|seat| {
                let [body, shade, head] = snake_paints(
                    theme,
                    if seat == 0 { first } else { colour_of(seat) },
                    seat,
                    by_day,
                );
                let eyes = if head.0 >> 8 & 0xff > 0x80 { BLACK } else { WHITE };
                SnakeColours {
                    body: [colour(body), colour(shade)],
                    stripe: colour(body.halfway_to(scheme.field[2])),
                    head: colour(head),
                    eyes: colour(eyes),
                }
            }),
        }
    }
}
