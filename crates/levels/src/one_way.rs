//! Finds the floor that a snake can get to, and then never leave for where it came from.

use std::sync::Arc;

use tanchi_rules::{Ahead, Arena, Cell, Direction, Game, Layout, Mode, Rules};

/// Searches backwards from the first snake's head. What the search misses has no way back.
pub(crate) fn floor_of_no_return(layout: &Arc<Layout>) -> Vec<Cell> {
    let rules = Rules { arena: Arena::Level(layout.clone()), ..Rules::new(Mode::Steady) };
    let Ok(game) = Game::new(rules, 0) else { return Vec::new() };
    let (board, size) = (game.field().board(), layout.size);
    let floor = || size.cells().filter(|&cell| board.tile(cell).is_floor());

    let mut leading_to = vec![Vec::new(); size.area()];
    let mut frontier = vec![game.field().snakes()[0].head()];
    for (cell, way) in floor().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
        match board.ahead(cell, way) {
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
