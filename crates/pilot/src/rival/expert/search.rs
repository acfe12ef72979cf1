//! Alpha-beta search to a growing depth, until the work runs out.
//!
//! All snakes move at once, but the search lets the foes answer each move as if they had seen it.
//! A move that is good even then needs no luck. The open choices are kept in a list, and not in
//! recursive calls, so that the search can stop for a frame and then go on.

use tanchi_rules::Direction;

use super::choice::{Choice, Window};
use super::hunches::{Hunches, Line};
use super::judge::{DECIDED, GUESS_STEPS, Judge};
use super::model::{Model, Moves};

const DEPTH: usize = 40;
/// The most other snakes whose moves are searched.
const FOES: usize = 3;
/// What moving one snake and taking it back costs, in flooded cells.
const MOVE_WORK: u32 = 12;
/// How many parts the work is done in.
const PARTS: u32 = 5;

/// Another snake, and the steps from our head to its.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Foe {
    pub(super) gap: u32,
    pub(super) seat: usize,
}

/// The search for one move.
#[derive(Clone)]
pub(in crate::rival) struct Search {
    model: Model,
    judge: Judge,
    hunches: Hunches,
    /// Nearest first.
    foes: Vec<Foe>,
    /// The seats whose moves are searched, ours first.
    movers: Vec<usize>,
    /// The choices that lead to the model's position, the first at the bottom.
    choices: Vec<Choice>,
    /// For each step ahead, the moves that are being tried.
    moves: [Moves; DEPTH],
    depth: u32,
    work: u32,
    spent: u32,
    best: Option<Direction>,
    /// The score of `best`.
    score: i32,
}

impl Search {
    pub(super) fn new(model: Model, judge: Judge, foes: Vec<Foe>, work: u32) -> Self {
        Self {
            hunches: Hunches::new(model.maze.area()),
            model,
            judge,
            foes,
            movers: Vec::new(),
            choices: Vec::new(),
            moves: [Moves::default(); DEPTH],
            depth: 0,
            work,
            spent: 0,
            best: None,
            score: 0,
        }
    }

    /// The best move so far, or `None` if every move crashes.
    pub(in crate::rival) fn best(&self) -> Option<Direction> {
        self.best
    }

    pub(in crate::rival) fn is_lost(&self) -> bool {
        self.score < -DECIDED
    }

    pub(in crate::rival) fn is_done(&self) -> bool {
        if !self.choices.is_empty() {
            // One step ahead is always searched in full, so that there is a move to make.
            return self.spent >= self.work && self.depth > 1;
        }
        // Each depth costs more than all before it, so one that starts late would not finish.
        self.spent > self.work / 2 || self.score.abs() > DECIDED || self.depth as usize == DEPTH
    }

    /// Does one part of the work.
    pub(in crate::rival) fn go_on(&mut self) {
        let pause = self.spent + self.work / PARTS;
        while self.spent <= pause && !self.is_done() {
            match self.choices.last() {
                None => self.deepen(),
                Some(choice) if choice.is_made() => {
                    let score = choice.best;
                    self.choices.pop();
                    self.weigh(score);
                }
                Some(_) => self.try_option(),
            }
        }
    }

    /// Starts again from the first position, to look one step further.
    fn deepen(&mut self) {
        self.depth += 1;
        let in_reach = self.foes.iter().filter(|foe| foe.gap <= 2 * self.depth).count();
        let searched = self.foes.iter().take(in_reach.clamp(1, FOES)).map(|foe| foe.seat);
        self.movers = std::iter::once(self.judge.seat).chain(searched).collect();
        self.open_step(Line::default(), Window::WHOLE);
        // If the work runs out, another move has taken its place only by beating it.
        if let Some(best) = self.best {
            self.choices[0].try_first(best);
        }
    }

    /// Opens the first choice of a step. The snakes that aren't searched just keep out of dead ends.
    fn open_step(&mut self, line: Line, window: Window) {
        let Self { model, movers, moves, .. } = self;
        for runner in model.runners.iter().filter(|runner| !movers.contains(&runner.seat)) {
            let options = model.options(runner);
            moves[model.steps as usize][runner.seat] =
                options.max_by_key(|&next| model.ways_from(next).count());
        }
        self.open_choice(0, line, window);
    }

    fn open_choice(&mut self, place: usize, line: Line, window: Window) {
        let runner = &self.model.runners[self.movers[place]];
        let mut choice = Choice::new(place, line, window, self.model.options(runner));
        for way in
            self.hunches.get(line, runner.head().spot, choice.is_foes()).into_iter().flatten()
        {
            choice.try_first(way);
        }
        self.choices.push(choice);
    }

    /// Tries the next option of the latest choice. The last snake to choose makes the step.
    fn try_option(&mut self) {
        let Some(choice @ &Choice { place, window, .. }) = self.choices.last() else { return };
        let line = choice.option().map_or(choice.line, |next| choice.line.then(next.way));
        let moves = &mut self.moves[self.model.steps as usize];
        moves[self.movers[place]] = choice.option();
        if place + 1 < self.movers.len() {
            return self.open_choice(place + 1, line, window);
        }
        self.model.step(moves);
        self.spent += MOVE_WORK * self.model.runners.len() as u32;
        if let Some(result) = self.judge.result(&self.model) {
            self.weigh(result);
        } else if self.model.steps < self.depth {
            self.open_step(line, window);
        } else {
            let estimate = self.judge.estimate(&self.model);
            self.spent += self.judge.flood.work();
            self.weigh(estimate);
        }
    }

    /// Hands the latest choice the score of the option that it was trying.
    fn weigh(&mut self, mut score: i32) {
        let Some(&Choice { place, line, .. }) = self.choices.last() else { return };
        if place + 1 == self.movers.len() {
            let has_crashed = !self.model.runners[self.judge.seat].state.is_alive;
            self.model.undo();
            if has_crashed && self.takes_a_guess() {
                score += GUESS_STEPS;
            }
        }
        let latest = self.choices.len() - 1;
        let choice = &mut self.choices[latest];
        let way = choice.option().map(|next| next.way);
        if !choice.weigh(score) {
            return;
        }
        if let Some(way) = way {
            let head = self.model.runners[self.movers[place]].head().spot;
            self.hunches.note(line, head, choice.is_foes(), way);
        }
        if latest == 0 {
            (self.best, self.score) = (way, score);
        }
    }

    /// Whether we lose a meeting on the step that is being tried, and had some other way to go.
    fn takes_a_guess(&self) -> bool {
        let Self { model, judge, moves, .. } = self;
        model.loses_meeting(judge.seat, &moves[model.steps as usize])
            && model.options(&model.runners[judge.seat]).count() > 1
    }
}
