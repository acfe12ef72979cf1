//! Every way for a game to begin.

use jiff::civil::Date;
use tanchi_levels::{Level, campaign, daily};
use tanchi_rules::{Game, RecordedGame, Rules};

use crate::app::App;
use crate::command::Screen;
use crate::play::{Phase, Play};
use crate::store::{Notes, Occasion, Replay, Save, TableId};
use crate::view::Backdrop;

/// A game that is about to be set up.
pub(crate) struct Plan {
    pub(crate) rules: Rules,
    /// `None` asks for a fresh one.
    pub(crate) seed: Option<u64>,
    pub(crate) occasion: Occasion,
    pub(crate) ghost: Option<Replay>,
}

impl Plan {
    pub(crate) fn new(rules: Rules, seed: Option<u64>, occasion: Occasion) -> Self {
        Self { rules, seed, occasion, ghost: None }
    }
}

impl App {
    /// The Start command: whatever comes next from here.
    pub(crate) fn start(&mut self) {
        match &self.play {
            Some(_) if self.outcome.is_none() => self.go(),
            Some(play) => {
                let plan = self.plan_again(play);
                let is_rematch = plan.rules.is_versus();
                self.begin(plan);
                if is_rematch {
                    self.go();
                }
            }
            None => self.start_free(self.settings.solo_rules()),
        }
    }

    pub(crate) fn start_free(&mut self, rules: Rules) {
        self.begin(Plan::new(rules, self.settings.seed, Occasion::Free));
    }

    pub(crate) fn start_match(&mut self) {
        self.start_free(self.settings.versus_rules());
        self.go();
    }

    pub(crate) fn start_daily(&mut self) {
        self.begin(daily_plan(self.store.wall_time().date()));
    }

    pub(crate) fn start_campaign_level(&mut self, place: usize) {
        if let Some(level) = campaign::levels().nth(place) {
            self.begin(Plan::new(
                level.rules(),
                None,
                Occasion::Campaign(level.board.id.to_owned()),
            ));
        }
    }

    pub(crate) fn start_own_level(&mut self, place: usize) {
        if let Some(own) = self.loaded.own_levels.get(place) {
            self.start_level(&own.level.clone());
        }
    }

    pub(crate) fn start_level(&mut self, level: &Level) {
        self.start_free(level.rules(self.settings.plain_rules()));
    }

    pub(crate) fn race_ghost(&mut self) {
        if let Some(ghost) = self.shown_replay().cloned() {
            let plan = Plan::new(
                ghost.recording.rules.clone(),
                Some(ghost.recording.seed),
                Occasion::Challenge,
            );
            self.begin(Plan { ghost: Some(ghost), ..plan });
        }
    }

    /// Puts any other game away, and shows the new one's board.
    pub(crate) fn begin(&mut self, plan: Plan) {
        if let Some(play) = self.set_up(plan) {
            self.show(play);
        }
    }

    pub(crate) fn continue_saved_game(&mut self) {
        let Some(Save { id, replay, ghost, .. }) = self.save.take() else { return };
        match RecordedGame::resume(replay.recording) {
            Ok(game) => {
                let mut play = Play::new(id, game, replay.notes, ghost);
                play.best = self.best_score(&play);
                self.show(play);
            }
            Err(error) => self.reply(self.language().rules_error(error)),
        }
    }

    /// A board that is still waiting follows the settings as they change.
    pub(crate) fn refresh_waiting_board(&mut self) {
        let waiting = self.play.as_ref().filter(|play| play.phase() == Phase::Waiting);
        if let Some(plan) = waiting.map(|play| self.plan_again(play))
            && let Some(play) = self.set_up(plan)
        {
            self.play = Some(play);
        }
    }

    pub(crate) fn why_unplayable(&self, rules: &Rules) -> Option<String> {
        if rules.snakes() < 2 {
            return Some(self.language().needs_two_snakes());
        }
        Game::new(rules.clone(), 0).err().map(|error| self.language().rules_error(error))
    }

    /// Whether `play` keeps its rules when the settings change, as a campaign level does.
    pub(crate) fn has_own_rules(&self, play: &Play) -> bool {
        let rules = play.field().rules();
        let is_opened_level =
            rules.arena.layout().is_some() && !rules.is_versus() && self.settings.level.is_none();
        play.notes.occasion != Occasion::Free || is_opened_level
    }

    /// Another game of the same kind as `play`.
    fn plan_again(&self, play: &Play) -> Plan {
        let rules = play.field().rules();
        let occasion = play.notes.occasion.clone();
        match occasion {
            Occasion::Free
                if rules.is_versus()
                    && self.why_unplayable(&self.settings.versus_rules()).is_none() =>
            {
                Plan::new(self.settings.versus_rules(), self.settings.seed, occasion)
            }
            Occasion::Free if !self.has_own_rules(play) => {
                Plan::new(self.settings.solo_rules(), self.settings.seed, occasion)
            }
            Occasion::Daily(_) => daily_plan(self.store.wall_time().date()),
            Occasion::Challenge => Plan {
                ghost: play.ghost_replay(),
                ..Plan::new(rules.clone(), Some(play.seed()), occasion)
            },
            _ => Plan::new(rules.clone(), None, occasion),
        }
    }

    fn set_up(&mut self, Plan { rules, seed, occasion, ghost }: Plan) -> Option<Play> {
        let game = RecordedGame::new(rules, seed.unwrap_or_else(|| self.store.fresh_seed()));
        let game = game.map_err(|error| self.reply(self.language().rules_error(error))).ok()?;
        let notes = Notes {
            known_seed: seed.is_some(),
            strength: self.settings.strength,
            occasion,
            ..Notes::default()
        };
        let mut play = Play::new(self.store.new_game_id(), game, notes, ghost);
        play.best = self.best_score(&play);
        Some(play)
    }

    fn best_score(&mut self, play: &Play) -> u32 {
        let table = self.store.table(&TableId::new(play.field().rules(), play.notes.known_seed));
        table.first().map_or(0, |entry| entry.replay.score)
    }

    fn show(&mut self, play: Play) {
        self.put_game_away();
        self.notices.dismiss_reply();
        self.play = Some(play);
        self.screens.raise(Screen::Backdrop(Backdrop::Play));
    }
}

pub(crate) fn daily_plan(date: Date) -> Plan {
    let (rules, seed) = daily::challenge(date.year(), date.month(), date.day());
    Plan::new(rules, Some(seed), Occasion::Daily(date))
}
