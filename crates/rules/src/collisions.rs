//! Who survives a step.
//!
//! Every verdict is reached from the board as it stood before the step, and nothing is moved
//! until all are in. That is why no seat has an advantage.

use crate::grid::{Cell, Direction};
use crate::ground::Ground;
use crate::snake::Death;
use crate::thing::Tile;

/// What one living snake is about to do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub(crate) seat: usize,
    pub(crate) heading: Direction,
    /// `None` is the border.
    pub(crate) target: Option<Cell>,
    /// What lay on the target before the step. The border counts as a wall, as does all that
    /// bars the way in.
    pub(crate) finds: Tile,
    pub(crate) grows: bool,
    pub(crate) death: Option<Death>,
}

/// Fills in `grows` and `death` for every move.
#[inline]
pub(crate) fn resolve(ground: &Ground, moves: &mut [Move]) {
    // Heads first: only the winner of a meeting eats, and that decides whose tail stays.
    for place in 0..moves.len() {
        let this = &moves[place];
        if moves.iter().any(|other| other.seat != this.seat && loses_meeting(ground, this, other)) {
            moves[place].death = Some(Death::Snake);
        } else if this.finds == Tile::Food {
            let length = ground.snakes[this.seat].length();
            moves[place].grows = ground.rules.max_length.is_none_or(|max| length < max as usize);
        }
    }
    for place in 0..moves.len() {
        if let Some(death) = obstacle(ground, &moves[place], moves) {
            moves[place].death = Some(death);
        }
    }
}

/// Two heads that swap places both lose. On one cell, only the strictly longer one wins.
#[inline(never)]
fn loses_meeting(ground: &Ground, this: &Move, other: &Move) -> bool {
    let (snake, rival) = (&ground.snakes[this.seat], &ground.snakes[other.seat]);
    let swap = this.target == Some(rival.head()) && other.target == Some(snake.head());
    let meet = this.target == other.target && other.finds != Tile::Wall;
    swap || (meet && snake.length() <= rival.length())
}

#[inline]
fn obstacle(ground: &Ground, this: &Move, moves: &[Move]) -> Option<Death> {
    let Tile::Body(owner) = this.finds else {
        return (!this.finds.lets_in()).then_some(Death::Wall);
    };
    let owner = usize::from(owner);
    let tail_leaves = moves.iter().any(|other| other.seat == owner && !other.grows);
    if tail_leaves && this.target.is_some_and(|cell| ground.is_tail(owner, cell)) {
        None
    } else if owner == this.seat {
        Some(Death::Itself)
    } else {
        Some(Death::Snake)
    }
}
