//! What is known about a game besides its board: where it is stored, and what it is played for.

use std::time::Duration;

use tanchi_rules::Rules;

use super::play::Play;
use crate::common;
use crate::layer::{Context, Plan};
use crate::settings::Settings;
use crate::store::{Friend, GameId, Notes, Occasion, Replay, Seen, Splits, Store, TableId};

pub(super) struct Ticket {
    pub(super) id: GameId,
    pub(super) notes: Notes,
    /// The top score of the game's table when it began.
    pub(super) best: u32,
    pub(super) best_splits: Splits,
    /// The next game takes its rules from the settings. That isn't so of a game that was resumed,
    /// until the player changes one.
    pub(super) follows_settings: bool,
    saved: Option<Saved>,
}

/// A game's save, and how far the game had got in it.
struct Saved {
    seen: Seen,
    steps: u64,
    assisted: bool,
}

impl Ticket {
    pub(super) fn new(id: GameId, notes: Notes, rules: &Rules, store: &mut Store) -> Self {
        let table_id = TableId::new(rules, notes.known_seed);
        let table = store.table(&table_id);
        let best_splits = store.best_splits(&table_id, table.first());
        let best = table.first().map_or(0, |entry| entry.replay.score);
        Self { id, notes, best, best_splits, follows_settings: false, saved: None }
    }

    /// Notes that the game is in this save, as it stood after so many steps.
    pub(super) fn note_save(&mut self, seen: Seen, steps: u64) {
        self.saved = Some(Saved { seen, steps, assisted: self.notes.assisted });
    }

    pub(super) fn take_save(&mut self) -> Option<Seen> {
        self.saved.take().map(|saved| saved.seen)
    }

    pub(super) fn replay(&self, play: &Play, played: Duration) -> Replay {
        // Whole milliseconds, as the file has them.
        let played = Duration::from_millis(played.as_millis() as u64);
        Replay::new(&play.session.game, Notes { played, splits: play.splits, ..self.notes.clone() })
    }

    /// Whose score the game is played against.
    pub(super) fn friend(&self, play: &Play) -> Option<Friend> {
        play.ghost().map(Friend::of).or_else(|| self.notes.friend.clone())
    }

    /// A board that hasn't moved isn't worth saving, nor is a try of the editor's level.
    pub(super) fn is_worth_saving(&self, play: &Play) -> bool {
        play.field().steps() > 0 && self.notes.occasion != Occasion::Trial
    }

    pub(super) fn save(&mut self, play: &Play, played: Duration, store: &mut Store) {
        let steps = play.field().steps();
        // A copy that has stood idle has nothing to add to what another may have done since.
        let is_idle = (self.saved.as_ref())
            .is_some_and(|saved| (saved.steps, saved.assisted) == (steps, self.notes.assisted));
        if self.is_worth_saving(play) && !(is_idle && store.knows_game(&self.id)) {
            let (replay, replaces) = (self.replay(play, played), self.take_save());
            let seen = store.store_save(&self.id, &replay, play.ghost(), replaces);
            self.note_save(seen, steps);
        }
    }

    /// Whether it is on a level that the player opened, and not on one that a flag gave.
    pub(super) fn is_opened_level(&self, rules: &Rules, settings: &Settings) -> bool {
        let is_level = rules.arena.layout().is_some() && !rules.is_versus();
        self.notes.occasion == Occasion::Free && is_level && settings.level.is_none()
    }

    /// Whether the game keeps its rules when the settings change, as a campaign level does.
    pub(super) fn has_own_rules(&self, rules: &Rules, settings: &Settings) -> bool {
        self.notes.occasion != Occasion::Free || self.is_opened_level(rules, settings)
    }

    pub(super) fn repeats_its_rules(&self, rules: &Rules, settings: &Settings) -> bool {
        !self.follows_settings || self.has_own_rules(rules, settings)
    }

    /// Another game of the same kind.
    pub(super) fn plan_again(&self, play: &Play, cx: &Context) -> Plan {
        let (rules, settings, notes) = (play.field().rules(), &cx.settings, &self.notes);
        let is_playable = |rules: &Rules| common::why_no_match(rules, cx.language()).is_none();
        let plan = match (&notes.occasion, play.ghost()) {
            (_, Some(ghost)) => Plan::race(ghost.clone()),
            (Occasion::Daily(day), None) if day.is_late => Plan::day(day.date, cx.today()),
            (Occasion::Daily(_), None) => Plan::daily(cx.today()),
            _ if !self.repeats_its_rules(rules, settings) && !rules.is_versus() => {
                Plan::free(settings.solo_rules(), settings)
            }
            _ if !self.repeats_its_rules(rules, settings)
                && is_playable(&settings.versus_rules()) =>
            {
                Plan::free(settings.versus_rules(), settings)
            }
            (occasion, None) => {
                let is_challenge = *occasion == Occasion::Challenge;
                let seed = is_challenge.then(|| play.session.game.game().seed());
                let plan =
                    Plan::new(rules.clone(), seed, occasion.clone()).with_decor(&notes.decor);
                Plan { strength: Some(notes.strength), ..plan }
            }
        };
        Plan { friend: notes.friend.clone().filter(|_| plan.rules == *rules), ..plan }
    }
}
