//! Who can get where first.

use tanchi_rules::limits;

use super::position::{Position, Racer};
use crate::maze::{Maze, Spot};

/// Set in a cell's entry once it is claimed, which closes it for good.
const CLAIMED: u32 = 1 << 31;
/// A claim holds the seat in this many low bits, and the step above them.
const SEAT_BITS: u32 = 3;
/// A flood stops once it holds this many cells, so that a huge board makes no frame late.
const SIGHT: usize = 6400;

/// A flood from several heads at once, which waits for nothing but passes where tails have left.
#[derive(Clone, Debug, Default)]
pub(super) struct Territory {
    /// For each cell, the step on which it opens, or the claim on it. One list for both keeps
    /// the flood, where a rival spends its time, to one look-up a neighbour.
    cells: Vec<u32>,
    /// For each seat, its head and then the cells that it claimed, nearest first.
    regions: [Vec<Spot>; limits::SNAKES],
    /// The step after which the flood was cut short, if it was.
    horizon: Option<u32>,
}

impl Territory {
    /// Shares the board out among `racers`. A tie goes to the one that comes first in the list.
    pub(super) fn flood(&mut self, maze: &Maze, position: &Position, racers: &[&Racer]) {
        maze.blank(&mut self.cells);
        for racer in &position.racers {
            racer.body.write_timetable(racer.steps, &mut self.cells);
        }
        for racer in racers {
            self.regions[racer.seat].clear();
            self.regions[racer.seat].push(racer.body.head().spot);
        }
        let mut spread_from = [0; limits::SNAKES];
        let mut step = 0;
        self.horizon = None;
        while racers.iter().any(|racer| spread_from[racer.seat] < self.regions[racer.seat].len()) {
            if spread_from.iter().sum::<usize>() >= SIGHT {
                self.horizon = Some(step);
                return;
            }
            step += 1;
            for &&Racer { seat, .. } in racers.iter().filter(|racer| racer.steps < step) {
                let region = &mut self.regions[seat];
                let frontier = spread_from[seat]..region.len();
                spread_from[seat] = frontier.end;
                for place in frontier {
                    for next in maze.neighbours(region[place]) {
                        if self.cells[next] <= step {
                            self.cells[next] = CLAIMED | step << SEAT_BITS | seat as u32;
                            region.push(next);
                        }
                    }
                }
            }
        }
    }

    /// The step on which `seat` gets to `spot`, if it is the first there.
    pub(super) fn arrival(&self, seat: usize, spot: Spot) -> Option<u32> {
        let claim = self.cells[spot].checked_sub(CLAIMED)?;
        (claim % (1 << SEAT_BITS) == seat as u32).then_some(claim >> SEAT_BITS)
    }

    /// Like [`Self::arrival`], but beyond the horizon it guesses that nothing is in the way.
    pub(super) fn likely_arrival(&self, maze: &Maze, racer: &Racer, spot: Spot) -> Option<u32> {
        let Some(horizon) = self.horizon.filter(|_| self.cells[spot] < CLAIMED) else {
            return self.arrival(racer.seat, spot);
        };
        let distance = maze.cell(racer.body.head().spot).distance(maze.cell(spot));
        Some((racer.steps + distance).max(horizon + 1))
    }

    /// How many cells `seat` gets to first.
    pub(super) fn size(&self, seat: usize) -> u32 {
        self.regions[seat].len() as u32 - 1
    }

    /// The cells that `racer` lacks to last until a body beside its region has moved away, or
    /// to hold its own length. 0 means that it has room.
    pub(super) fn shortfall(&self, maze: &Maze, racer: &Racer) -> u32 {
        let size = self.size(racer.seat);
        if size >= racer.body.length() {
            return 0;
        }
        let around = self.regions[racer.seat].iter().flat_map(|&spot| maze.neighbours(spot));
        let opening = around.map(|spot| self.cells[spot]).min().unwrap_or(CLAIMED);
        // No walk covers every cell of a region, so count on two in three.
        let wait = opening.saturating_sub(racer.steps);
        (wait + wait / 2).min(racer.body.length()).saturating_sub(size)
    }
}
