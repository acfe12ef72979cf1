//! The campaign: six worlds of ten levels, each with a goal and a par.

mod worlds;

use tanchi_rules::{Boss, Field, Goal, Mode, Rules};
pub use worlds::WORLDS;

use crate::built_in::{BuiltIn, Text};

/// How many of a world's levels are its road. They teach its idea, and lead on to the next world.
/// The rest are its trials, which bring in other goals and twists, and end with a boss.
pub const ROAD: usize = 6;

/// Ten levels in one scenery.
#[derive(Debug)]
pub struct World {
    pub id: &'static str,
    pub name: Text,
    /// The idea, in a line.
    pub idea: Text,
    pub levels: [CampaignLevel; 10],
}

/// One level of the campaign.
#[derive(Debug)]
pub struct CampaignLevel {
    /// Its id, its names and its file, which holds the goal and the speed.
    pub board: BuiltIn,
    /// What earns three stars: the most steps, or where it [counts meals](Self::counts_meals),
    /// the fewest foods.
    pub par: u64,
}

impl CampaignLevel {
    /// The rules that the par was measured under. No setting of the player's changes them.
    pub fn rules(&self) -> Rules {
        self.board.level().rules(Rules::new(Mode::Steady))
    }

    /// Surviving always takes the same steps, so there the stars go by what is eaten meanwhile.
    pub fn counts_meals(&self) -> bool {
        matches!(self.board.level().goal, Some(Goal::Survive(_)))
    }

    /// The figure of a game that is held against the par.
    pub fn tally(&self, field: &Field) -> u64 {
        if self.counts_meals() { field.snakes()[0].foods().into() } else { field.steps() }
    }

    /// The stars, from 1 to 3, for clearing the level with that tally. Two allow a third of the par.
    pub fn stars(&self, tally: u64) -> u8 {
        let (over, under) = (tally.saturating_sub(self.par), self.par.saturating_sub(tally));
        let miss = if self.counts_meals() { under } else { over };
        1 + u8::from(miss <= self.par / 3) + u8::from(miss == 0)
    }
}

/// Every level, in the order that they are played.
pub fn levels() -> impl Iterator<Item = &'static CampaignLevel> + Clone {
    WORLDS.iter().flat_map(|world| &world.levels)
}

/// The level with this id.
pub fn find(id: &str) -> Option<&'static CampaignLevel> {
    levels().find(|level| level.board.id == id)
}

/// A boss is called after its level, which is the last of its world.
pub fn name_of(boss: Boss) -> Text {
    let [.., last] = &WORLDS[boss as usize].levels;
    last.board.name
}
