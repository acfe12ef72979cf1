//! What a twist's file provides: a [`Definition`], and the [`Hooks`] that the engine calls.

use std::fmt::Debug;

use dyn_clone::DynClone;

use crate::board::Board;
use crate::collisions::Move;
use crate::event::Event;
use crate::grid::Cell;
use crate::ground::Ground;
use crate::random::{Purpose, Random};
use crate::thing::{Thing, Tile};
use crate::twist::Twist;

/// What is known of a twist before any game.
pub(super) struct Definition {
    pub(super) suits_versus: bool,
    pub(super) opens_border: bool,
    pub(super) forgives_crashes: bool,
    /// How many times the usual food lies on the board.
    pub(super) food_factor: usize,
    /// Whether it puts new food down itself, in [`Hooks::guard`].
    pub(super) guards_food: bool,
    /// How many times a snake may have to cross the board for one meal.
    pub(super) walks_to_a_meal: u32,
    /// Changes how the empty board works, before anything is put on it.
    pub(super) shape_board: fn(&mut Board),
    /// Makes the twist's state for one round.
    pub(super) hooks: fn() -> Box<dyn Hooks>,
}

impl Definition {
    /// A twist that changes nothing. Each file states only how it differs from this.
    pub(super) const PLAIN: Self = Self {
        suits_versus: true,
        opens_border: false,
        forgives_crashes: false,
        food_factor: 1,
        guards_food: false,
        walks_to_a_meal: 1,
        shape_board: |_| {},
        hooks: || Box::new(NoHooks),
    };
}

/// A twist's state in one round, and what it does there. The hooks are called in the order in
/// which they stand here, and those of a step must allocate nothing and search no board.
#[expect(unused_variables, reason = "a twist overrides only the hooks that it needs")]
pub(crate) trait Hooks: Debug + DynClone + Send + Sync {
    /// As a round opens, once the snakes are placed.
    fn lay_terrain(&mut self, context: &mut Context) {}

    /// As a round opens, once the terrain is complete and before the food falls.
    fn lay_things(&mut self, context: &mut Context) {}

    /// Collisions are judged and nothing has moved yet, so the moves can still be changed.
    fn before_moving(&mut self, context: &mut Context) {}

    /// For each head that has moved, in order of seats, with the tile that it `found`.
    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {}

    /// On every step, once all the heads have arrived.
    fn every_step(&mut self, context: &mut Context) {}

    /// Once on a step in which any snake ate, before new food falls.
    fn after_a_meal(&mut self, context: &mut Context) {}

    /// Food finds no free cell. Whatever can give way should, so that the board can be filled.
    fn make_room(&mut self, context: &mut Context) {}

    /// A new food is this twist's to put down, on the free cell `first` if that suits. `None` means
    /// that it found no place, and the food then falls there bare.
    fn guard(&mut self, context: &mut Context, first: Cell) -> Option<()> {
        None
    }

    /// What the twist has lying on the board, without reflections. No step calls this.
    fn things(&self, ground: &Ground) -> Vec<Thing> {
        Vec::new()
    }

    /// What the twist counts down for the snake in `seat`, if anything.
    fn gauge(&self, seat: usize) -> Option<Gauge> {
        None
    }

    /// Whether the twist would kill a head that came to `cell` on the next step.
    fn strikes(&self, cell: Cell) -> bool {
        false
    }
}

/// Something of a snake's that a meal fills, and that runs down by one at each of its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gauge {
    pub left: u32,
    pub full: u32,
}

impl Gauge {
    pub(super) fn filled(full: u32) -> Self {
        Self { left: full, full }
    }

    pub(super) fn run_down(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// Whether more than two thirds are left.
    pub fn is_high(self) -> bool {
        3 * self.left > 2 * self.full
    }

    /// Whether no more than a third is left.
    pub fn is_low(self) -> bool {
        3 * self.left <= self.full
    }
}

dyn_clone::clone_trait_object!(Hooks);

#[derive(Clone, Debug)]
struct NoHooks;

impl Hooks for NoHooks {}

/// All that a hook may see and change.
pub(crate) struct Context<'a> {
    pub(crate) ground: &'a mut Ground,
    /// This step's moves, one for each snake that was alive at its start.
    pub(crate) moves: &'a mut Vec<Move>,
    /// What this step has caused so far.
    pub(crate) events: &'a mut Vec<Event>,
    pub(crate) dice: Dice,
    /// A hook that goes over a whole snake or list adds its length to this. The dice count for
    /// themselves.
    pub(crate) effort: &'a mut u64,
}

/// One twist's source of chance on one step. It keeps the seed out of the twist's state, which
/// is part of what computer players are shown.
pub(crate) struct Dice {
    seed: u64,
    twist: Twist,
    step: u64,
    /// Made when first asked for, since most calls of a hook need none.
    random: Option<Random>,
}

impl Dice {
    pub(crate) fn new(seed: u64, twist: Twist, step: u64) -> Self {
        Self { seed, twist, step, random: None }
    }

    /// Each hook of a twist is given the same numbers on one step.
    pub(super) fn random(&mut self) -> &mut Random {
        let Self { seed, twist, step, .. } = *self;
        self.random.get_or_insert_with(|| Random::stream(seed, Purpose::Twist(twist), step))
    }

    pub(crate) fn draws(&self) -> u64 {
        self.random.as_ref().map_or(0, Random::draws)
    }
}
