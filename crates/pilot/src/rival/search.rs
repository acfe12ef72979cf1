//! The hard rival: a search of the next few steps.
//!
//! All snakes move at once, but the search lets the others answer each move as if they had seen
//! it. A move that is good even then needs no luck.

use tanchi_rules::Direction;

use super::judge::{GAMBLE, Judge, WON, crash_on};
use super::position::{Moves, Position, Racer};
use crate::maze::Stride;

/// The most other snakes whose moves are searched. The rest are left where they are.
const FOES: usize = 3;
/// The cells that one choice may flood, over all the positions that it scores.
const WORK: i32 = 50_000;
/// With no other head within this many steps, one step ahead is far enough to look.
const CLOSE: u32 = 7;
const DEPTH: u32 = 4;

/// One choice of a move, by alpha-beta search to a growing depth.
pub(super) struct Search<'a> {
    judge: Judge<'a>,
    seat: usize,
    /// The seats whose moves are searched.
    foes: Vec<usize>,
    /// The positions that may still be scored.
    budget: i32,
}

/// One of the moves to choose from.
struct Candidate {
    next: Stride,
    /// See [`Judge::sure_trap`].
    trap: i32,
    score: i32,
}

/// The scores that still matter: below `low` we have a better move, above `high` the foes have.
#[derive(Clone, Copy)]
struct Window {
    low: i32,
    high: i32,
}

impl<'a> Search<'a> {
    pub(super) fn new(judge: Judge<'a>, seat: usize) -> Self {
        let budget = WORK / judge.maze.area() as i32;
        Self { judge, seat, foes: Vec::new(), budget }
    }

    /// The best move and its score, or `None` if every move crashes.
    pub(super) fn best_move(mut self, position: &Position, me: &Racer) -> Option<(Direction, i32)> {
        let gaps = self.gaps(position, me);
        let options = position.options(self.judge.maze, me);
        let candidate =
            |next| Candidate { next, trap: self.judge.sure_trap(position, me, next), score: 0 };
        let mut ranking: Vec<Candidate> = options.map(candidate).collect();
        let is_close = gaps.first().is_some_and(|&(gap, _)| gap <= CLOSE);
        for depth in 1..=DEPTH {
            let within_reach = gaps.iter().take_while(|&&(gap, _)| gap <= 2 * depth + 1);
            self.foes = within_reach.map(|&(_, seat)| seat).take(FOES).collect();
            let Some(deeper) = self.rank(position, &ranking, depth) else { break };
            ranking = deeper;
            if !is_close {
                break;
            }
        }
        ranking.first().map(|best| (best.next.way, best.score))
    }

    /// The steps from our head to each other's, and its seat, nearest first.
    fn gaps(&mut self, position: &Position, me: &Racer) -> Vec<(u32, usize)> {
        let Judge { maze, territory, .. } = &mut self.judge;
        territory.flood(maze, position, &[me]);
        let gap = |other: &Racer| {
            let ahead = maze.moves(other.body.head());
            let steps = ahead.filter_map(|next| territory.arrival(me.seat, next.spot)).min()?;
            Some((steps + 1, other.seat))
        };
        let others = position.racers.iter().filter(|other| other.seat != me.seat);
        let mut gaps: Vec<(u32, usize)> = others.filter_map(gap).collect();
        gaps.sort_unstable();
        gaps
    }

    /// The moves of `ranking` scored afresh, best first; `None` if the budget ran out.
    fn rank(
        &mut self,
        position: &Position,
        ranking: &[Candidate],
        depth: u32,
    ) -> Option<Vec<Candidate>> {
        let mut best = i32::MIN;
        let mut scored = Vec::with_capacity(ranking.len());
        for &Candidate { next, trap, .. } in ranking {
            let window = Window { low: best + trap, high: i32::MAX };
            let score = self.after_our(next, position, depth, window)? - trap;
            best = best.max(score);
            scored.push(Candidate { next, trap, score });
        }
        scored.sort_by_key(|candidate| std::cmp::Reverse(candidate.score));
        Some(scored)
    }

    /// The score of our best move.
    fn ours(
        &mut self,
        position: &Position,
        me: &Racer,
        depth: u32,
        mut window: Window,
    ) -> Option<i32> {
        let maze = self.judge.maze;
        let can_gamble = maze.gambles(me.body.head()).next().is_some();
        let mut best = if can_gamble { GAMBLE } else { crash_on(me.steps + 1) };
        for next in position.options(maze, me) {
            window.low = window.low.max(best);
            if best >= window.high {
                break;
            }
            best = best.max(self.after_our(next, position, depth, window)?);
        }
        Some(best)
    }

    fn after_our(
        &mut self,
        next: Stride,
        position: &Position,
        depth: u32,
        window: Window,
    ) -> Option<i32> {
        let mut moves = Moves::default();
        moves[self.seat] = Some(next);
        self.theirs(position, moves, 0, depth, window)
    }

    /// The score of the worst that the foes can do, from the one at `place` in their list on.
    fn theirs(
        &mut self,
        position: &Position,
        mut moves: Moves,
        place: usize,
        depth: u32,
        mut window: Window,
    ) -> Option<i32> {
        let Some(&seat) = self.foes.get(place) else {
            return self.step(position, &moves, depth, window);
        };
        let mut worst = i32::MAX;
        for answer in self.answers(position, seat) {
            moves[seat] = answer;
            worst = worst.min(self.theirs(position, moves, place + 1, depth, window)?);
            window.high = window.high.min(worst);
            if worst <= window.low {
                break;
            }
        }
        Some(worst)
    }

    /// The moves to try for a foe: always at least one.
    fn answers(&self, position: &Position, seat: usize) -> Vec<Option<Stride>> {
        let maze = self.judge.maze;
        let Some(foe) = position.racer(seat) else { return vec![None] };
        let mut answers: Vec<_> = position.options(maze, foe).map(Some).collect();
        if answers.is_empty() {
            // It crashes where it stands, unless a random portal saves it.
            let head = foe.body.head();
            answers.push(maze.gambles(head).next().is_none().then_some(head));
        }
        answers
    }

    /// The score after every snake has moved.
    fn step(
        &mut self,
        position: &Position,
        moves: &Moves,
        depth: u32,
        window: Window,
    ) -> Option<i32> {
        let after = position.after(self.judge.maze, moves);
        let Some(me) = after.racer(self.seat) else {
            let steps = position.racer(self.seat).map_or(0, |me| me.steps);
            return Some(crash_on(steps + 1));
        };
        if after.racers.len() == 1 && position.racers.len() > 1 {
            return Some(WON - me.steps as i32);
        }
        if me.steps < depth.min(self.judge.steps_left) {
            return self.ours(&after, me, depth, window);
        }
        self.budget -= 1;
        // One step ahead is always searched in full, so that there is a move to make.
        (self.budget >= 0 || depth == 1).then(|| self.judge.score(&after, me))
    }
}
