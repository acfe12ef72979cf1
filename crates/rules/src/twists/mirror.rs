//! `mirror`: a twin moves opposite the snake, through the centre. Both eat, and both can crash.
//!
//! The twin has no state: it is the snake, turned half round. A mirrored board gives each tile to
//! two opposite cells, so the one head finds whatever the twin's would, and every other rule holds
//! for the twin unchanged.

use super::hooks::{Context, Definition, Hooks};
use crate::board::Board;
use crate::event::Event;
use crate::grid::Cell;
use crate::layout::Layout;
use crate::thing::Tile;

pub(super) const DEFINITION: Definition = Definition {
    // The twin starts where a rival would.
    suits_versus: false,
    shape_board,
    hooks: || Box::new(Mirror),
    ..Definition::PLAIN
};

/// The two heads would meet on a cell in the very centre, so it is a wall.
fn shape_board(board: &mut Board) {
    board.mirror();
    let size = board.size();
    let middle = Cell::new(size.width / 2, size.height / 2);
    if size.opposite(middle) == middle {
        board.set(middle, Tile::Wall);
    }
}

/// Whether the cells opposite the first start of a level are clear, and no portal is opposite its exit.
pub(crate) fn has_room_for_twin(layout: &Layout) -> bool {
    let (size, body) = (layout.size, layout.starts.first().map_or(&[][..], |start| &start.body));
    let portals = || layout.portals.iter().map(|portal| portal.cell);
    let mut is_twin = vec![false; size.area()];
    body.iter().for_each(|&cell| is_twin[size.index(size.opposite(cell))] = true);
    let solid = body.iter().chain(&layout.walls).chain(&layout.exit).copied().chain(portals());
    !solid.chain(layout.placed.cells()).any(|cell| is_twin[size.index(cell)])
        && !portals().any(|cell| Some(size.opposite(cell)) == layout.exit)
}

#[derive(Clone, Debug)]
struct Mirror;

impl Hooks for Mirror {
    /// A food that is still listed opposite the head was the twin's meal.
    fn on_arrival(&mut self, context: &mut Context, seat: usize, found: Tile) {
        let Context { ground, events, .. } = context;
        let twin = ground.board.size().opposite(ground.snakes[seat].head());
        if found != Tile::Food || !ground.food.contains(&twin) {
            return;
        }
        ground.food.retain(|&food| food != twin);
        for event in events.iter_mut() {
            if let Event::Ate { cell, .. } = event {
                *cell = twin;
            }
        }
        events.push(Event::TwinAte);
    }
}
