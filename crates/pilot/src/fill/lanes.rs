//! A [`Pattern`] as tables, for the search to look things up in.

use tanchi_rules::Cell;

use super::pattern::Pattern;

/// A cell's place in the tables. They have a margin, so every cell has four neighbours there.
pub(super) type Spot = usize;

/// Stands for the missing exit or entry of a cell that has only one.
pub(super) const NOWHERE: Spot = 0;

/// How the cells of a board join up. The spare cell shares its twin's spot.
#[derive(Clone, Debug)]
pub(super) struct Lanes {
    pub(super) pattern: Pattern,
    stride: usize,
    /// Two cells with the same exits meet at a *junction*, which the first exit names.
    exits: Vec<[u32; 2]>,
    entries: Vec<[u32; 2]>,
    /// For each exit, the last two cells of the 2×2 roundabout that it starts, if it starts one.
    ring_ends: Vec<[[u32; 2]; 2]>,
    /// How many sides of the cell lie on the border.
    borders: Vec<u8>,
}

impl Lanes {
    pub(super) fn new(pattern: Pattern) -> Self {
        let size = pattern.size;
        let stride = usize::from(size.width) + 1;
        let spots = stride * (usize::from(size.height) + 2) + 1;
        let mut lanes = Self {
            pattern,
            stride,
            exits: vec![[0; 2]; spots],
            entries: vec![[0; 2]; spots],
            ring_ends: vec![[[0; 2]; 2]; spots],
            borders: vec![0; spots],
        };
        let spare = pattern.twins().map(|[_, spare]| spare);
        for cell in size.cells().filter(|&cell| Some(cell) != spare) {
            let spot = lanes.spot(cell);
            for next in pattern.exits(cell).filter(|&next| Some(next) != spare) {
                let next = lanes.spot(next);
                add_in_order(&mut lanes.exits[spot], next);
                add_in_order(&mut lanes.entries[next], spot);
            }
            lanes.borders[spot] = u8::from(cell.x == 0 || cell.x == size.width - 1)
                + u8::from(cell.y == 0 || cell.y == size.height - 1);
        }
        lanes.ring_ends = (0..spots).map(|spot| lanes.find_ring_ends(spot)).collect();
        lanes
    }

    fn find_ring_ends(&self, first: Spot) -> [[u32; 2]; 2] {
        self.exits(first).map(|second| {
            let thirds = self.exits(second).into_iter();
            let mut ends = thirds.flat_map(|third| self.exits(third).map(|last| [third, last]));
            let closing = ends.find(|&[_, last]| self.exits(last).contains(&first));
            closing.map_or([0; 2], |ends| ends.map(|spot| spot as u32))
        })
    }

    /// The length of a table with an entry for each spot.
    pub(super) fn spots(&self) -> usize {
        self.exits.len()
    }

    /// The length of a tour of the whole board.
    pub(super) fn area(&self) -> usize {
        self.pattern.size.area() & !1
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        let cell = match self.pattern.twins() {
            Some([corner, spare]) if cell == spare => corner,
            _ => cell,
        };
        (usize::from(cell.y) + 1) * self.stride + usize::from(cell.x) + 1
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new(((spot - 1) % self.stride) as u16, ((spot - 1) / self.stride - 1) as u16)
    }

    pub(super) fn exits(&self, spot: Spot) -> [Spot; 2] {
        widened(self.exits[spot])
    }

    pub(super) fn entries(&self, spot: Spot) -> [Spot; 2] {
        widened(self.entries[spot])
    }

    /// The exit from `spot` that is not `taken`.
    pub(super) fn other_exit(&self, spot: Spot, taken: Spot) -> Spot {
        let [first, second] = self.exits(spot);
        first + second - taken
    }

    /// The 2×2 roundabouts through `spot`, each starting there.
    pub(super) fn rings(&self, spot: Spot) -> impl Iterator<Item = [Spot; 4]> {
        let rings = self.exits(spot).into_iter().zip(self.ring_ends[spot]);
        rings
            .map(move |(second, [third, last])| [spot, second, third as Spot, last as Spot])
            .filter(|ring| ring[3] != NOWHERE)
    }

    /// The sum of `value` over the four spots beside `spot`, whichever way the lanes run.
    #[inline]
    pub(super) fn sum_beside(&self, spot: Spot, value: impl Fn(Spot) -> i32) -> i32 {
        value(spot - self.stride) + value(spot - 1) + value(spot + 1) + value(spot + self.stride)
    }

    pub(super) fn borders(&self, spot: Spot) -> u8 {
        self.borders[spot]
    }
}

/// Keeps a pair sorted with any gap last, so that equal sets are equal pairs.
fn add_in_order(pair: &mut [u32; 2], spot: Spot) {
    let (old, new) = (pair[0], spot as u32);
    *pair = if old == 0 { [new, 0] } else { [old.min(new), old.max(new)] };
}

/// The tables hold spots at half width, to fit in the processor's cache.
#[inline]
fn widened([first, second]: [u32; 2]) -> [Spot; 2] {
    [first as Spot, second as Spot]
}
