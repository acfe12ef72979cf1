//! Where the digits on a board lead.

use tanchi_rules::{Cell, Portal, Size};

use super::WALLS;
use super::header::PortalLine;
use crate::error::{Cause, LevelError};
use crate::grid::Grid;
use crate::sketch::{patches, two_way};

/// `doors` holds the cells of each digit in reading order, and `lines` what the settings say of it.
pub(super) fn connect(
    grid: &Grid,
    doors: &[Vec<Cell>],
    lines: &[Option<PortalLine>],
) -> Result<Vec<Portal>, LevelError> {
    let mut portals = Vec::new();
    for ((cells, line), group) in doors.iter().zip(lines).zip(0..) {
        let digit = char::from(b'0' + group);
        portals.extend(match (line, cells.first()) {
            (Some(line), _) => with_exits(grid, cells, &line.exits, group)
                .ok_or(line.place.error(Cause::MisplacedPortal(digit)))?,
            (None, Some(&first)) => paired(grid.size, cells, group)
                .ok_or(grid.error(first, Cause::UnpairedPortal(digit)))?,
            (None, None) => continue,
        });
    }
    Ok(portals)
}

/// The two-way portal that `cells` make, if they are two patches of one shape.
pub(super) fn paired(size: Size, cells: &[Cell], group: u8) -> Option<Vec<Portal>> {
    let [one, other] = &patches(size, cells)[..] else { return None };
    let shape = |patch: &[Cell]| -> Vec<_> {
        patch.iter().map(|cell| (cell.x.wrapping_sub(patch[0].x), cell.y - patch[0].y)).collect()
    };
    (shape(one) == shape(other)).then(|| two_way(one, other, group))
}

fn with_exits(
    grid: &Grid,
    cells: &[Cell],
    exits: &[Option<Cell>],
    group: u8,
) -> Option<Vec<Portal>> {
    let is_open = |&exit: &Cell| grid.size.contains(exit) && !WALLS.contains(&grid.at(exit));
    let fits = !cells.is_empty() && (exits.len() == 1 || exits.len() == cells.len());
    let portal = |(&cell, &exit)| Portal { cell, exit, group };
    (fits && exits.iter().flatten().all(is_open))
        .then(|| cells.iter().zip(exits.iter().cycle()).map(portal).collect())
}
