//! A round as it would stand after some steps.

use tanchi_rules::{Field, Gauge, limits};

use crate::body::Body;
use crate::knowledge::Appeal;
use crate::maze::{Maze, Spot, Stride};

/// About the length that poison or a blast costs.
pub(super) const INJURY_COST: i32 = 3;

/// One move a seat, or `None` for a snake that is left where it is.
pub(super) type Moves = [Option<Stride>; limits::SNAKES];

/// A living snake.
#[derive(Clone, Debug)]
pub(super) struct Racer {
    pub(super) seat: usize,
    pub(super) body: Body,
    /// The steps that it has made. A search leaves distant snakes where they are.
    pub(super) steps: u32,
    /// The step of its first meal.
    pub(super) ate_on: Option<u32>,
    /// The step on which it first took a key or pushed a crate.
    pub(super) ran_errand_on: Option<u32>,
    /// As it stood in the first position.
    pub(super) health: Option<Gauge>,
    injuries: i32,
}

impl Racer {
    /// Its length, as it would count at the step limit.
    pub(super) fn standing(&self) -> i32 {
        self.body.length() as i32 - INJURY_COST * self.injuries
    }

    /// The moves that it can make without a meal, if it has had none and needs one.
    pub(super) fn moves_to_live(&self) -> Option<u32> {
        let health = self.health.filter(|_| self.ate_on.is_none())?;
        Some(health.left.saturating_sub(self.steps))
    }
}

/// The snakes and the food. No new food falls here, since nobody knows where it would.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) racers: Vec<Racer>,
    pub(super) food: Vec<Spot>,
    /// The keys and the crates.
    pub(super) errands: Vec<Spot>,
}

impl Position {
    pub(super) fn new(field: &Field, maze: &Maze) -> Self {
        let living = (0..field.snakes().len()).filter(|&seat| field.snakes()[seat].is_alive());
        let racer = |seat| {
            let body = Body::new(field, seat, maze);
            let health = field.health(seat);
            Racer { seat, body, steps: 0, ate_on: None, ran_errand_on: None, health, injuries: 0 }
        };
        let spots = |cell| field.board().weave().images(cell).map(|it| maze.spot(it));
        let food = field.food().iter().copied().flat_map(spots).collect();
        let errands = field.things().filter(|&thing| Appeal::of(thing) == Appeal::Errand);
        let errands = errands.flat_map(|thing| spots(thing.cell())).collect();
        Self { racers: living.map(racer).collect(), food, errands }
    }

    /// What is worth heading for: the food, and whatever frees more.
    pub(super) fn goals(&self) -> impl Iterator<Item = Spot> {
        self.food.iter().chain(&self.errands).copied()
    }

    pub(super) fn racer(&self, seat: usize) -> Option<&Racer> {
        self.racers.iter().find(|racer| racer.seat == seat)
    }

    /// The moves that aren't sure to be fatal, straight on first.
    pub(super) fn options(&self, maze: &Maze, racer: &Racer) -> impl Iterator<Item = Stride> {
        let is_clear = |next: &Stride| {
            !maze.is_struck(next.spot, racer.steps + 1)
                && !self.racers.iter().any(|any| any.body.blocks(next.spot, false))
        };
        maze.moves(racer.body.head()).filter(is_clear)
    }

    /// Whether a snake at least as long could put its head on `spot` on the next step.
    pub(super) fn is_contested(&self, maze: &Maze, racer: &Racer, spot: Spot) -> bool {
        self.outmatching(racer).any(|other| self.options(maze, other).any(|next| next.spot == spot))
    }

    /// Whether `racer` dies by meeting another head.
    fn loses_meeting(&self, racer: &Racer, moves: &Moves) -> bool {
        let target = |seat: usize| moves[seat].map(|next| next.spot);
        self.outmatching(racer).any(|other| target(other.seat) == target(racer.seat))
    }

    /// Whether a move onto a hollow head is fatal all the same: the two snakes swap places, or it
    /// is the snake's own head, which stands for a crash.
    fn hits_hollow_head(&self, maze: &Maze, racer: &Racer, next: Stride, moves: &Moves) -> bool {
        let comes_here =
            |any: &Racer| moves[any.seat].is_some_and(|it| it.spot == racer.body.head().spot);
        maze.footprint.is_hollow(next.spot)
            && self.racers.iter().any(|any| any.body.head().spot == next.spot && comes_here(any))
    }

    /// The others that `racer` wouldn't survive a meeting with.
    fn outmatching(&self, racer: &Racer) -> impl Iterator<Item = &Racer> {
        let (seat, length) = (racer.seat, racer.body.length());
        self.racers.iter().filter(move |other| other.seat != seat && other.body.length() >= length)
    }

    /// The position after a move by `seat` alone.
    pub(super) fn after_only(&self, maze: &Maze, seat: usize, next: Stride) -> Self {
        self.after(maze, &std::array::from_fn(|any| (any == seat).then_some(next)))
    }

    /// The position one step on, without the snakes that die on it.
    pub(super) fn after(&self, maze: &Maze, moves: &Moves) -> Self {
        let eats = |seat: usize| moves[seat].is_some_and(|next| self.food.contains(&next.spot));
        // The tail of a snake that is left where it is can't be trusted while it faces food.
        let faces_food = |racer: &Racer| {
            maze.moves(racer.body.head()).any(|next| self.food.contains(&next.spot))
        };
        let grows = |racer: &Racer| {
            let may_eat =
                if moves[racer.seat].is_some() { eats(racer.seat) } else { faces_food(racer) };
            may_eat && racer.body.grows_at_once()
        };
        let moved = |racer: &Racer| {
            let Some(next) = moves[racer.seat] else { return Some(racer.clone()) };
            let crashes = self.racers.iter().any(|any| any.body.blocks(next.spot, grows(any)));
            let starves = racer.moves_to_live() == Some(1) && !eats(racer.seat);
            if crashes
                || starves
                || self.hits_hollow_head(maze, racer, next, moves)
                || maze.is_struck(next.spot, racer.steps + 1)
                || self.loses_meeting(racer, moves)
            {
                return None;
            }
            let mut racer = racer.clone();
            racer.body.advance(next, eats(racer.seat));
            racer.steps += 1;
            racer.ate_on = racer.ate_on.or(eats(racer.seat).then_some(racer.steps));
            let runs_errand = self.errands.contains(&next.spot);
            racer.ran_errand_on = racer.ran_errand_on.or(runs_errand.then_some(racer.steps));
            racer.injuries += i32::from(maze.hurts(next.spot));
            Some(racer)
        };
        let is_left = |spot: &Spot| !moves.iter().flatten().any(|next| next.spot == *spot);
        Self {
            racers: self.racers.iter().filter_map(moved).collect(),
            food: self.food.iter().copied().filter(is_left).collect(),
            errands: self.errands.iter().copied().filter(is_left).collect(),
        }
    }
}
