//! Things as squares of pixels. A pixel is one column wide and half a row high.

use ratatui_core::style::Color;
use tanchi_app::Pattern;
use tanchi_rules::{Cell, Direction};

use super::palette::Palette;
use super::picture::Shape;

/// One pixel of a cell that is `scale` pixels each way.
#[derive(Clone, Copy)]
pub(super) struct Pixel {
    pub(super) cell: Cell,
    pub(super) x: u16,
    pub(super) y: u16,
    pub(super) scale: u16,
}

impl Pixel {
    /// How many pixels lie between this one and the cell's edge on that side.
    fn gap_to(self, side: Direction) -> u16 {
        match side { Direction::Up => self.y, Direction::Right => self.scale - 1 - self.x, Direction::Down => self.scale - 1 - self.y, Direction::Left => self.x }
    }

    fn gap_to_edge(self) -> u16 {
        Direction::ALL.map(|side| self.gap_to(side)).into_iter().min().unwrap_or(0)
    }

    fn is_in_circle(self) -> bool {
        let offset = |at: u16| u32::from((2 * at + 1).abs_diff(self.scale)).pow(2);
        offset(self.x) + offset(self.y) <= u32::from(self.scale).pow(2)
    }

    fn is_on_diagonal(self) -> bool {
        self.x == self.y || self.x + self.y + 1 == self.scale
    }

    fn is_centre(self) -> bool {
        self.gap_to_edge() >= (self.scale - 1) / 2
    }

    fn parity(self) -> usize {
        usize::from((self.cell.x + self.cell.y) % 2)
    }

    /// A large snake leaves a seam on the right and below, wherever it doesn't go on that way, so
    /// that its coils can be told apart.
    fn is_seam(self, joins: [Option<Direction>; 2]) -> bool {
        let is_open = |side| self.gap_to(side) == 0 && !joins.contains(&Some(side));
        let is_corner = self.gap_to(Direction::Right) + self.gap_to(Direction::Down) == 0;
        self.scale >= 4 && (is_corner || is_open(Direction::Right) || is_open(Direction::Down))
    }

    fn is_eye(self, looking: Direction) -> bool {
        // The seam takes a pixel off two of the sides.
        let face = Self { scale: self.scale - u16::from(self.scale >= 4), ..self };
        let inset = u16::from(face.scale >= 5);
        let side = looking.clockwise();
        face.x < face.scale
            && face.y < face.scale
            && face.gap_to(looking) == inset
            && face.gap_to(side).min(face.gap_to(side.opposite())) == inset
    }

    fn is_patterned(self, pattern: Pattern) -> bool {
        match pattern {
            Pattern::Plain => false,
            Pattern::Stripes => self.x == self.y,
            Pattern::Dots => self.is_centre(),
            Pattern::Chevrons => self.is_on_diagonal() && 2 * self.y < self.scale,
            Pattern::Diamonds => self.is_on_diagonal(),
            Pattern::Line => self.y == self.scale / 2,
        }
    }
}

impl Palette {
    /// The one colour that stands for a thing.
    pub(super) fn colour_of(&self, thing: Shape, cell: Cell) -> Color {
        let parity = usize::from((cell.x + cell.y) % 2);
        match thing {
            Shape::Floor => self.field[parity],
            Shape::Wall | Shape::Brick => self.wall,
            Shape::Gap => self.gap,
            Shape::Portal { group, .. } | Shape::Exit { group } => {
                self.portals[usize::from(group) % self.portals.len()]
            }
            Shape::Food => self.food,
            Shape::Poison => self.poison,
            Shape::Bonus(_) => self.bonus,
            Shape::Ghost | Shape::Hint => self.ghost,
            Shape::Body { seat, .. } | Shape::Tail { seat, .. } => self.snakes[seat].body[parity],
            Shape::Head { seat, .. } => self.snakes[seat].head,
            Shape::Crash | Shape::Problem => self.danger,
        }
    }

    /// The ink and the paper of a thing's mark, on a cell two columns wide.
    pub(super) fn mark_colours(&self, thing: Shape, cell: Cell) -> (Color, Color) {
        let (own, floor) = (self.colour_of(thing, cell), self.colour_of(Shape::Floor, cell));
        match thing {
            Shape::Head { seat, .. } | Shape::Body { seat, .. } | Shape::Tail { seat, .. } => {
                (self.snakes[seat].eyes, own)
            }
            Shape::Hint => (self.food, floor),
            Shape::Exit { .. } | Shape::Problem => (own, floor),
            Shape::Crash => (self.light, own),
            _ => (floor, own),
        }
    }

    pub(super) fn pixel(&self, thing: Shape, pixel: Pixel, grid: bool) -> Color {
        let own = self.colour_of(thing, pixel.cell);
        let is_line = match pixel.scale {
            1 => pixel.parity() == 1,
            2 => false,
            _ => pixel.gap_to(Direction::Right) == 0 || pixel.gap_to(Direction::Down) == 0,
        };
        let floor = match (grid && is_line, pixel.scale) {
            (true, _) => self.grid,
            (false, 1) => self.field[0],
            (false, _) => self.field[pixel.parity()],
        };
        let own_if = |is_own: bool| if is_own { own } else { floor };
        match thing {
            Shape::Floor => floor,
            // A broken line, so that it can't be taken for a wall.
            Shape::Gap => own_if(pixel.parity() == 0),
            // With one pixel a cell, a pattern can only be a stripe every so many cells.
            Shape::Body { seat, .. } if pixel.scale == 1 && seat > 0 => {
                let is_stripe = usize::from(pixel.cell.x + pixel.cell.y) % (seat + 1) == 0;
                if is_stripe { self.snakes[seat].stripe } else { own }
            }
            Shape::Hint if pixel.scale == 1 => own_if(pixel.parity() == 0),
            _ if pixel.scale < 3 => own,
            Shape::Head { heading, .. } if pixel.is_seam([Some(heading.opposite()), None]) => floor,
            Shape::Head { seat, looking, .. } if pixel.is_eye(looking) => self.snakes[seat].eyes,
            Shape::Body { joins, .. } if pixel.is_seam(joins) => floor,
            Shape::Body { seat, pattern, .. } if pixel.is_patterned(pattern) => {
                self.snakes[seat].head
            }
            Shape::Tail { joins, .. } if pixel.is_seam([Some(joins), None]) => floor,
            Shape::Tail { seat, joins } if pixel.is_eye(joins.opposite()) => self.snakes[seat].head,
            // Three pixels are too few for a circle, so a glint does instead.
            Shape::Food if pixel.scale == 3 && pixel.x + pixel.y == 0 => self.light,
            Shape::Food => own_if(pixel.is_in_circle()),
            Shape::Portal { .. } => own_if(!pixel.is_centre()),
            Shape::Exit { .. } => own_if(pixel.gap_to_edge() == 0 && pixel.is_on_diagonal()),
            Shape::Poison | Shape::Problem => own_if(pixel.is_on_diagonal()),
            // It sinks away as its visit runs out.
            Shape::Bonus(tenths) => {
                own_if(9 * pixel.gap_to(Direction::Down) < u16::from(tenths) * pixel.scale)
            }
            Shape::Brick => own_if(pixel.y != pixel.scale / 2),
            Shape::Hint => {
                if pixel.is_centre() {
                    self.food
                } else {
                    floor
                }
            }
            Shape::Crash if pixel.is_on_diagonal() => self.light,
            _ => own,
        }
    }
}
