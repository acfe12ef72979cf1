//! Variations on the rules, which combine with each other and with any mode.
//!
//! [`Game::step`] calls the phases below, and each twist is one function in [`effects`]. `wrap`
//! needs none: it only changes how the board is built.

mod effects;

use crate::board::Tile;
use crate::field::Field;
use crate::game::{Event, Game};
use crate::rules::Rules;

/// One variation on the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    Wrap,
    Portals,
    Feast,
    Bonus,
    Poison,
    Bricks,
    Flip,
    Zen,
}

impl Twist {
    pub const ALL: [Self; 8] = [
        Self::Wrap,
        Self::Portals,
        Self::Feast,
        Self::Bonus,
        Self::Poison,
        Self::Bricks,
        Self::Flip,
        Self::Zen,
    ];

    /// The name in flags and files.
    pub fn id(self) -> &'static str {
        ["wrap", "portals", "feast", "bonus", "poison", "bricks", "flip", "zen"][self as usize]
    }

    /// Under `zen` nobody would ever be knocked out of a round.
    pub fn suits_versus(self) -> bool {
        self != Self::Zen
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u8);

impl Twists {
    pub const NONE: Self = Self(0);

    pub fn has(self, twist: Twist) -> bool {
        self.0 & (1 << twist as u8) != 0
    }

    /// The same set, with `twist` put in or taken out.
    pub fn toggled(self, twist: Twist) -> Self {
        Self(self.0 ^ (1 << twist as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.into_iter().filter(move |&twist| self.has(twist))
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | (1 << twist as u8)))
    }
}

/// How many foods lie on the board at once.
pub(crate) fn food_count(rules: &Rules) -> usize {
    rules.snakes() * if rules.twists.has(Twist::Feast) { 5 } else { 1 }
}

/// The phase after the snakes are placed and before the food is.
pub(crate) fn at_start(game: &mut Game) {
    let twists = game.field.rules.twists;
    if twists.has(Twist::Portals) {
        effects::open_portals(game);
    }
    if twists.has(Twist::Poison) {
        effects::scatter_poison(game);
    }
}

/// The phase after collisions are gathered and before they are applied.
#[inline]
pub(crate) fn before_moving(game: &mut Game) {
    if game.field.rules.twists.has(Twist::Zen) {
        effects::wait_out_crash(game);
    }
}

/// The phase after the heads arrive and before new food falls.
#[inline]
pub(crate) fn after_moving(game: &mut Game) {
    let twists = game.field.rules.twists;
    if twists == Twists::NONE {
        return;
    }
    for place in 0..game.moves.len() {
        let step = game.moves[place];
        match step.finds {
            _ if step.death.is_some() => {}
            Tile::Food if twists.has(Twist::Flip) => effects::flip(game, step.seat),
            Tile::Poison => effects::swallow_poison(game, step.seat),
            Tile::Bonus => effects::catch_bonus(game, step.seat),
            _ => {}
        }
    }
    effects::age_bonus(&mut game.field);
    if game.events.iter().any(|event| matches!(event, Event::Ate { .. })) {
        after_a_meal(game, twists);
    }
}

fn after_a_meal(game: &mut Game, twists: Twists) {
    if twists.has(Twist::Bricks) {
        effects::raise_brick(game);
    }
    if twists.has(Twist::Poison) {
        effects::scatter_poison(game);
    }
    if twists.has(Twist::Bonus) {
        effects::invite_bonus(game);
    }
}

/// The phase when food finds no free cell. Whatever the twists put down gives way, so that the
/// board can still be filled.
pub(crate) fn make_room_for_food(field: &mut Field) {
    for cell in field.poison.drain(..).chain(field.bonus.take().map(|bonus| bonus.cell)) {
        field.board.set(cell, Tile::Free);
    }
}
