//! Who can get where first. This is where the expert spends its time.

use std::cmp::Reverse;

use tanchi_rules::{Direction, limits};

use super::model::Model;
use super::runner::Runner;
use crate::maze::{Maze, Spot};

/// Set in a cell's entry once it is claimed, which closes it for good.
const CLAIMED: u32 = 1 << 31;
/// A claim holds the seat in this many low bits, and the step above them.
const SEAT_BITS: u32 = 3;
/// The entry of the cell that stands for every wall. No step is late enough to open it.
const WALL: u32 = CLAIMED - 1;
/// A flood stops once it holds this many cells, so that it is cheap on a huge board too.
const SIGHT: usize = 6400;

/// A flood from several heads at once, which enters a body's cells once the tail has left them.
#[derive(Clone)]
pub(super) struct Flood {
    /// Where the four moves from each cell lead. A crash leads to one extra cell, always closed,
    /// so that the inner loop has nothing to ask.
    links: Vec<[u32; 4]>,
    /// For each cell, the step on which it opens, or the claim on it.
    cells: Vec<u32>,
    /// The claimed cells, nearest first, in the first `claimed` places.
    queue: Vec<u32>,
    claimed: usize,
    sizes: [u32; limits::SNAKES],
    /// The step after which the flood was cut short, if it was.
    horizon: Option<u32>,
}

/// The seat that gets to a cell first, and in how many steps.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub(super) seat: usize,
    pub(super) steps: u32,
}

impl Claim {
    fn pack(self) -> u32 {
        CLAIMED | self.steps << SEAT_BITS | self.seat as u32
    }

    fn unpack(entry: u32) -> Self {
        Self { seat: entry as usize % (1 << SEAT_BITS), steps: (entry & !CLAIMED) >> SEAT_BITS }
    }
}

impl Flood {
    pub(super) fn new(maze: &Maze) -> Self {
        let area = maze.area();
        let links = |spot| Direction::ALL.map(|way| maze.next(spot, way).unwrap_or(area) as u32);
        let mut cells = vec![0; area + 1];
        cells[area] = WALL;
        Self {
            links: (0..area).map(links).collect(),
            cells,
            queue: vec![0; area + limits::SNAKES + 1],
            claimed: 0,
            sizes: Default::default(),
            horizon: None,
        }
    }

    /// Shares the board out among the snakes that `joins`. A tie goes to the longer snake, which
    /// would win the meeting, and between equals the one in seat `polite` gives way.
    pub(super) fn spread(&mut self, model: &Model, polite: usize, joins: impl Fn(&Runner) -> bool) {
        self.cells[..self.links.len()].fill(0);
        let footprint = model.maze.footprint;
        for runner in model.living() {
            for (step, stride) in (runner.state.stacked + 1..).zip(runner.body()) {
                if !footprint.is_hollow(stride.spot) {
                    footprint.mark(&mut self.cells, stride.spot, step);
                }
            }
            // A flood knows no headings, and would turn straight back through a hollow neck.
            if let [.., neck, _] = runner.body()
                && footprint.is_hollow(neck.spot)
            {
                self.cells[neck.spot] = 2;
            }
        }
        (self.claimed, self.sizes, self.horizon) = (0, Default::default(), None);

        let mut order: [usize; limits::SNAKES] = std::array::from_fn(|seat| seat);
        let order = &mut order[..model.runners.len()];
        order.sort_by_key(|&seat| (Reverse(model.runners[seat].length()), seat == polite));
        for runner in order.iter().map(|&seat| &model.runners[seat]) {
            if runner.state.is_alive && joins(runner) {
                self.spread_from(runner.head().spot, Claim { seat: runner.seat, steps: 1 });
            }
        }
        let mut done = 0;
        while done < self.claimed {
            let spot = self.queue[done] as Spot;
            let Claim { seat, steps } = Claim::unpack(self.cells[spot]);
            if done == SIGHT {
                self.horizon = Some(steps);
                return;
            }
            self.sizes[seat] += 1;
            self.spread_from(spot, Claim { seat, steps: steps + 1 });
            done += 1;
        }
    }

    /// Claims the open cells beside `spot`. It has no branch, since a processor can't guess
    /// which cells are open: each is written to the queue, and only an open one is kept.
    #[inline(always)]
    fn spread_from(&mut self, spot: Spot, claim: Claim) {
        let (cells, queue, mut claimed) = (&mut self.cells[..], &mut self.queue[..], self.claimed);
        for next in self.links[spot] {
            let entry = &mut cells[next as usize];
            let is_open = *entry <= claim.steps;
            *entry = std::hint::select_unpredictable(is_open, claim.pack(), *entry);
            queue[claimed] = next;
            claimed += usize::from(is_open);
        }
        self.claimed = claimed;
    }

    pub(super) fn claim(&self, spot: Spot) -> Option<Claim> {
        (self.cells[spot] >= CLAIMED).then(|| Claim::unpack(self.cells[spot]))
    }

    /// In how many steps `runner` gets to `spot`, if it is the first there. Beyond the horizon
    /// this guesses that nothing is in the way.
    pub(super) fn arrival(&self, maze: &Maze, runner: &Runner, spot: Spot) -> Option<u32> {
        if let Some(claim) = self.claim(spot) {
            return (claim.seat == runner.seat).then_some(claim.steps);
        }
        let horizon = self.horizon?;
        Some(maze.cell(runner.head().spot).distance(maze.cell(spot)).max(horizon + 1))
    }

    /// How many cells `seat` gets to first.
    pub(super) fn size(&self, seat: usize) -> u32 {
        self.sizes[seat]
    }

    /// How many cells were claimed in all.
    pub(super) fn claimed(&self) -> u32 {
        self.claimed as u32
    }

    /// What the latest flood cost, in cells. Clearing a cell is far cheaper than claiming it.
    pub(super) fn work(&self) -> u32 {
        (self.claimed + self.links.len() / 32) as u32
    }
}
