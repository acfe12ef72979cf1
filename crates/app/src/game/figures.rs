//! The figures beside a board.

use std::time::Duration;

use tanchi_rules::{Field, limits};

use crate::protocol::Stat;
use crate::text::{Language, clock_time};

pub(crate) fn figures(
    field: &Field,
    best: Option<u32>,
    played: Option<Duration>,
    language: Language,
) -> Vec<Stat> {
    let mut figures = match field.snakes() {
        [snake] => [
            Some(Stat::new(language.score(), snake.score())),
            best.map(|best| Stat::new(language.best(), best)),
            (field.rules().goal)
                .map(|goal| Stat::new(language.goal(), format!("{}/{goal}", snake.foods()))),
            Some(Stat::new(language.length(), snake.length())),
            Some(Stat::new(language.stage(), field.stage())),
        ]
        .into_iter()
        .flatten()
        .collect(),
        _ => of_match(field, language),
    };
    figures.extend(played.map(|played| Stat::new(language.time(), clock_time(played))));
    figures
}

fn of_match(field: &Field, language: Language) -> Vec<Stat> {
    let seats =
        field.snakes().iter().zip(field.wins()).enumerate().map(|(seat, (snake, &wins))| {
            let length = if snake.is_alive() { snake.length().to_string() } else { "-".into() };
            let value = format!("{length} {}", language.round_won().repeat(wins.into()));
            Stat {
                seat: Some(seat),
                ..Stat::new(language.seat(field.rules(), seat), value.trim_end())
            }
        });
    let steps_left = limits::ROUND_STEPS.saturating_sub(field.round_steps());
    let round =
        [Stat::new(language.round(), field.round()), Stat::new(language.steps_left(), steps_left)];
    seats.chain(round).collect()
}
