//! What a room's owner has chosen to play.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tanchi_levels::Decor;
use tanchi_levels::stored::{StoredDecor, StoredRules};
use tanchi_pilot::Strength;
use tanchi_rules::{Field, Game, Rules, RulesError, by_id, limits::SNAKES};

use crate::limits;

/// `step` mode gets a clock, since waiting for every key would let one player stall the rest.
const UNTIMED_STEP_MS: u32 = 300;
const SHORTEST_STEP_MS: u32 = 40;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// Several snakes on one board.
    #[default]
    Match,
    /// A board each, all with one seed.
    Race,
}

/// It exists only if it can be played, wherever it came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredSetup", into = "StoredSetup")]
pub struct Setup {
    kind: Kind,
    /// For one snake. A match adds the others once it is known how many play.
    rules: Rules,
    decor: Decor,
    rivals: usize,
    strength: Strength,
    /// `None` gives each game a fresh one.
    seed: Option<u64>,
    seats: usize,
}

/// Why some rules can't be played in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    Rules(RulesError),
    TooLarge,
}

#[derive(Serialize, Deserialize)]
struct StoredSetup {
    kind: Kind,
    rules: StoredRules,
    decor: StoredDecor,
    rivals: usize,
    strength: String,
    seed: Option<u64>,
}

impl Setup {
    /// An expert thinks for too long to share a thread with every room, so it plays as a hard one.
    pub fn new(
        kind: Kind,
        rules: Rules,
        decor: Decor,
        rivals: usize,
        strength: Strength,
    ) -> Result<Self, Unfit> {
        if rules.arena.size().area() > limits::BOARD_CELLS {
            return Err(Unfit::TooLarge);
        }
        let rules = Rules { players: 1, rivals: 0, boss: None, ..rules };
        let strength = if strength == Strength::Expert { Strength::Hard } else { strength };
        let rivals = rivals.min(limits::RIVALS);
        let (seed, seats) = (None, limits::RACERS);
        let mut setup = Self { kind, rules, decor, rivals, strength, seed, seats };
        setup.game(2, 0).map_err(Unfit::Rules)?;
        if kind == Kind::Match {
            setup.seats =
                (2..=SNAKES).take_while(|&n| setup.game(n, 0).is_ok()).last().unwrap_or(2);
        }
        // The request that carries it has a few bytes of its own.
        let fits = crate::protocol::encode(&setup).len() + 64 <= limits::REQUEST_BYTES;
        if fits { Ok(setup) } else { Err(Unfit::TooLarge) }
    }

    pub fn with_seed(self, seed: Option<u64>) -> Self {
        Self { seed, ..self }
    }

    pub(crate) fn seed(&self) -> Option<u64> {
        self.seed
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn decor(&self) -> &Decor {
        &self.decor
    }

    pub fn rivals(&self) -> usize {
        self.rivals
    }

    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// How many can play at once.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// How many would take part with so many people ready, if that makes a game.
    pub(crate) fn entrants(&self, people: usize) -> Option<usize> {
        Some((people + self.rivals).min(self.seats)).filter(|&count| people > 0 && count > 1)
    }

    /// The rules of each board, when so many take part.
    pub fn rules(&self, entrants: usize) -> Rules {
        let others = if self.kind == Kind::Match { entrants.saturating_sub(1) } else { 0 };
        Rules { rivals: others, ..self.rules.clone() }
    }

    pub(crate) fn game(&self, entrants: usize, seed: u64) -> Result<Game, RulesError> {
        Game::new(self.rules(entrants), seed)
    }
}

/// The time from one step to the next.
pub(crate) fn period(field: &Field) -> Duration {
    Duration::from_millis(field.step_ms().unwrap_or(UNTIMED_STEP_MS).max(SHORTEST_STEP_MS).into())
}

impl From<Setup> for StoredSetup {
    fn from(Setup { kind, rules, decor, rivals, strength, seed, .. }: Setup) -> Self {
        let (rules, decor) = ((&rules).into(), (&decor).into());
        Self { kind, rules, decor, rivals, strength: strength.id().into(), seed }
    }
}

impl TryFrom<StoredSetup> for Setup {
    type Error = &'static str;

    fn try_from(stored: StoredSetup) -> Result<Self, Self::Error> {
        let rules = Rules::try_from(stored.rules).map_err(|_| "damaged rules")?;
        let strength =
            by_id(&Strength::ALL, Strength::id, &stored.strength).ok_or("no strength")?;
        let decor = stored.decor.decor(&rules);
        let setup = Self::new(stored.kind, rules, decor, stored.rivals, strength);
        Ok(setup.map_err(|_| "unfit rules")?.with_seed(stored.seed))
    }
}
