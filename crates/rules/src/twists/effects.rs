//! What each twist does.

use crate::board::Tile;
use crate::field::{Bonus, Field};
use crate::game::{Event, Game};
use crate::grid::{Cell, Direction};
use crate::layout::Portal;
use crate::random::Purpose;

const PORTAL_PAIRS: u8 = 2;
const POISONS: usize = 3;
const POISON_SHRINKS_BY: usize = 3;
const SHORTEST_POISONED: usize = 2;
const FOODS_BETWEEN_BONUSES: u32 = 4;
/// A bonus that is caught at once is worth this many foods, and at the last moment one.
const BONUS_WORTH: u32 = 10;

/// `portals`: pairs of portals, each with free floor all round it.
pub(super) fn open_portals(game: &mut Game) {
    let mut random = game.random(Purpose::Portals);
    let field = &mut game.field;
    let groups = field.board.portals().iter().map(|portal| portal.group);
    let first_group = groups.max().map_or(0, |last| last.wrapping_add(1));
    for pair in 0..PORTAL_PAIRS {
        let board = &field.board;
        let is_free = |cell: &Option<Cell>| cell.is_some_and(|cell| board.tile(cell) == Tile::Free);
        let suits = |cell| {
            board.ring(cell).iter().all(is_free)
                && board.can_spare(cell)
                && !field.is_near_a_head(cell)
        };
        let Some(one) = board.random_free_where(&mut random, suits) else { continue };
        let apart = u32::from(board.size().width + board.size().height) / 4;
        let far = |cell: Cell| {
            suits(cell) && cell.distance(one) >= apart && !board.ring(one).contains(&Some(cell))
        };
        let Some(other) = board.random_free_where(&mut random, far) else { continue };
        let group = first_group.wrapping_add(pair);
        field.board.add_portals(&[
            Portal { cell: one, exit: Some(other), group },
            Portal { cell: other, exit: Some(one), group },
        ]);
    }
}

/// `poison`: at the start and after each meal, the poison moves to new places.
pub(super) fn scatter_poison(game: &mut Game) {
    let mut random = game.random(Purpose::Poison);
    let field = &mut game.field;
    field.poison.drain(..).for_each(|cell| field.board.set(cell, Tile::Free));
    field.poison.reserve(POISONS);
    for _ in 0..POISONS {
        // In a corridor it couldn't be avoided.
        let suits = |cell| !field.is_near_a_head(cell) && field.board.can_spare(cell);
        if let Some(cell) = field.board.random_free_where(&mut random, suits) {
            field.board.set(cell, Tile::Poison);
            field.poison.push(cell);
        }
    }
}

/// `poison`: the snake shrinks, and loses the points of one food.
pub(super) fn swallow_poison(game: &mut Game, seat: usize) {
    let Field { rules, board, snakes, poison, .. } = &mut game.field;
    let snake = &mut snakes[seat];
    let cell = snake.head();
    poison.retain(|&other| other != cell);
    let keep = snake.length().saturating_sub(POISON_SHRINKS_BY).max(SHORTEST_POISONED);
    snake.cells().skip(keep).for_each(|lost| board.set(lost, Tile::Free));
    snake.body.truncate(keep);
    let points = snake.score.min(rules.mode.row().points_a_food);
    snake.score -= points;
    game.events.push(Event::Poisoned { seat, cell, points });
}

/// `bonus`: every few foods a creature comes, for long enough to cross the board.
pub(super) fn invite_bonus(game: &mut Game) {
    let mut random = game.random(Purpose::Bonus);
    let field = &mut game.field;
    let is_due = |event: &Event| {
        matches!(event, Event::Ate { seat, .. }
            if field.snakes[*seat].foods.is_multiple_of(FOODS_BETWEEN_BONUSES))
    };
    if field.bonus.is_none()
        && game.events.iter().any(is_due)
        && let Some(cell) = field.board.random_free(&mut random)
    {
        let steps = u32::from(field.board.size().width + field.board.size().height);
        field.board.set(cell, Tile::Bonus);
        field.bonus = Some(Bonus { cell, steps_left: steps, steps });
    }
}

/// `bonus`: the visit runs out.
pub(super) fn age_bonus(field: &mut Field) {
    if let Some(bonus) = &mut field.bonus {
        bonus.steps_left -= 1;
    }
    if let Some(gone) = field.bonus.take_if(|bonus| bonus.steps_left == 0) {
        field.board.set(gone.cell, Tile::Free);
    }
}

/// `bonus`: the sooner the catch, the more it scores. The snake doesn't grow.
pub(super) fn catch_bonus(game: &mut Game, seat: usize) {
    let field = &mut game.field;
    let Some(Bonus { cell, steps_left, steps }) = field.bonus.take() else { return };
    let points = (BONUS_WORTH * steps_left).div_ceil(steps) * field.rules.mode.row().points_a_food;
    field.snakes[seat].score = field.snakes[seat].score.saturating_add(points);
    game.events.push(Event::CaughtBonus { seat, cell, points });
}

/// `bricks`: a meal raises a wall, where one can stand without harm.
pub(super) fn raise_brick(game: &mut Game) {
    let mut random = game.random(Purpose::Brick);
    let field = &mut game.field;
    let suits = |cell| !field.is_near_a_head(cell) && field.board.can_spare(cell);
    if let Some(cell) = field.board.random_free_where(&mut random, suits) {
        field.board.set(cell, Tile::Wall);
        game.events.push(Event::BrickRaised { cell });
    }
}

/// `flip`: the tail becomes the head, and leaves the way that it came.
pub(super) fn flip(game: &mut Game, seat: usize) {
    let snake = &mut game.field.snakes[seat];
    // Backwards, a cell is entered against the way that its neighbour was.
    let mut neighbours = snake.body[0].heading;
    for segment in &mut snake.body {
        neighbours = std::mem::replace(&mut segment.heading, neighbours.opposite());
    }
    snake.body.make_contiguous().reverse();
    snake.heading = snake.body[0].heading;
    game.events.push(Event::Flipped { seat });
}

/// `zen`: a fatal move isn't made, unless no other is left.
pub(super) fn wait_out_crash(game: &mut Game) {
    game.moves.retain(|step| {
        let has_way_out = || Direction::ALL.iter().any(|&way| game.field.is_safe(step.seat, way));
        let waits = step.death.is_some() && has_way_out();
        if waits {
            game.events.push(Event::Waited { seat: step.seat });
        }
        !waits
    });
}
