//! Finds a shortest solution of a puzzle, by trying every move on the real engine.
//!
//! The search is breadth first. It keeps only the move that led to each position, and plays a
//! position again from the start when its turn comes: a step costs far less than a stored game.

use std::collections::BTreeSet;

use tanchi_rules::{Direction, Game, Status};

/// The work of one slice, in steps of the engine.
const SLICE: usize = 30_000;
/// Copying and hashing a game takes as long as this many steps, and one more for so many cells.
const STEPS_A_COPY: usize = 16;
const CELLS_A_STEP: usize = 16;
/// A larger board than this is given fewer positions, in proportion.
const SMALL_BOARD: usize = 1024;

/// What a search came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No list of moves that wins is shorter.
    Solved(Vec<Direction>),
    /// Every position that can be reached has been tried.
    Hopeless,
    GaveUp {
        positions: usize,
    },
}

/// A position, as the move that made it from an earlier one.
#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    way: Direction,
}

/// A search that can be done a slice at a time, between frames.
pub struct Solver {
    start: Game,
    /// In the order found, and so by their distance. The first stands for the start.
    nodes: Vec<Node>,
    /// How many of them have had their moves tried.
    tried: usize,
    /// A tree, since a hash table stops to move everything whenever it grows.
    seen: BTreeSet<u64>,
    most_positions: usize,
    verdict: Option<Verdict>,
}

impl Solver {
    /// As many positions as a player will wait for.
    pub const POSITIONS: usize = 300_000;

    /// A search from a position of a [puzzle](tanchi_rules::Rules::is_puzzle).
    pub fn new(start: &Game, most_positions: usize) -> Self {
        let field = start.field();
        Self {
            start: start.clone(),
            nodes: vec![Node { parent: 0, way: field.snakes()[0].heading() }],
            tried: 0,
            seen: BTreeSet::from([field.position_hash()]),
            most_positions: most_positions / field.board().size().area().div_ceil(SMALL_BOARD),
            verdict: (field.status() == Status::Won).then(|| Verdict::Solved(Vec::new())),
        }
    }

    /// `None` until the search is over.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// How many positions it has looked at.
    pub fn positions(&self) -> usize {
        self.tried
    }

    /// Does a few milliseconds of work, whatever the board.
    pub fn advance(&mut self) -> Option<&Verdict> {
        let copy = STEPS_A_COPY + self.start.field().board().size().area() / CELLS_A_STEP;
        let mut work = 0;
        while self.verdict.is_none() && work < SLICE {
            if self.tried == self.nodes.len() {
                self.verdict = Some(Verdict::Hopeless);
            } else if self.tried >= self.most_positions {
                self.verdict = Some(Verdict::GaveUp { positions: self.tried });
            } else {
                let moves = self.moves_to(self.tried);
                work += moves.len() + 3 * copy;
                self.verdict = self.branch(moves).map(Verdict::Solved);
                self.tried += 1;
            }
        }
        self.verdict()
    }

    /// Does all the rest at once.
    pub fn finish(&mut self) -> Verdict {
        loop {
            if let Some(verdict) = self.advance() {
                return verdict.clone();
            }
        }
    }

    /// Tries each move from the position that `moves` lead to. Returns a solution, if one wins.
    fn branch(&mut self, mut moves: Vec<Direction>) -> Option<Vec<Direction>> {
        let mut game = self.start.clone();
        moves.iter().for_each(|&way| game.step(&[Some(way)]));
        for way in Direction::ALL {
            let Some(next) = game.after(way) else { continue };
            if next.field().status() == Status::Won {
                moves.push(way);
                return Some(moves);
            }
            if self.seen.insert(next.field().position_hash()) {
                self.nodes.push(Node { parent: self.tried as u32, way });
            }
        }
        None
    }

    fn moves_to(&self, mut place: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        while place > 0 {
            let Node { parent, way } = self.nodes[place];
            moves.push(way);
            place = parent as usize;
        }
        moves.reverse();
        moves
    }
}
