//! A board's look, which is stored outside the rules.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use tanchi_rules::{Cell, Rules, by_id};

use super::rules::{Run, cells_of, is_default, runs_of};
use crate::{Decor, Scenery};

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredDecor {
    #[serde(skip_serializing_if = "is_default")]
    scenery: String,
    #[serde(skip_serializing_if = "is_default")]
    second_material: Vec<Run>,
}

impl From<&Decor> for StoredDecor {
    fn from(decor: &Decor) -> Self {
        let scenery = decor.scenery.map(Scenery::id).unwrap_or_default().into();
        Self { scenery, second_material: runs_of(&decor.second_material) }
    }
}

impl StoredDecor {
    /// An unknown scenery, or a mark that is on no wall, is passed over: a look costs no game.
    pub fn decor(&self, rules: &Rules) -> Decor {
        let marked: HashSet<Cell> = cells_of(&self.second_material).collect();
        let walls = rules.arena.layout().into_iter().flat_map(|layout| &layout.walls);
        let mut second_material: Vec<Cell> =
            walls.copied().filter(|wall| marked.contains(wall)).collect();
        second_material.sort_by_cached_key(|cell| (cell.y, cell.x));
        Decor { scenery: by_id(&Scenery::ALL, Scenery::id, &self.scenery), second_material }
    }
}
