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
    let (mut crates, mut marks) = (Vec::new(), Vec::new());
    for thing in field.things() {
        match thing {
            Thing::Crate(cell) => crates.push(cell),
            Thing::Mark(cell) => marks.push(cell),
            _ => {}
        }
    }
    let can_break = !field.rules().has_fixed_food();
    let yard = |home| Yard { board: field.board(), marks: &marks, home };
    crates.into_iter().flat_map(|home| yard(home).next_pushes(can_break)).collect()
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
struct Yard<'a> {
    board: &'a Board,
    marks: &'a [Cell],
    home: Cell,
}

impl Yard<'_> {
    fn next_pushes(&self, can_break: bool) -> Vec<Push> {
        let (board, cell) = (self.board, self.home);
        let push = |way| {
            let stand = self.stand(cell, way)?;
            let pushes_left = self.landing(cell, way).and_then(|next| self.pushes_to_a_mark(next));
            Some((Push { stand, way, cell, landing: board.crate_landing(cell, way) }, pushes_left))
        };
        let pushes = Vec::from_iter(Direction::ALL.into_iter().filter_map(push));
        let fewest = pushes.iter().filter_map(|&(_, left)| left).min();
        let is_useful = |&(push, left): &(Push, Option<u32>)| match fewest {
            Some(_) => left == fewest && push.landing.is_some(),
            None => can_break,
        };
        pushes.into_iter().filter(is_useful).map(|(push, _)| push).collect()
    }

    fn pushes_to_a_mark(&self, from: Cell) -> Option<u32> {
        let (mut seen, mut queue) = (HashSet::from([from]), VecDeque::from([(from, 0)]));
        while let Some((cell, pushes)) = queue.pop_front().filter(|_| seen.len() < SIGHT) {
            if self.marks.contains(&cell) {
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
