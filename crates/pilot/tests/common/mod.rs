//! Boards drawn as text, for the explorer's and the rivals' tests.

use std::sync::Arc;

use tanchi_rules::{Arena, Cell, Direction, Layout, Mode, Placed, Portal, Rules, Size, Start};

/// The rules for a drawn board, with one player and a rival for each further snake.
///
/// `#` is a wall and `$` the first food. `A`, `B`… are the heads of the seats, and their bodies
/// are arrows that point towards the head. Two cells with the same digit are a two-way portal,
/// `(` is a one-way portal to `)`, and `?` is a random one.
pub(crate) fn drawn(drawing: &str) -> Rules {
    let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    let mark = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let all = |wanted: u8| size.cells().filter(move |&cell| mark(cell) == wanted);
    let portal = |cell: Cell| {
        let exit = match mark(cell) {
            digit @ b'0'..=b'9' => all(digit).find(|&other| other != cell),
            b'(' => all(b')').next(),
            b'?' => None,
            _ => return None,
        };
        Some(Portal { cell, exit, group: mark(cell) })
    };
    let behind = |cell: Cell| {
        Direction::ALL.into_iter().find_map(|way| {
            let back = size.beside(cell, way.opposite())?;
            (mark(back) == b"^>v<"[way as usize]).then_some((back, way))
        })
    };
    let start = |head: Cell| Start {
        body: std::iter::successors(Some(head), |&cell| Some(behind(cell)?.0)).collect(),
        heading: behind(head).map_or(Direction::Right, |(_, way)| way),
    };
    let layout = Layout {
        name: String::new(),
        size,
        walls: all(b'#').collect(),
        portals: size.cells().filter_map(portal).collect(),
        starts: (b'A'..=b'F').flat_map(all).map(start).collect(),
        first_food: all(b'$').collect(),
        exit: None,
        placed: Placed::NONE,
    };
    let rivals = layout.starts.len() - 1;
    Rules { arena: Arena::Level(Arc::new(layout)), rivals, ..Rules::new(Mode::Classic) }
}
