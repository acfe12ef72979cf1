//! A round on which steps can be made and taken back, with no copying of bodies.

use tanchi_rules::{Field, Rulebook, Tile, limits};

use super::runner::{Runner, State};
use crate::knowledge::Effect;
use crate::maze::{Maze, Spot, Stride};
use crate::rival::position::Position;

/// One move a seat. A living snake with `None` has nowhere to go, and crashes.
pub(super) type Moves = [Option<Stride>; limits::SNAKES];

/// The latest time that a snake came to a cell. It lies there until its tail has passed.
#[derive(Clone, Copy)]
struct Visit {
    seat: u8,
    /// The cell's place in that snake's trail.
    place: u32,
}

/// The snakes and the food. No new food falls here, since nobody knows where it would.
#[derive(Clone)]
pub(super) struct Model {
    pub(super) maze: Maze,
    /// One a seat, the dead ones too.
    pub(super) runners: Vec<Runner>,
    /// The steps made since the first position.
    pub(super) steps: u32,
    is_battlesnake: bool,
    flips: bool,
    max_length: u32,
    /// The food of the first position, and its errands.
    first_goals: Vec<Spot>,
    errands: Vec<Spot>,
    /// Under `mirror`, two opposite cells share one entry.
    visits: Vec<Option<Visit>>,
    /// Each snake's state before each step, and how long its trail was.
    history: Vec<(State, usize)>,
    /// For each cell that was added to a trail, the visit that it replaced.
    replaced: Vec<Option<Visit>>,
}

impl Model {
    pub(super) fn new(field: &Field, maze: &Maze) -> Self {
        let (rules, seats) = (field.rules(), 0..field.snakes().len());
        let Position { food, errands, .. } = Position::new(field, maze);
        let mut model = Self {
            maze: maze.clone(),
            runners: seats.clone().map(|seat| Runner::new(field, seat, maze)).collect(),
            steps: 0,
            is_battlesnake: rules.rulebook == Rulebook::Battlesnake,
            flips: Effect::Flips.is_in(rules),
            max_length: rules.max_length.unwrap_or(u32::MAX),
            first_goals: [&food[..], &errands].concat(),
            errands,
            visits: vec![None; maze.area()],
            history: Vec::new(),
            replaced: Vec::new(),
        };
        for seat in seats.filter(|&seat| field.snakes()[seat].is_alive()) {
            model.note_visits(seat, 0);
        }
        model
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &Runner> {
        self.runners.iter().filter(|runner| runner.state.is_alive)
    }

    /// The food and the errands that nobody has come to yet.
    pub(super) fn goals(&self) -> impl Iterator<Item = Spot> {
        self.first_goals.iter().copied().filter(|&spot| self.visit(spot).is_none())
    }

    fn visit(&self, spot: Spot) -> Option<Visit> {
        self.visits[self.maze.footprint.fold(spot)]
    }

    fn has_food(&self, spot: Spot) -> bool {
        self.maze.tile(spot) == Tile::Food && self.visit(spot).is_none()
    }

    /// A snake's moves that aren't sure to be fatal, straight on first. The dead have none.
    pub(super) fn options(&self, runner: &Runner) -> impl Iterator<Item = Stride> {
        self.ways_from(runner.head()).filter(|_| runner.state.is_alive)
    }

    /// The moves from `head` that would meet nothing on the next step.
    pub(super) fn ways_from(&self, head: Stride) -> impl Iterator<Item = Stride> {
        self.maze.moves(head).filter(|next| !self.is_deadly(next.spot))
    }

    /// Whether a head that came to `spot` on the next step would meet a body or a blast.
    fn is_deadly(&self, spot: Spot) -> bool {
        let stays = |Visit { seat, place }| self.runners[usize::from(seat)].will_cover(place);
        let is_solid = || !self.maze.footprint.is_hollow(spot);
        (self.visit(spot).is_some_and(stays) && is_solid())
            || self.maze.is_struck(spot, self.steps + 1)
    }

    /// Whether the snake in `seat` would die by meeting another head.
    pub(super) fn loses_meeting(&self, seat: usize, moves: &Moves) -> bool {
        let target = |runner: &Runner| moves[runner.seat].map(|next| next.spot);
        let this = &self.runners[seat];
        self.living().filter(|other| other.seat != seat).any(|other| {
            let swap =
                target(this) == Some(other.head().spot) && target(other) == Some(this.head().spot);
            swap || (target(this) == target(other) && this.length() <= other.length())
        })
    }

    /// Moves every living snake, as the engine would.
    pub(super) fn step(&mut self, moves: &Moves) {
        self.history.extend(self.runners.iter().map(|runner| (runner.state, runner.trail.len())));
        let seats = 0..self.runners.len();
        let mut eats = [false; limits::SNAKES];
        for seat in seats.clone() {
            eats[seat] = moves[seat].is_some_and(|next| self.has_food(next.spot));
            // Under Battlesnake's rules the starved leave first, and so block nobody.
            let runner = &mut self.runners[seat];
            runner.state.is_alive &= eats[seat] || !runner.is_starving() || !self.is_battlesnake;
        }
        let mut lives = [false; limits::SNAKES];
        for runner in self.living() {
            lives[runner.seat] = !self.loses_meeting(runner.seat, moves)
                && (eats[runner.seat] || !runner.is_starving());
        }
        // A meal holds the tail back for a step: this one by our rules, the next by Battlesnake's.
        if !self.is_battlesnake {
            seats
                .clone()
                .filter(|&seat| lives[seat] && eats[seat])
                .for_each(|seat| self.grow(seat));
        }
        for seat in seats.clone() {
            lives[seat] &= moves[seat].is_some_and(|next| !self.is_deadly(next.spot));
        }

        self.steps += 1;
        for seat in seats {
            self.runners[seat].state.is_alive = lives[seat];
            if let Some(next) = moves[seat].filter(|_| lives[seat]) {
                self.advance(seat, next, eats[seat]);
            }
        }
    }

    fn advance(&mut self, seat: usize, next: Stride, eats: bool) {
        let runner = &mut self.runners[seat];
        let first_new = runner.trail.len();
        runner.advance(next, self.maze.hurts(next.spot));
        if self.errands.contains(&next.spot) {
            runner.state.ran_errand_on.get_or_insert(self.steps);
        }
        if eats {
            runner.eat(self.steps);
            if self.flips {
                runner.flip();
            }
            if self.is_battlesnake {
                self.grow(seat);
            }
        }
        self.note_visits(seat, first_new);
    }

    fn grow(&mut self, seat: usize) {
        let runner = &mut self.runners[seat];
        runner.state.stacked += u32::from(runner.length() < self.max_length);
    }

    /// Notes the cells of a snake's trail from that place on.
    fn note_visits(&mut self, seat: usize, first: usize) {
        for (stride, place) in self.runners[seat].trail[first..].iter().zip(first as u32..) {
            let visit = &mut self.visits[self.maze.footprint.fold(stride.spot)];
            self.replaced.push(visit.replace(Visit { seat: seat as u8, place }));
        }
    }

    /// Takes back the latest step.
    pub(super) fn undo(&mut self) {
        self.steps -= 1;
        for runner in self.runners.iter_mut().rev() {
            let Some((state, end)) = self.history.pop() else { return };
            runner.state = state;
            for stride in runner.trail.drain(end..).rev() {
                self.visits[self.maze.footprint.fold(stride.spot)] = self.replaced.pop().flatten();
            }
        }
    }
}
