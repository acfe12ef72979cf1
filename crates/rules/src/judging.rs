//! What follows from a step: a higher stage, the end of a round, the end of the game.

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
    let Ground { rules, snakes, food, .. } = &field.ground;
    match &snakes[..] {
        [snake] if !snake.is_alive() => field.ending = Some(Ending::NoWinner),
        [snake] => {
            let reached_goal = rules.goal.is_some_and(|goal| snake.foods >= goal);
            // By our rules, food runs out only when the snake covers every cell.
            if reached_goal || (food.is_empty() && rules.rulebook == Rulebook::Tanchi) {
                field.ending = Some(Ending::WonBy(0));
            }
        }
        _ => judge_round(field),
    }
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
