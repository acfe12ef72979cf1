//! `portals`: pairs of portals, each with free floor all round it.

use super::hooks::{Context, Definition, Hooks};
use crate::grid::Cell;
use crate::layout::Portal;
use crate::thing::Tile;

const PAIRS: u8 = 2;

pub(super) const DEFINITION: Definition =
    Definition { hooks: || Box::new(Portals), ..Definition::PLAIN };

#[derive(Clone, Debug)]
struct Portals;

impl Hooks for Portals {
    fn lay_terrain(&mut self, Context { ground, dice, .. }: &mut Context) {
        let random = dice.random();
        let groups = ground.board.portals().iter().map(|portal| portal.group);
        let first_group = groups.max().map_or(0, |last| last.wrapping_add(1));
        // A mirror makes two pairs of each.
        let weave = ground.board.weave();
        for pair in 0..if weave.is_mirrored { PAIRS / 2 } else { PAIRS } {
            let board = &ground.board;
            let is_free =
                |cell: &Option<Cell>| cell.is_some_and(|cell| board.tile(cell) == Tile::Free);
            let suits = |cell| board.ring(cell).iter().all(is_free) && ground.suits_a_hazard(cell);
            let Some(one) = board.random_free_where(random, suits) else { continue };
            let apart = u32::from(board.size().width + board.size().height) / 4;
            let far = |cell: Cell| {
                let touches = |image| image == one || board.ring(one).contains(&Some(image));
                suits(cell) && cell.distance(one) >= apart && !weave.images(cell).any(touches)
            };
            let Some(other) = board.random_free_where(random, far) else { continue };
            let group = first_group.wrapping_add(pair);
            ground.board.add_portals(&[
                Portal { cell: one, exit: Some(other), group },
                Portal { cell: other, exit: Some(one), group },
            ]);
        }
    }
}
