//! What follows from a step: a higher stage, the end of a round, the end of the game.

use crate::boss::Boss;
use crate::check::RulesError;
use crate::event::Event;
use crate::field::{Ending, Field, RoundResult};
use crate::ground::Ground;
use crate::rulebook::Rulebook;
use crate::rules::limits;

/// The last phase of a step.
pub(crate) fn judge(field: &mut Field, events: &mut Vec<Event>) {
    // Only an event changes a score, and most steps have none.
    if !events.is_empty() {
        update_stage(field, events);
    }
    match field.snakes() {
        [snake] if !snake.is_alive() => field.ending = Some(Ending::NoWinner),
        [_] => judge_goal(field, events),
        _ if field.rules().boss.is_some() => judge_duel(field),
        _ => judge_round(field),
    }
}

/// Refuses a game with nothing to do, and opens an exit that waits for nothing.
pub(crate) fn judge_start(field: &mut Field) -> Result<(), RulesError> {
    match (field.food_left(), field.rules().has_fixed_food()) {
        (0, false) => return Err(RulesError::NoRoomForFood),
        (0, true) if field.exit().is_none() => return Err(RulesError::FixedFoods),
        _ => {}
    }
    if field.rules().goal.is_none() || is_goal_met(field) {
        field.quest.open_exit(&mut field.ground.board);
    }
    Ok(())
}

#[inline]
fn judge_goal(field: &mut Field, events: &mut Vec<Event>) {
    let has_won = match field.exit() {
        None => is_goal_met(field),
        Some(exit) => {
            if is_goal_met(field) {
                events.extend(field.quest.open_exit(&mut field.ground.board));
            }
            field.board().weave().is_same(field.snakes()[0].head(), exit.cell)
        }
    };
    if has_won {
        field.ending = Some(Ending::WonBy(0));
    } else if field.steps_left() == Some(0) {
        field.ending = Some(Ending::NoWinner);
    }
}

/// By our rules, food that is restocked runs out only when the snake covers every cell, which
/// meets any goal.
#[inline]
fn is_goal_met(field: &Field) -> bool {
    (field.food_left() == 0 && field.rules().rulebook == Rulebook::Tanchi)
        || field.progress().is_some_and(|it| it.done >= it.needed)
}

#[cold]
fn update_stage(field: &mut Field, events: &mut Vec<Event>) {
    let Ground { rules, snakes, .. } = &field.ground;
    let reached = snakes.iter().map(|snake| rules.stage(snake.foods, snake.score)).max();
    if let Some(stage) = reached.filter(|&reached| reached > field.stage) {
        field.stage = stage;
        events.push(Event::StageRose { stage });
    }
}

/// The player must be alive to win, and takes a dead heat.
#[inline(never)]
fn judge_duel(field: &mut Field) {
    let (player, boss) = (&field.snakes()[0], &field.snakes()[Boss::SEAT]);
    if !player.is_alive() {
        field.ending = Some(Ending::NoWinner);
    } else if is_goal_met(field) || !boss.is_alive() {
        field.ending = Some(Ending::WonBy(0));
    } else if field.boss_progress().is_some_and(|it| it.done >= it.needed) {
        field.ending = Some(Ending::WonBy(Boss::SEAT));
    } else if field.steps_left() == Some(0) {
        field.ending = Some(Ending::NoWinner);
    }
}

#[inline(never)]
fn judge_round(field: &mut Field) {
    let Ground { rules, snakes, .. } = &field.ground;
    let living = || snakes.iter().enumerate().filter(|(_, snake)| snake.is_alive());
    if living().count() > 1 && field.steps_left_in_round() != Some(0) {
        return;
    }
    let longest = living().map(|(_, snake)| snake.length()).max();
    let mut leaders = living().filter(|(_, snake)| Some(snake.length()) == longest);
    if let (Some((seat, _)), None) = (leaders.next(), leaders.next()) {
        field.round_result = Some(RoundResult::Winner(seat));
        field.wins[seat] += 1;
        if field.wins[seat] >= rules.rounds_to_win {
            field.ending = Some(Ending::WonBy(seat));
        }
    } else {
        field.round_result = Some(RoundResult::Draw);
    }
    if rules.rounds_to_win <= 1 || field.round >= limits::ROUNDS {
        field.ending.get_or_insert(Ending::NoWinner);
    }
}
