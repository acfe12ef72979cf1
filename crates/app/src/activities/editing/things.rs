//! Placing keys, crates, currents and shields. Each list is kept in reading order, as a file has
//! it, so that saving and opening changes nothing.

use std::collections::HashSet;

use tanchi_rules::{Cell, Current, Direction, Layout, Lock, Placed, Shield, Sides, limits};

use crate::protocol::Tool;

/// Whether the level holds as many as it may of what `tool` would add on `cell`.
pub(super) fn is_full(placed: &Placed, tool: Tool, cell: Cell) -> bool {
    let count = match tool {
        Tool::Key => placed.locks.len(),
        Tool::Crate => placed.crates.len(),
        Tool::Mark => placed.marks.len(),
        Tool::Shield => placed.shields.iter().filter(|shield| shield.cell != cell).count(),
        _ => 0,
    };
    count >= limits::PLACED
}

/// Puts down what `tool` makes on `cell`, which is empty now. `before` is how things lay, since a
/// current or a shield that is placed again turns.
pub(super) fn place(layout: &mut Layout, before: &Placed, tool: Tool, cell: Cell) {
    match tool {
        Tool::Key => {
            let lock = nearest_empty(layout, cell).map(|near| Lock { cell: near, key: cell });
            layout.placed.locks.extend(lock);
        }
        Tool::Crate => layout.placed.crates.push(cell),
        Tool::Mark => layout.placed.marks.push(cell),
        Tool::Current => {
            let old = before.currents.iter().find(|current| current.cell == cell);
            let feeds = |it: &&Current| layout.size.beside(it.cell, it.way) == Some(cell);
            let onward = before.currents.iter().find(feeds).map(|current| current.way);
            let way = old.map(|old| old.way.clockwise()).or(onward).unwrap_or(Direction::Right);
            layout.placed.currents.push(Current { cell, way });
        }
        Tool::Shield => {
            let old = before.shields.iter().find(|shield| shield.cell == cell);
            let mut later = openings().skip_while(|&open| old.is_some_and(|it| it.open != open));
            let open = later.nth(old.is_some().into()).or(openings().next());
            layout.placed.shields.extend(open.map(|open| Shield { cell, open }));
        }
        _ => {}
    }
    put_in_order(&mut layout.placed);
}

/// Makes the current on `cell` run that way, if there is one.
pub(super) fn turn_current(placed: &mut Placed, cell: Cell, way: Direction) {
    placed.currents.iter_mut().filter(|it| it.cell == cell).for_each(|it| it.way = way);
}

/// Adds a pair, on two cells that are empty.
pub(super) fn add_lock(placed: &mut Placed, lock: Lock) {
    placed.locks.push(lock);
    put_in_order(placed);
}

/// Every way for a shield to be open: at one side, then at two, then at three.
fn openings() -> impl Iterator<Item = Sides> {
    let with = |others: fn(Direction) -> [Direction; 2]| {
        Direction::ALL.map(|side| Sides::from_iter(others(side).into_iter().chain([side])))
    };
    let tunnels = with(|side| [side.opposite(); 2]).into_iter().take(2);
    (with(|side| [side; 2]).into_iter())
        .chain(with(|side| [side.clockwise(); 2]))
        .chain(tunnels)
        .chain(with(|side| [side.clockwise(), side.opposite()]))
}

fn nearest_empty(layout: &Layout, to: Cell) -> Option<Cell> {
    let taken: HashSet<Cell> = layout.taken_cells().chain([to]).collect();
    layout.size.cells().filter(|cell| !taken.contains(cell)).min_by_key(|cell| cell.distance(to))
}

fn put_in_order(placed: &mut Placed) {
    let place = |cell: &Cell| (cell.y, cell.x);
    placed.locks.sort_by_cached_key(|lock| place(&lock.key));
    placed.crates.sort_by_cached_key(place);
    placed.marks.sort_by_cached_key(place);
    placed.currents.sort_by_cached_key(|current| place(&current.cell));
    placed.shields.sort_by_cached_key(|shield| place(&shield.cell));
}
