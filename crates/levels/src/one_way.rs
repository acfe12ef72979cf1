//! Finds the floor that a snake can get to, and then never leave for where it came from.

use std::sync::Arc;

use tanchi_rules::{Ahead, Arena, Cell, Game, Layout, Mode, Rules, Tile};

/// Searches backwards from the first snake's head. What the search misses has no way back.
pub(crate) fn floor_of_no_return(layout: &Arc<Layout>) -> Vec<Cell> {
    let rules = Rules { arena: Arena::Level(layout.clone()), ..Rules::new(Mode::Steady) };
    let Ok(game) = Game::new(rules, 0) else { return Vec::new() };
    let (board, size) = (game.field().board(), layout.size);
    let opens = |tile: Tile| tile.is_floor() || tile.will_go();
    let floor = || size.cells().filter(|&cell| opens(board.tile(cell)));

    let mut leading_to = vec![Vec::new(); size.area()];
    let mut frontier = vec![game.field().snakes()[0].head()];
    for (cell, ahead) in floor().flat_map(|cell| board.exits(cell).map(move |it| (cell, it))) {
        match ahead {
            Ahead::Cell(next) => leading_to[size.index(next)].push(cell),
            Ahead::Anywhere => frontier.push(cell),
            Ahead::Border => {}
        }
    }
    let mut leads_back = vec![false; size.area()];
    while let Some(cell) = frontier.pop() {
        leads_back[size.index(cell)] = true;
        frontier.append(&mut leading_to[size.index(cell)]);
    }
    floor().filter(|&cell| !leads_back[size.index(cell)]).collect()
}
