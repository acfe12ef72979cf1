//! Saving a game that is unfinished, and counting one that has ended.

use std::time::Duration;

use tanchi_levels::campaign;
use tanchi_rules::Status;
use tanchi_sound::Cue;

use crate::app::App;
use crate::command::{Prompt, Screen};
use crate::play::{Phase, Play};
use crate::settings::Change;
use crate::store::{DailyResult, LevelResult, Occasion, Replay};
use crate::view::Backdrop;

/// How long a crash is left on screen, and keys ignored, before the result comes.
const AFTERMATH: Duration = Duration::from_millis(700);

/// What a game came to.
pub(crate) struct Outcome {
    pub(crate) replay: Replay,
    /// Its place in the hall of fame, from 1.
    pub(crate) rank: Option<usize>,
    pub(crate) is_record: bool,
    /// What it earned in the campaign.
    pub(crate) stars: Option<u8>,
}

impl App {
    /// The game that is under way, unless it is only a try of the editor's level.
    pub(crate) fn game_to_save(&self) -> Option<&Play> {
        let unfinished = self.play.as_ref().filter(|_| self.outcome.is_none());
        unfinished.filter(|play| play.field().steps() > 0 && play.notes.occasion != Occasion::Trial)
    }

    pub(crate) fn save_game(&mut self) {
        if let Some(save) = self.game_to_save().map(|play| play.save(self.now)) {
            self.store.store_save(&save);
        }
    }

    /// The End game command. The score counts.
    pub(crate) fn end_game(&mut self) {
        self.play.iter_mut().for_each(|play| play.end(self.now));
        self.screens.raise(Screen::Backdrop(Backdrop::Play));
        self.count_game();
        self.show_results();
    }

    /// The Restart command: the score counts, under the usual name, and the result is skipped.
    pub(crate) fn restart(&mut self) {
        self.count_game();
        self.start();
    }

    /// Counts a game the moment that it ends, and shows the result a little later.
    pub(crate) fn settle_game(&mut self) {
        if self.outcome.is_none() && self.play.as_ref().is_some_and(|play| play.field().is_over()) {
            self.count_game();
        }
        if self.results_due().is_some_and(|due| due <= self.now) {
            self.show_results();
        }
    }

    /// When the result of a game or a round that has just ended will be shown.
    pub(crate) fn results_due(&self) -> Option<Duration> {
        match (self.phase()?, self.screens.top().screen) {
            (Phase::Ended { at }, Screen::Backdrop(Backdrop::Play)) => Some(at + AFTERMATH),
            _ => None,
        }
    }

    fn show_results(&mut self) {
        self.screens.raise(Screen::Results);
        // In the campaign, a question after every try would be a nuisance.
        let qualifies = |Outcome { rank, replay, stars, .. }: &Outcome| {
            let is_campaign = matches!(replay.notes.occasion, Occasion::Campaign(_));
            rank.is_some() && (!is_campaign || (stars.is_some() && replay.notes.name.is_empty()))
        };
        if self.asks_name && self.outcome.as_ref().is_some_and(qualifies) {
            self.open(Screen::Prompt(Prompt::PlayerName));
        }
    }

    fn count_game(&mut self) {
        let Some(play) = &mut self.play else { return };
        play.end(self.now);
        let mut replay = play.replay(self.now);
        replay.notes.name = self.settings.name.clone();
        replay.notes.date = self.store.wall_time();
        let is_kept = replay.notes.occasion != Occasion::Trial && replay.recording.steps > 0;
        let rank = is_kept.then(|| self.store.store_game(&mut play.id, &replay)).flatten();
        let has_won = play.field().status() == Status::Won;
        // Falling short of a goal or a ghost is nothing to celebrate, even at the first try.
        let fell_short = (play.field().rules().goal.is_some() && !has_won)
            || play.ghost_score().is_some_and(|ghost| replay.score <= ghost);
        let is_record = rank == Some(1) && replay.score > play.best && !fell_short;
        play.cues.extend(has_won.then_some(Cue::Win).or(is_record.then_some(Cue::Record)));

        let stars = self.record_progress(&replay, has_won);
        self.outcome = Some(Outcome { replay, rank, is_record, stars });
    }

    /// Credits the campaign or the daily challenge, and returns any stars earned.
    fn record_progress(&mut self, replay: &Replay, has_won: bool) -> Option<u8> {
        match &replay.notes.occasion {
            _ if replay.notes.assisted => None,
            Occasion::Campaign(id) if has_won => {
                let level = campaign::find(id)?;
                let steps = replay.recording.steps;
                let stars = level.stars(steps);
                self.store.store_level_result(level.board.id, LevelResult { stars, steps });
                self.load_campaign();
                Some(stars)
            }
            &Occasion::Daily(date) if replay.score > 0 => {
                let played_ms = replay.notes.played.as_millis() as u64;
                self.store.store_daily_result(date, DailyResult { score: replay.score, played_ms });
                self.load_daily(date);
                None
            }
            _ => None,
        }
    }

    /// Puts a name on the game that has just been stored, and offers it next time.
    pub(crate) fn name_last_game(&mut self, name: String) {
        let (Some(play), Some(outcome)) = (&mut self.play, &mut self.outcome) else { return };
        if name != outcome.replay.notes.name {
            outcome.replay.notes.name.clone_from(&name);
            self.store.store_game(&mut play.id, &outcome.replay);
            self.store.save_setting(Change::Name(&name));
            self.settings.name = name;
        }
    }
}
