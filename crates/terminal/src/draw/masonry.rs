//! Which of a scenery's materials each wall of a level is made of.

use tanchi_rules::{Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wall {
    Border,
    First,
    Second(Piece),
    /// Raised by the `bricks` twist.
    Brick,
}

/// The build of a joined piece of wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece {
    Small,
    Tall,
    Wide,
}

/// Every wall with its material. A level has no border but its walls, so three or more in a line
/// along its edge count as one.
pub(super) fn walls(size: Size, walls: &[Cell], second_material: &[Cell]) -> Vec<(Cell, Wall)> {
    let is_wall = marked(size, walls);
    let is_border = |cell: Cell| size.is_edge(cell) && is_wall[size.index(cell)];
    let run = |cell, way| {
        let next = |&cell: &Cell| size.beside(cell, way).filter(|&cell| is_border(cell));
        std::iter::successors(next(&cell), next).take(2).count()
    };
    let is_in_line = |cell, way: Direction| run(cell, way) + run(cell, way.opposite()) >= 2;
    let first = |cell| match is_border(cell) {
        true if is_in_line(cell, Direction::Up) || is_in_line(cell, Direction::Left) => {
            Wall::Border
        }
        _ => Wall::First,
    };

    let is_second = marked(size, second_material);
    let mut unsorted = is_second.clone();
    let mut sorted = Vec::with_capacity(walls.len());
    for &cell in walls {
        if !is_second[size.index(cell)] {
            sorted.push((cell, first(cell)));
        } else if unsorted[size.index(cell)] {
            let piece = take_piece(size, cell, &mut unsorted);
            let wall = Wall::Second(Piece::of(&piece));
            sorted.extend(piece.into_iter().map(|cell| (cell, wall)));
        }
    }
    sorted
}

/// For each cell in reading order, whether it is among `cells`.
fn marked(size: Size, cells: &[Cell]) -> Vec<bool> {
    let mut marks = vec![false; size.area()];
    for &cell in cells.iter().filter(|&&cell| size.contains(cell)) {
        marks[size.index(cell)] = true;
    }
    marks
}

/// The marked cells that are joined to `start`, whose marks it clears.
fn take_piece(size: Size, start: Cell, marks: &mut [bool]) -> Vec<Cell> {
    let (mut piece, mut waiting) = (Vec::new(), vec![start]);
    while let Some(cell) = waiting.pop() {
        if std::mem::take(&mut marks[size.index(cell)]) {
            piece.push(cell);
            waiting.extend(Direction::ALL.into_iter().filter_map(|way| size.beside(cell, way)));
        }
    }
    piece
}

impl Piece {
    fn of(cells: &[Cell]) -> Self {
        let span = |along: fn(&Cell) -> u16| {
            let places = cells.iter().map(along);
            places.clone().max().unwrap_or(0) - places.min().unwrap_or(0)
        };
        match cells.len() {
            _ if span(|cell| cell.y) > span(|cell| cell.x) => Self::Tall,
            ..=4 => Self::Small,
            _ => Self::Wide,
        }
    }
}
