//! Reads GNOME Nibbles' `.gnl` files, old and new.

use std::collections::HashSet;

use tanchi_rules::{Cell, Direction, Portal, Size};

use crate::error::{Cause, LevelError};
use crate::grid::Grid;
use crate::level::Level;
use crate::sketch::{Figure, Sketch, two_way};
use crate::text::Line;

const LENGTH: usize = 5;
const WALLS: &str = "┃━┗┛┏┓┻┣┫┳╋";
const EXITS_AT_RANDOM: char = 'Q';

pub(crate) fn recognises(lines: &[Line]) -> bool {
    let first = lines.iter().find_map(|line| line.text.trim_start().chars().next());
    first.is_some_and(|first| WALLS.contains(first))
}

pub(crate) fn read(lines: &[Line], stem: String) -> Result<Level, LevelError> {
    let rows: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let grid = Grid::of_lines(&rows)?;
    let mut sketch = Sketch { portals: portals(&grid)?, ..Sketch::default() };
    let covered: HashSet<Cell> = sketch.portals.iter().map(|portal| portal.cell).collect();
    let (mut arrows, mut floor) = (Vec::new(), HashSet::new());
    for cell in grid.size.cells().filter(|cell| !covered.contains(cell)) {
        let mut start = |heading| arrows.push((cell, heading));
        match grid.at(cell) {
            '▲' | 'm' => start(Direction::Up),
            '◀' | 'n' => start(Direction::Left),
            '▼' | 'o' => start(Direction::Down),
            '▶' | 'p' => start(Direction::Right),
            '.' | '+' | ' ' | 'a' | 'q'..='z' => _ = floor.insert(cell),
            wall if WALLS.contains(wall) || matches!(wall, 'b'..='l') => sketch.walls.push(cell),
            other => return Err(grid.error(cell, Cause::UnknownCharacter(other))),
        }
    }
    sketch.snakes = arrows
        .into_iter()
        .map(|(tail, heading)| worm(grid.size, tail, heading, &mut floor))
        .collect();
    sketch.finish(&grid, stem).map(Level::new)
}

/// The arrow is the tail, and the worm lies ahead of it. Where that would put its head against
/// something it stops short, and the rest is laid behind the arrow.
fn worm(size: Size, tail: Cell, heading: Direction, floor: &mut HashSet<Cell>) -> Figure {
    let ahead = |cell| size.beside_wrapping(cell, heading);
    let mut body = vec![tail];
    while body.len() < LENGTH
        && floor.contains(&ahead(ahead(body[0])))
        && floor.remove(&ahead(body[0]))
    {
        body.insert(0, ahead(body[0]));
    }
    Figure { body, heading: Some(heading), length: LENGTH }
}

fn portals(grid: &Grid) -> Result<Vec<Portal>, LevelError> {
    let cells_with = |glyph| grid.size.cells().filter(move |&cell| grid.at(cell) == glyph);
    let mut covered = HashSet::new();
    let mut portals = Vec::new();
    for (letter, group) in ('Q'..='Z').zip(0..) {
        let mut squares = Vec::new();
        for corner in cells_with(letter) {
            let free = square(corner).filter(|square| square.iter().all(|&c| covered.insert(c)));
            squares.push(free.ok_or_else(|| grid.error(corner, Cause::MisplacedPortal(letter)))?);
        }
        let exits: Vec<Cell> = cells_with(letter.to_ascii_lowercase()).collect();
        let one_way =
            |exit| squares.iter().flatten().map(move |&cell| Portal { cell, exit, group });
        match (&squares[..], &exits[..]) {
            ([], _) => {}
            _ if letter == EXITS_AT_RANDOM => portals.extend(one_way(None)),
            (_, &[exit]) => portals.extend(one_way(Some(exit))),
            ([one, other], []) => portals.extend(two_way(one, other, group)),
            ([[.., corner], ..], _) => {
                return Err(grid.error(*corner, Cause::UnpairedPortal(letter)));
            }
        }
    }
    Ok(portals)
}

/// The 2×2 cells whose bottom right is `corner`, in reading order.
fn square(corner: Cell) -> Option<[Cell; 4]> {
    let (left, top) = (corner.x.checked_sub(1)?, corner.y.checked_sub(1)?);
    Some([Cell::new(left, top), Cell::new(corner.x, top), Cell::new(left, corner.y), corner])
}
