//! The expert rival: a deep search, on a model that is built for speed.

mod choice;
mod flood;
mod hunches;
mod judge;
mod model;
mod runner;
mod search;
#[cfg(test)]
mod tests;

use flood::Flood;
use judge::Judge;
use model::Model;
use runner::Runner;
use search::Foe;
pub(super) use search::Search;
use tanchi_rules::{Field, Snake};

use crate::maze::Maze;

/// The most cells that may be flooded for one move. Work is counted and never timed, so the move
/// is the same on any machine.
const WORK: u32 = 3_000_000;
/// In a game whose steps are shorter than this, the work is cut to match.
const UNHURRIED_MS: u32 = 100;
/// Once every player is out, the work is divided by this, so that the round can be skipped.
const UNWATCHED: u32 = 16;
/// With this many cells to share, and room for twice our length, there is little to fight over.
const OPEN_GROUND: u32 = 200;
/// On open ground, a foe this many steps away is as good as absent.
const FAR: u32 = 12;

/// A search for the move of the living snake in `seat`.
pub(super) fn search(field: &Field, maze: &Maze, seat: usize) -> Search {
    let model = Model::new(field, maze);
    let me = &model.runners[seat];
    let mut flood = Flood::new(maze);
    let foes = foes(&model, me, &mut flood);

    // A crowd shares the work, so that five rivals take no longer than one.
    let mut work = work(field) / foes.len().max(1) as u32;
    flood.spread(&model, seat, |_| true);
    if flood.claimed() >= OPEN_GROUND && flood.size(seat) >= 2 * me.length() {
        work /= foes.first().map_or(FAR, |nearest| nearest.gap.clamp(2, FAR)).pow(2);
    }
    Search::new(model, Judge::new(field, seat, flood), foes, work)
}

/// The work that a step of this game has time for.
fn work(field: &Field) -> u32 {
    let players = &field.snakes()[..field.rules().players];
    if !players.is_empty() && !players.iter().any(Snake::is_alive) {
        return WORK / UNWATCHED;
    }
    WORK / UNHURRIED_MS * field.step_ms().map_or(UNHURRIED_MS, |ms| ms.min(UNHURRIED_MS))
}

/// The other living snakes, nearest first.
fn foes(model: &Model, me: &Runner, flood: &mut Flood) -> Vec<Foe> {
    flood.spread(model, me.seat, |runner| runner.seat == me.seat);
    let foe = |other: &Runner| {
        let ahead = model.maze.moves(other.head()).filter_map(|next| flood.claim(next.spot));
        let gap = ahead.map(|claim| claim.steps + 1).min();
        Foe { gap: gap.unwrap_or(u32::MAX), seat: other.seat }
    };
    let mut foes: Vec<Foe> = model.living().filter(|it| it.seat != me.seat).map(foe).collect();
    foes.sort_unstable();
    foes
}
