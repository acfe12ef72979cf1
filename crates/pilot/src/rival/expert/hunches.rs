//! Which move to try first. Alpha-beta search skips the most when the best move comes first.

use tanchi_rules::Direction;

use crate::maze::Spot;

const LINE_BITS: u32 = 16;

/// A hash of the moves that lead to a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Line(u64);

impl Line {
    pub(super) fn then(self, way: Direction) -> Self {
        // An odd number with well-mixed bits: 2⁶⁴ divided by the golden ratio.
        const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
        Self((self.0.rotate_left(23) ^ (way as u64 + 1)).wrapping_mul(MIXER))
    }

    fn slot(self) -> usize {
        (self.0 >> (u64::BITS - LINE_BITS)) as usize
    }
}

/// The moves that were best so far in one search. A wrong hunch costs only time.
#[derive(Clone)]
pub(super) struct Hunches {
    /// The best move at the end of a line. Two lines may share a slot.
    by_line: Vec<Option<Direction>>,
    /// For each cell, the latest best move from it: ours, and a foe's.
    by_cell: Vec<[Option<Direction>; 2]>,
}

impl Hunches {
    pub(super) fn new(area: usize) -> Self {
        Self { by_line: vec![None; 1 << LINE_BITS], by_cell: vec![[None; 2]; area] }
    }

    pub(super) fn note(&mut self, line: Line, head: Spot, is_foe: bool, best: Direction) {
        self.by_line[line.slot()] = Some(best);
        self.by_cell[head][usize::from(is_foe)] = Some(best);
    }

    /// The moves to try before the others, the likeliest last.
    pub(super) fn get(&self, line: Line, head: Spot, is_foe: bool) -> [Option<Direction>; 2] {
        [self.by_cell[head][usize::from(is_foe)], self.by_line[line.slot()]]
    }
}
