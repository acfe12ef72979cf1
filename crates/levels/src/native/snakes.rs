//! Snakes from the heads and body cells on a board, and from the `snake` lines.

use std::collections::HashSet;

use tanchi_rules::{Cell, Direction, Portal};

use super::header::SnakeLine;
use crate::coil::{self, Head};
use crate::error::{Cause, LevelError};
use crate::grid::Grid;
use crate::sketch::Figure;

/// The length of a snake that is drawn as a head alone.
const LENGTH: usize = 3;

/// The snakes in seat order: those that `lines` name, then the rest in reading order.
pub(super) fn trace(
    grid: &Grid,
    mut heads: Vec<Head>,
    mut body: Vec<Cell>,
    lines: &[SnakeLine],
    portals: &[Portal],
) -> Result<Vec<Figure>, LevelError> {
    let mut unclaimed: HashSet<Cell> = body.iter().copied().collect();
    let mut figures = Vec::new();
    for (line, seat) in lines.iter().zip(0..) {
        let mismatch = || line.place.error(Cause::SnakeMismatch);
        let is_named_twice = lines[..seat].iter().any(|earlier| earlier.head == line.head);
        let place = heads.iter().position(|head| head.0 == line.head && !is_named_twice);
        let place = place.ok_or_else(mismatch)?;
        if let Some(trail) = &line.trail {
            let figure = follow(grid, heads.remove(place), trail, &mut unclaimed);
            figures.push(figure.ok_or_else(mismatch)?);
        }
    }
    body.retain(|cell| unclaimed.contains(cell));
    figures.extend(unwind(grid, &heads, &body, portals)?);
    let seat = |head| lines.iter().position(|line| line.head == head).unwrap_or(lines.len());
    figures.sort_by_cached_key(|figure| seat(figure.body[0]));
    Ok(figures)
}

/// The snake that `trail` spells out, if the board has a body cell at each step.
fn follow(
    grid: &Grid,
    (head, heading): Head,
    trail: &[Direction],
    unclaimed: &mut HashSet<Cell>,
) -> Option<Figure> {
    let mut body = vec![head];
    for &step in trail {
        body.push(unclaimed.take(&grid.size.beside_wrapping(body[body.len() - 1], step))?);
    }
    let faces_neck = heading.is_some() && heading == trail.first().copied();
    (!faces_neck).then_some(Figure { body, heading, length: 0 })
}

fn unwind(
    grid: &Grid,
    heads: &[Head],
    body: &[Cell],
    portals: &[Portal],
) -> Result<Vec<Figure>, LevelError> {
    let (bodies, loose) = coil::unwind(grid.size, heads, body);
    // `--plain` may catch a snake halfway through a portal. A start lies in one piece, so the
    // part that is still on the far side is left out.
    let doors: HashSet<Cell> = portals.iter().map(|portal| portal.cell).collect();
    let is_at_door = |&cell: &Cell| {
        Direction::ALL.iter().any(|&way| doors.contains(&grid.size.beside_wrapping(cell, way)))
    };
    if let Some(&first) = loose.iter().min_by_key(|&&cell| grid.size.index(cell))
        && !body.iter().any(is_at_door)
    {
        return Err(grid.error(first, Cause::LooseBody));
    }
    let figure = |(body, &(head, heading)): (Vec<Cell>, &Head)| match body.len() {
        1 => Figure::head(head, heading, LENGTH),
        length => Figure { body, heading, length },
    };
    Ok(bodies.into_iter().zip(heads).map(figure).collect())
}
