//! Reads nSnake's `.nsnake` files.

use tanchi_rules::{Cell, Direction};

use crate::error::{Cause, LevelError, Place};
use crate::grid::Grid;
use crate::level::Level;
use crate::name::clean_name;
use crate::sketch::{Figure, Sketch};
use crate::text::{Line, folded};

const LENGTH: usize = 3;
const DEFAULT_START: Cell = Cell::new(1, 1);

pub(crate) fn recognises(lines: &[Line]) -> bool {
    find(lines, "start").is_some()
}

pub(crate) fn read(lines: &[Line], stem: String) -> Result<Level, LevelError> {
    let start = find(lines, "start").ok_or(Place::TOP.error(Cause::NoBoard))?;
    let (header, rest) = (&lines[..start], &lines[start + 1..]);
    let end = find(rest, "end").ok_or(lines[start].place(1).error(Cause::NoEnd))?;
    let rows = rest[..end].iter().map(|line| line.without_comment());
    let grid = Grid::of_lines(&rows.filter(|row| !row.is_blank()).collect::<Vec<_>>())?;

    // nSnake walls the outer ring, whatever is drawn there.
    let is_wall = |&cell: &Cell| grid.size.is_edge(cell) || grid.at(cell) == '#';
    let walls: Vec<Cell> = grid.size.cells().filter(is_wall).collect();
    let mut heads: Vec<Cell> = grid.size.cells().filter(|&cell| grid.at(cell) == '@').collect();
    if let Some(walled_in) = heads.iter().copied().find(is_wall) {
        return Err(grid.error(walled_in, Cause::StartOnBorder));
    }
    if heads.is_empty() && !walls.contains(&DEFAULT_START) {
        heads.push(DEFAULT_START);
    }
    let snake = |head| Figure::head(head, Some(Direction::Right), LENGTH);
    let snakes = heads.into_iter().map(snake).collect();
    let name = value(header, "name").unwrap_or(stem);
    let layout = Sketch { walls, snakes, ..Sketch::default() }.finish(&grid, name)?;
    Ok(Level { author: value(header, "author"), ..Level::new(layout) })
}

fn find(lines: &[Line], keyword: &str) -> Option<usize> {
    lines.iter().position(|line| folded(line.without_comment().text) == keyword)
}

fn value(header: &[Line], key: &str) -> Option<String> {
    let mut settings = header.iter().filter_map(|line| line.without_comment().setting());
    let setting = settings.find(|setting| setting.key == key)?;
    Some(clean_name(setting.value)).filter(|value| !value.is_empty())
}
