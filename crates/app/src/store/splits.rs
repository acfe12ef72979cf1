//! A run's times at its milestones, and the best such times under each set of rules.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tanchi_rules::{Field, Finish, Playback};

use super::files::File;
use super::platform::Folder;
use super::{Entry, Replay, Store, TableId};

/// Where a run is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Milestone {
    Foods(u32),
    FullBoard,
}

/// The milliseconds of play at each [`Milestone`] that was reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Splits([Option<u64>; Milestone::ALL.len()]);

/// One time of a run, beside the best before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    pub(crate) milestone: Milestone,
    pub(crate) time: Duration,
    pub(crate) best: Option<Duration>,
}

impl Milestone {
    const ALL: [Self; 4] = [Self::Foods(25), Self::Foods(50), Self::Foods(100), Self::FullBoard];
}

impl Splits {
    /// Of their file.
    pub(super) const VERSION: u32 = 2;

    /// Times whatever a lone snake has reached in the step that it began with `foods_before`.
    pub(crate) fn note_step(&mut self, foods_before: u32, field: &Field, played: Duration) {
        let [snake] = field.snakes() else { return };
        for (time, milestone) in self.0.iter_mut().zip(Milestone::ALL) {
            let is_reached = match milestone {
                Milestone::Foods(count) => foods_before < count && count <= snake.foods(),
                Milestone::FullBoard => field.finish() == Some(Finish::FilledBoard),
            };
            *time = time.or(is_reached.then_some(played.as_millis() as u64));
        }
    }

    pub(crate) fn against(self, best: Self) -> impl Iterator<Item = Split> {
        (Milestone::ALL.into_iter().zip(self.0).zip(best.0)).filter_map(
            |((milestone, time), best)| {
                let (time, best) = (Duration::from_millis(time?), best.map(Duration::from_millis));
                Some(Split { milestone, time, best })
            },
        )
    }

    /// The quicker of each.
    pub(super) fn merged(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| self.0[at].into_iter().chain(other.0[at]).min()))
    }

    /// A game's own, or for one from before there were any, those that its steps' lengths give.
    fn of_replay(replay: &Replay) -> Self {
        let (mut splits, mut played) = (replay.notes.splits, Duration::ZERO);
        if splits != Self::default() {
            return splits;
        }
        let Ok(mut playback) = Playback::new(replay.recording.clone()) else { return splits };
        while !playback.is_finished() {
            let foods_before = playback.game().field().snakes()[0].foods();
            playback.step();
            let Some(step_ms) = playback.game().field().step_ms() else { break };
            splits.note_step(foods_before, playback.game().field(), played);
            played += Duration::from_millis(step_ms.into());
        }
        splits
    }
}

fn file(table: &TableId) -> File {
    File::new(Folder::Progress, format!("splits-{table}.json"))
}

impl Store {
    /// The best times in a table, whose `top` game may be older than its file.
    pub(crate) fn best_splits(&mut self, table: &TableId, top: Option<&Entry>) -> Splits {
        let of_top = top.map_or_else(Splits::default, |top| Splits::of_replay(&top.replay));
        self.best(&file(table)).unwrap_or(of_top).merged(of_top)
    }

    /// Keeps each of these times that is the best yet.
    pub(crate) fn store_splits(&mut self, table: &TableId, new: Splits) {
        if new != Splits::default() {
            self.improve(&file(table), Splits::VERSION, move |old| {
                Some(new.merged(old.unwrap_or(new)))
            });
        }
    }
}
