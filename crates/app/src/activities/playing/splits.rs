//! A run's times at its milestones, in words.

use std::cmp::Ordering;
use std::time::Duration;

use crate::protocol::{Banner, BannerKind};
use crate::store::{Milestone, Split};
use crate::text::{Language, clock_time};

/// Long enough to outlast the banner of a stage that comes with the same food.
const SHOWN_FOR: Duration = Duration::from_secs(5);

/// The latest of `splits`, unless the game has been `played` for long since.
pub(super) fn banner(
    splits: impl Iterator<Item = Split>,
    played: Duration,
    language: Language,
) -> Option<Banner> {
    let split = splits.last()?;
    let age = Some(played.saturating_sub(split.time)).filter(|&age| age < SHOWN_FOR)?;
    let (milestone, time) = fact(split, language);
    let kind = BannerKind::Split { is_behind: gap(split).is_some_and(|gap| gap > 0) };
    Some(Banner { age, ..Banner::new(kind, language.fact(milestone, time), String::new()) })
}

/// The milestone, and the time with how it compares.
pub(super) fn fact(split: Split, language: Language) -> (String, String) {
    let milestone = match split.milestone {
        Milestone::Foods(count) => language.split_foods(count),
        Milestone::FullBoard => language.split_full(),
    };
    let time = format!("{}.{}", clock_time(split.time), tenths(split.time) % 10);
    let Some(gap) = gap(split) else { return (milestone, time) };
    let seconds = format!("{}.{}", gap.abs() / 10, gap.abs() % 10);
    let words = match gap.cmp(&0) {
        Ordering::Less => language.split_ahead(time, seconds),
        Ordering::Equal => language.split_level(time),
        Ordering::Greater => language.split_behind(time, seconds),
    };
    (milestone, words)
}

/// The tenths of a second that it is behind the best, between the two times as they are shown.
fn gap(split: Split) -> Option<i64> {
    Some(tenths(split.time) - tenths(split.best?))
}

fn tenths(time: Duration) -> i64 {
    (time.as_millis() / 100) as i64
}
