//! A board's look as replays and links store it, outside the rules.
//!
//! A built-in board's look is left out, so files from before there were any get theirs too.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tanchi_levels::{Decor, Scenery, daily};
use tanchi_rules::{Cell, Rules, by_id};

use super::Occasion;
use super::rules_format::{Run, cells_of, is_default, runs_of};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredDecor {
    #[serde(skip_serializing_if = "is_default")]
    scenery: String,
    #[serde(skip_serializing_if = "is_default")]
    second_material: Vec<Run>,
}

impl StoredDecor {
    pub(super) fn new(decor: &Decor, rules: &Rules, occasion: &Occasion) -> Self {
        if *decor == built_in(rules, occasion) {
            return Self::default();
        }
        let scenery = decor.scenery.map(Scenery::id).unwrap_or_default().into();
        Self { scenery, second_material: runs_of(&decor.second_material) }
    }

    /// An unknown scenery, or a mark that is on no wall, is passed over: a look costs no game.
    pub(super) fn decor(&self, rules: &Rules, occasion: &Occasion) -> Decor {
        let marked: HashSet<Cell> = cells_of(&self.second_material).collect();
        let walls = rules.arena.layout().into_iter().flat_map(|layout| &layout.walls);
        let mut second_material: Vec<Cell> =
            walls.copied().filter(|wall| marked.contains(wall)).collect();
        second_material.sort_by_cached_key(|cell| (cell.y, cell.x));
        let decor =
            Decor { scenery: by_id(&Scenery::ALL, Scenery::id, &self.scenery), second_material };
        or_built_in(decor, rules, occasion)
    }
}

/// `decor`, unless it says nothing and the board is one of ours.
pub(super) fn or_built_in(decor: Decor, rules: &Rules, occasion: &Occasion) -> Decor {
    if decor == Decor::NONE { built_in(rules, occasion) } else { decor }
}

fn built_in(rules: &Rules, occasion: &Occasion) -> Decor {
    occasion.day().map_or_else(|| Decor::of_built_in(rules), |day| daily::decor(day.date))
}
