//! Which way each crate should be pushed next.

use std::collections::{HashSet, VecDeque};

use tanchi_rules::{Ahead, Board, Cell, Direction, Field, Thing, Tile};

/// The most cells that a crate is tried on, in looking for its way to a mark.
const SIGHT: usize = 600;

/// A head on `stand` that moves that `way` pushes the crate on `cell`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Push {
    pub(crate) stand: Cell,
    pub(crate) way: Direction,
    pub(crate) cell: Cell,
    /// `None` if the crate would break.
    pub(crate) landing: Option<Cell>,
}

/// The pushes that bring a crate nearer to a mark. For a crate that has no way to one they are
/// all that there are, since it falls afresh once it is broken.
pub(crate) fn useful(field: &Field) -> Vec<Push> {
    let mark = |thing| if let Thing::Mark(cell) = thing { Some(cell) } else { None };
    let marks = Vec::from_iter(field.things().filter_map(mark));
    let can_break = !field.rules().has_fixed_food();
    yards(field).flat_map(|yard| yard.next_pushes(&marks, can_break)).collect()
}

/// Every push there is, where a crate that is blocked breaks.
pub(crate) fn harmless(field: &Field) -> impl Iterator<Item = Push> {
    yards(field).filter(|_| !field.rules().has_fixed_food()).flat_map(Yard::pushes)
}

fn yards(field: &Field) -> impl Iterator<Item = Yard<'_>> {
    field.things().filter_map(|thing| match thing {
        Thing::Crate(home) => Some(Yard { board: field.board(), home }),
        _ => None,
    })
}

/// A push that the snake in `seat` can make now. Where nothing else is safe, even a useless one
/// beats a crash.
pub(crate) fn any_at_hand(field: &Field, seat: usize) -> Option<Direction> {
    let (board, snake) = (field.board(), &field.snakes()[seat]);
    let meets_crate = |way| matches!(board.ahead(snake.head(), way), Ahead::Cell(next) if board.tile(next) == Tile::Crate);
    let ways = Direction::ALL.map(|way| snake.heading_after(Some(way)));
    ways.into_iter().find(|&way| meets_crate(way) && field.is_safe(seat, way))
}

/// The board as one crate finds it. Snakes move on, and so are in nobody's way.
#[derive(Clone, Copy)]
struct Yard<'a> {
    board: &'a Board,
    home: Cell,
}

impl Yard<'_> {
    fn pushes(self) -> impl Iterator<Item = Push> {
        Direction::ALL.into_iter().filter_map(move |way| {
            let (cell, landing) = (self.home, self.board.crate_landing(self.home, way));
            Some(Push { stand: self.stand(cell, way)?, way, cell, landing })
        })
    }

    fn next_pushes(self, marks: &[Cell], can_break: bool) -> Vec<Push> {
        let left_after = |way| self.pushes_to(marks, self.landing(self.home, way)?);
        let pushes = Vec::from_iter(self.pushes().map(|push| (push, left_after(push.way))));
        let fewest = pushes.iter().filter_map(|&(_, left)| left).min();
        let is_useful = |&(push, left): &(Push, Option<u32>)| match fewest {
            Some(_) => left == fewest && push.landing.is_some(),
            None => can_break,
        };
        pushes.into_iter().filter(is_useful).map(|(push, _)| push).collect()
    }

    fn pushes_to(&self, marks: &[Cell], from: Cell) -> Option<u32> {
        let (mut seen, mut queue) = (HashSet::from([from]), VecDeque::from([(from, 0)]));
        while let Some((cell, pushes)) = queue.pop_front().filter(|_| seen.len() < SIGHT) {
            if marks.contains(&cell) {
                return Some(pushes);
            }
            let ways = Direction::ALL.into_iter().filter(|&way| self.stand(cell, way).is_some());
            let landings = ways.filter_map(|way| self.landing(cell, way));
            queue.extend(landings.filter(|&next| seen.insert(next)).map(|next| (next, pushes + 1)));
        }
        None
    }

    /// Where a head must be to push a crate on `cell` that way.
    fn stand(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let Ahead::Cell(stand) = self.board.ahead(cell, way.opposite()) else { return None };
        let is_floor = stand == self.home || self.board.tile(stand).is_floor();
        let goes_that_way = self.board.current(stand).is_none_or(|only| only == way);
        (is_floor && goes_that_way && self.board.ahead(stand, way) == Ahead::Cell(cell))
            .then_some(stand)
    }

    fn landing(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let Ahead::Cell(next) = self.board.ahead(cell, way) else { return None };
        let is_bare = matches!(
            self.board.tile(next),
            Tile::Free | Tile::Marked | Tile::Body(_) | Tile::Hollow
        );
        ((is_bare || next == self.home) && self.board.current(next).is_none()).then_some(next)
    }
}
