//! The campaign: six worlds of six levels, each with a goal and a par.

mod worlds;

use tanchi_rules::{Mode, Rules};
pub use worlds::WORLDS;

use crate::built_in::{BuiltIn, Text};

/// Six levels that teach one idea and then test it.
#[derive(Debug)]
pub struct World {
    pub id: &'static str,
    pub name: Text,
    /// The idea, in a line.
    pub idea: Text,
    pub levels: [CampaignLevel; 6],
}

/// One level of the campaign.
#[derive(Debug)]
pub struct CampaignLevel {
    /// Its id, its names and its file, which holds the goal and the speed.
    pub board: BuiltIn,
    /// The most steps that earn three stars.
    pub par: u64,
}

impl CampaignLevel {
    /// The rules that the par was measured under. No setting of the player's changes them.
    pub fn rules(&self) -> Rules {
        self.board.level().rules(Rules::new(Mode::Steady))
    }

    /// The most steps that earn two stars: a third over par.
    pub fn two_star_steps(&self) -> u64 {
        self.par + self.par / 3
    }

    /// The stars, from 1 to 3, for clearing the level in `steps`.
    pub fn stars(&self, steps: u64) -> u8 {
        1 + u8::from(steps <= self.two_star_steps()) + u8::from(steps <= self.par)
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
