//! Who survives a step under Battlesnake's rules.
//!
//! The starved and those that leave the board go first, and are in nobody's way. The rest are
//! judged all at once.

use crate::collisions::Move;
use crate::ground::Ground;
use crate::snake::Death;
use crate::thing::Tile;

/// Fills in `grows` and `death` for every move.
#[inline(never)]
pub(crate) fn resolve(ground: &Ground, moves: &mut [Move]) {
    for this in moves.iter_mut() {
        let snake = &ground.snakes[this.seat];
        // What a tail does follows from the last meal, and not from this step's.
        this.grows = snake.stacked > 0;
        if snake.health.is_some_and(|health| health.left == 1) && this.finds != Tile::Food {
            (this.death, this.target) = (Some(Death::Starved), Some(snake.head()));
        } else if this.target.is_none() {
            this.death = Some(Death::Wall);
        }
    }
    for place in 0..moves.len() {
        let this = &moves[place];
        if is_in_the_way(this) {
            moves[place].death =
                body_hit(ground, this, moves).or(lost_meeting(ground, this, moves));
        }
    }
}

fn is_in_the_way(step: &Move) -> bool {
    !matches!(step.death, Some(Death::Starved | Death::Wall))
}

fn body_hit(ground: &Ground, this: &Move, moves: &[Move]) -> Option<Death> {
    let Tile::Body(owner) = this.finds else { return None };
    let owner = moves.iter().find(|other| other.seat == owner.into() && is_in_the_way(other))?;
    let tail_leaves = !owner.grows && this.target == Some(ground.snakes[owner.seat].tail());
    (!tail_leaves).then_some(if owner.seat == this.seat { Death::Itself } else { Death::Snake })
}

/// Heads that meet on a food both eat it, which leaves the same one longer.
fn lost_meeting(ground: &Ground, this: &Move, moves: &[Move]) -> Option<Death> {
    let length = |step: &Move| ground.snakes[step.seat].length();
    let mut rivals = moves.iter().filter(|other| other.seat != this.seat && is_in_the_way(other));
    (rivals.any(|other| other.target == this.target && length(other) >= length(this)))
        .then_some(Death::HeadToHead)
}
