//! The autopilot playing by itself: behind the title screen, and as a screensaver.

use std::time::Duration;

use tanchi_pilot::Strength;
use tanchi_rules::{Arena, Field, Game, Mode, Rules, RulesError, Size, Twist, Twists};

use crate::crew::Crew;
use crate::motion::Motion;
use crate::settings::Face;
use crate::tempo::Tempo;

/// How long a finished board is shown before the next game.
const BOW: Duration = Duration::from_secs(3);

pub(crate) struct Demo {
    pub(crate) motion: Motion,
    pub(crate) tempo: Tempo,
    game: Game,
    crew: Crew,
}

impl Demo {
    pub(crate) fn new(rules: Rules, seed: u64, strength: Strength) -> Result<Self, RulesError> {
        let game = Game::new(rules, seed)?;
        Ok(Self {
            motion: Motion::default(),
            tempo: Tempo::stopped(),
            game,
            crew: Crew::new(strength),
        })
    }

    pub(crate) fn for_title(face: Face, seed: u64) -> Option<Self> {
        // Small, to sit beside the menu; with a feast, so that the snake is soon long.
        let size = if face == Face::Terminal { Size::new(20, 12) } else { Size::new(16, 14) };
        let rules = Rules {
            arena: Arena::Open(size),
            constant_step_ms: Some(130),
            twists: Twists::from_iter([Twist::Feast]),
            ..Rules::new(Mode::Classic)
        };
        Self::new(rules, seed, Strength::default()).ok()
    }

    pub(crate) fn field(&self) -> &Field {
        self.game.field()
    }

    pub(crate) fn tick(&mut self, now: Duration) {
        let Some((steps, period)) = self.tempo.take_due(self.game.field(), now) else { return };
        if self.field().is_over() {
            return self.start_again();
        }
        for _ in 0..steps {
            let tails = Motion::tails(self.field());
            let turns = self.crew.turns(self.game.field(), 0);
            self.game.step(&turns);
            self.motion.record(tails, &self.game, now, Some(period));
            if self.field().is_over() || self.field().round_result().is_some() {
                return self.tempo.start(now + BOW);
            }
        }
    }

    fn start_again(&mut self) {
        if let Ok(game) = Game::new(self.field().rules().clone(), self.game.seed().wrapping_add(1))
        {
            self.game = game;
            self.motion = Motion::default();
        }
    }
}
