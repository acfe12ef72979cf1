//! What is known about a game besides its board: where it is stored, and what it is played for.

use std::time::Duration;

use tanchi_rules::Rules;

use super::play::Play;
use crate::common;
use crate::layer::{Context, Plan};
use crate::settings::Settings;
use crate::store::{GameId, Notes, Occasion, Replay, Save, Store, TableId};

pub(super) struct Ticket {
    pub(super) id: GameId,
    pub(super) notes: Notes,
    /// The top score of the game's table when it began.
    pub(super) best: u32,
}

impl Ticket {
    pub(super) fn new(id: GameId, notes: Notes, rules: &Rules, store: &mut Store) -> Self {
        let table = store.table(&TableId::new(rules, notes.known_seed));
        Self { id, notes, best: table.first().map_or(0, |entry| entry.replay.score) }
    }

    pub(super) fn replay(&self, play: &Play, played: Duration) -> Replay {
        // Whole milliseconds, as the file has them.
        let played = Duration::from_millis(played.as_millis() as u64);
        Replay::new(&play.session.game, Notes { played, ..self.notes.clone() })
    }

    /// A board that hasn't moved isn't worth saving, nor is a try of the editor's level.
    pub(super) fn is_worth_saving(&self, play: &Play) -> bool {
        play.field().steps() > 0 && self.notes.occasion != Occasion::Trial
    }

    pub(super) fn save(&self, play: &Play, played: Duration, store: &mut Store) {
        if self.is_worth_saving(play) {
            let (replay, ghost) = (self.replay(play, played), play.ghost().cloned());
            store.store_save(&Save { id: self.id.clone(), replay, ghost, older: 0 });
        }
    }

    /// Whether the game keeps its rules when the settings change, as a campaign level does.
    pub(super) fn has_own_rules(&self, rules: &Rules, settings: &Settings) -> bool {
        let is_opened_level =
            rules.arena.layout().is_some() && !rules.is_versus() && settings.level.is_none();
        self.notes.occasion != Occasion::Free || is_opened_level
    }

    /// Another game of the same kind.
    pub(super) fn plan_again(&self, play: &Play, cx: &Context) -> Plan {
        let (rules, settings) = (play.field().rules(), &cx.settings);
        match self.notes.occasion.clone() {
            Occasion::Free
                if rules.is_versus()
                    && common::why_no_match(&settings.versus_rules(), cx.language()).is_none() =>
            {
                Plan::free(settings.versus_rules(), settings)
            }
            Occasion::Free if !self.has_own_rules(rules, settings) => {
                Plan::free(settings.solo_rules(), settings)
            }
            Occasion::Daily(_) => Plan::daily(cx.store.wall_time().date()),
            Occasion::Challenge => Plan {
                decor: self.notes.decor.clone(),
                ghost: play.ghost().cloned().map(Box::new),
                ..Plan::new(
                    rules.clone(),
                    Some(play.session.game.game().seed()),
                    Occasion::Challenge,
                )
            },
            occasion => Plan::new(rules.clone(), None, occasion).with_decor(&self.notes.decor),
        }
    }
}
