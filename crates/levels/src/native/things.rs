//! The keys, crates, currents and shields on a board, and the lines that say more of them.

use tanchi_rules::{Cell, Current, Direction, Lock, Placed, Shield, Sides, Size, Thing, limits};

use super::{direction, letter};
use crate::error::{Cause, LevelError, Place};
use crate::grid::Grid;

const KEY: char = 'K';
const LOCK: char = 'P';
const CRATE: char = 'C';
const MARK: char = '+';
const SHIELD: char = 'S';

/// `key = 3,4 9,2` and `shield = 5,3 up left`, each with its place in the file.
#[derive(Default)]
pub(super) struct ThingLines {
    pub(super) locks: Vec<(Lock, Place)>,
    pub(super) shields: Vec<(Shield, Place)>,
}

/// How a level draws a thing that it can place.
pub(super) fn glyph(thing: Thing) -> Option<char> {
    match thing {
        Thing::Key { .. } => Some(KEY),
        Thing::Lock { .. } => Some(LOCK),
        Thing::Crate(_) => Some(CRATE),
        Thing::Mark(_) => Some(MARK),
        Thing::Current(current) => Some(letter(current.way).to_ascii_uppercase()),
        Thing::Shield(_) => Some(SHIELD),
        _ => None,
    }
}

/// Each list is in reading order, and the locks in that of their keys.
pub(super) fn read(grid: &Grid, lines: &ThingLines) -> Result<Placed, LevelError> {
    let current =
        |cell| Some(Current { cell, way: direction(letter, grid.at(cell).to_ascii_lowercase())? });
    Ok(Placed {
        locks: locks(grid, &lines.locks)?,
        crates: cells_with(grid, CRATE)?,
        marks: cells_with(grid, MARK)?,
        currents: grid.size.cells().filter_map(current).collect(),
        shields: shields(grid, &lines.shields)?,
    })
}

fn cells_with(grid: &Grid, glyph: char) -> Result<Vec<Cell>, LevelError> {
    let cells = grid.size.cells().filter(|&cell| grid.at(cell).eq_ignore_ascii_case(&glyph));
    let cells: Vec<Cell> = cells.collect();
    match cells.get(limits::PLACED) {
        Some(&extra) => Err(grid.error(extra, Cause::TooManyThings(glyph))),
        None => Ok(cells),
    }
}

/// Takes a cell that a line names out of those that no line has named yet.
fn claim(cells: &mut Vec<Cell>, cell: Cell, glyph: char, line: Place) -> Result<(), LevelError> {
    let place = cells.iter().position(|&other| other == cell);
    cells.remove(place.ok_or(line.error(Cause::ThingMismatch(glyph)))?);
    Ok(())
}

/// The keys and locks that no line names are paired in reading order.
fn locks(grid: &Grid, lines: &[(Lock, Place)]) -> Result<Vec<Lock>, LevelError> {
    let (mut keys, mut cells) = (cells_with(grid, KEY)?, cells_with(grid, LOCK)?);
    for &(lock, line) in lines {
        claim(&mut keys, lock.key, KEY, line)?;
        claim(&mut cells, lock.cell, LOCK, line)?;
    }
    if let Some(&odd) = keys.get(cells.len()).or(cells.get(keys.len())) {
        return Err(grid.error(odd, Cause::UnpairedKey));
    }
    let rest = keys.into_iter().zip(cells).map(|(key, cell)| Lock { cell, key });
    let mut locks: Vec<Lock> = lines.iter().map(|&(lock, _)| lock).chain(rest).collect();
    locks.sort_by_cached_key(|lock| grid.size.index(lock.key));
    Ok(locks)
}

fn shields(grid: &Grid, lines: &[(Shield, Place)]) -> Result<Vec<Shield>, LevelError> {
    let mut cells = cells_with(grid, SHIELD)?;
    lines.iter().try_for_each(|&(shield, line)| claim(&mut cells, shield.cell, SHIELD, line))?;
    if let Some(&cell) = cells.first() {
        return Err(grid.error(cell, Cause::NoOpenSide(cell)));
    }
    let mut shields: Vec<Shield> = lines.iter().map(|&(shield, _)| shield).collect();
    shields.sort_by_cached_key(|shield| grid.size.index(shield.cell));
    Ok(shields)
}

/// The sides that `words` name, in full or by their first letters. There must be one at least.
pub(super) fn sides<'a>(words: impl Iterator<Item = &'a str>) -> Option<Sides> {
    let side =
        |word| Direction::ALL.into_iter().find(|way| [way.id(), &way.id()[..1]].contains(&word));
    words.map(side).collect::<Option<Sides>>().filter(|&sides| sides != Sides::default())
}

/// What the board alone doesn't say.
pub(super) fn lines(size: Size, placed: &Placed, position: fn(Cell) -> String) -> String {
    let mut locks = placed.locks.clone();
    locks.sort_by_cached_key(|lock| size.index(lock.key));
    if locks.is_sorted_by_key(|lock| size.index(lock.cell)) {
        locks.clear();
    }
    let key_line = |lock: Lock| format!("key = {} {}\n", position(lock.key), position(lock.cell));
    let shield_line = |&Shield { cell, open }: &Shield| {
        let sides: Vec<&str> = open.iter().map(Direction::id).collect();
        format!("shield = {} {}\n", position(cell), sides.join(" "))
    };
    locks.into_iter().map(key_line).chain(placed.shields.iter().map(shield_line)).collect()
}
