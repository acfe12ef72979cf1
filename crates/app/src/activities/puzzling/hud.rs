//! The words and the figures round a puzzle.

use tanchi_levels::puzzles::Idea;
use tanchi_rules::{Ahead, Direction, Field, Tile};

use super::Puzzling;
use super::adviser::Advice;
use super::par::Par;
use crate::game::figures;
use crate::layer::Context;
use crate::protocol::{Banner, BannerKind, Stat};
use crate::text::Language;

/// The steps and the par take the score's place.
pub(super) fn stats(field: &Field, par: &Par, language: Language) -> Vec<Stat> {
    let par = par.steps().map_or_else(|| "?".to_owned(), |steps| steps.to_string());
    let own = [Stat::new(language.steps(), field.steps()), Stat::new(language.par(), par)];
    own.into_iter().chain(figures(field, None, None, language).into_iter().skip(1)).collect()
}

/// The most pressing thing that there is to say.
pub(super) fn banner(puzzling: &Puzzling, cx: &Context) -> Option<Banner> {
    let (language, trail) = (cx.language(), &puzzling.trail);
    let say = |kind, text, detail| Some(Banner::new(kind, text, detail));
    let problem = |text| say(BannerKind::Problem, text, String::new());
    let advice = puzzling.adviser.as_ref().and_then(|adviser| adviser.advice(trail));
    match advice {
        _ if trail.field().is_over() => None,
        Some(Advice::Thinking) => say(BannerKind::Prompt, language.thinking(), String::new()),
        Some(Advice::Way { steps_left }) => {
            let steps = language.step_count(steps_left);
            say(BannerKind::Prompt, language.way_from_here(steps), language.hint_costs_a_star())
        }
        Some(Advice::Lost { undo }) => {
            let remedy = undo.map(|steps| language.undo_so_many(language.step_count(steps)));
            say(BannerKind::Problem, language.cannot_be_won(), remedy.unwrap_or_default())
        }
        Some(Advice::GaveUp { positions }) => problem(language.solver_gave_up(positions)),
        Some(Advice::Unsolvable) => problem(language.unsolvable()),
        None if matches!(puzzling.par, Par::Unsolvable) => problem(language.unsolvable()),
        None if !Direction::ALL.into_iter().any(|way| trail.allows(way)) => {
            problem(language.no_move_left())
        }
        None => match puzzling.refused.and_then(|way| obstacle(trail.field(), way, language)) {
            Some(reason) => problem(reason),
            None if trail.moves().is_empty() => {
                let task = language.task(trail.field().rules())?;
                say(BannerKind::Prompt, lesson(puzzling, cx), task)
            }
            None => None,
        },
    }
}

fn lesson(puzzling: &Puzzling, cx: &Context) -> String {
    let idea = puzzling.built_in.and_then(|(_, puzzle)| puzzle.ideas.first());
    match idea.copied().unwrap_or(Idea::Steps) {
        Idea::Steps if cx.shell.uses_touch => cx.language().swipe_lesson(),
        idea => cx.language().lesson(idea),
    }
}

/// Why a move wasn't made, unless a wall or the body makes that plain.
fn obstacle(field: &Field, way: Direction, language: Language) -> Option<String> {
    let (board, snake) = (field.board(), &field.snakes()[0]);
    if snake.is_carried() && way != snake.heading() {
        return Some(language.current_decides());
    }
    let Ahead::Cell(cell) = board.ahead(snake.head(), way) else { return None };
    match board.tile(cell) {
        Tile::Body(_) => None,
        Tile::Gate => Some(language.exit_is_still_shut()),
        Tile::Unripe => Some(language.not_its_turn()),
        Tile::Lock => Some(language.needs_its_key()),
        Tile::Crate => Some(language.crate_is_blocked()),
        _ if board.is_shielded(cell) => Some(language.shielded_side()),
        _ => board.bars(cell, way).then(|| language.against_the_current()),
    }
}
