//! Counting a game that has ended: its place in the hall of fame, its stars and its day.

use tanchi_levels::campaign;
use tanchi_rules::Status;

use super::play::Play;
use crate::dialogs::DailyRecord;
use crate::layer::Context;
use crate::settings::file::Change;
use crate::store::{DailyResult, GameId, LevelResult, Occasion, Replay, Store};

/// What a game came to.
#[derive(Clone)]
pub(super) struct Outcome {
    id: GameId,
    pub(super) replay: Replay,
    /// Its place in the hall of fame, from 1.
    pub(super) rank: Option<usize>,
    pub(super) is_record: bool,
    /// What it earned in the campaign.
    pub(super) stars: Option<u8>,
    pub(super) ghost_score: Option<u32>,
    /// For a daily challenge, how the player now stands on its day.
    pub(super) daily: Option<DailyRecord>,
}

impl Outcome {
    /// Stores a game and credits it. `best` is the score that it had to beat.
    pub(super) fn count(
        mut id: GameId,
        mut replay: Replay,
        play: &Play,
        best: u32,
        cx: &mut Context,
    ) -> Self {
        replay.notes.name = cx.settings.name.clone();
        replay.notes.date = cx.store.wall_time();
        let is_kept = replay.notes.occasion != Occasion::Trial && replay.recording.steps > 0;
        let rank = is_kept.then(|| cx.store.store_game(&mut id, &replay)).flatten();
        let has_won = play.field().status() == Status::Won;
        let ghost_score = play.ghost().map(|ghost| ghost.score);
        // Falling short of a goal or a ghost is nothing to celebrate, even at the first try.
        let fell_short = (play.field().rules().goal.is_some() && !has_won)
            || ghost_score.is_some_and(|ghost| replay.score <= ghost);
        let is_record = rank == Some(1) && replay.score > best && !fell_short;
        let stars = has_won.then(|| credit_level(&replay, &mut cx.store)).flatten();
        let daily = credit_day(&replay, &mut cx.store);
        Self { id, replay, rank, is_record, stars, ghost_score, daily }
    }

    /// In the campaign, a question after every try would be a nuisance.
    pub(super) fn deserves_a_name(&self) -> bool {
        let notes = &self.replay.notes;
        let is_campaign = matches!(notes.occasion, Occasion::Campaign(_));
        self.rank.is_some() && (!is_campaign || (self.stars.is_some() && notes.name.is_empty()))
    }

    /// Puts a name on the stored game, and offers it next time.
    pub(super) fn name(&mut self, name: &str, cx: &mut Context) {
        if name != self.replay.notes.name {
            name.clone_into(&mut self.replay.notes.name);
            cx.store.store_game(&mut self.id, &self.replay);
            cx.save_setting(Change::Name(name));
            name.clone_into(&mut cx.settings.name);
        }
    }
}

/// Credits a campaign level that has been won, and returns the stars earned.
fn credit_level(Replay { notes, recording, .. }: &Replay, store: &mut Store) -> Option<u8> {
    let (Occasion::Campaign(id), false) = (&notes.occasion, notes.assisted) else { return None };
    let (level, steps) = (campaign::find(id)?, recording.steps);
    let stars = level.stars(steps);
    store.store_level_result(level.board.id, LevelResult { stars, steps });
    Some(stars)
}

fn credit_day(&Replay { ref notes, score, .. }: &Replay, store: &mut Store) -> Option<DailyRecord> {
    let Occasion::Daily(date) = notes.occasion else { return None };
    if score > 0 && !notes.assisted {
        let played_ms = notes.played.as_millis() as u64;
        store.store_daily_result(date, DailyResult { score, played_ms });
    }
    Some(DailyRecord::load(date, store))
}
