//! Cuts any outline, holes and all, into trapezoids that a graphics card can fill.

use std::collections::BTreeMap;

use eframe::egui::{Pos2, Rangef, lerp, pos2};

use super::Outline;
use super::outline::with_neighbours;

/// A side of an outline that isn't level.
#[derive(Clone, Copy)]
struct Side {
    top: Pos2,
    bottom: Pos2,
    /// 1 if the inside begins here, going right, and -1 if it ends.
    winding: i32,
}

/// The space between two sides, from one height to another.
pub(super) struct Trapezoid {
    sides: [Side; 2],
    pub(super) heights: Rangef,
}

impl Side {
    fn at(&self, y: f32) -> Pos2 {
        pos2(lerp(self.top.x..=self.bottom.x, (y - self.top.y) / (self.bottom.y - self.top.y)), y)
    }
}

impl Trapezoid {
    /// Its left and right ends at a height.
    pub(super) fn across(&self, y: f32) -> [Pos2; 2] {
        self.sides.map(|side| side.at(y))
    }
}

/// Sweeps a level line down the outline. A trapezoid lasts while the same two sides face each other.
pub(super) fn trapezoids(outline: &Outline) -> Vec<Trapezoid> {
    let sides = sides_from_the_top(outline);
    let mut heights: Vec<f32> = sides.iter().flat_map(|side| [side.top.y, side.bottom.y]).collect();
    heights.sort_unstable_by(f32::total_cmp);
    heights.dedup();
    let (mut waiting, mut crossed) = ((0..sides.len()).peekable(), Vec::new());
    let (mut begun, mut done) = (BTreeMap::new(), Vec::new());
    for (place, &y) in heights.iter().enumerate() {
        crossed.retain(|&side: &usize| sides[side].bottom.y > y);
        crossed.extend(std::iter::from_fn(|| waiting.next_if(|&side| sides[side].top.y <= y)));
        let middle = heights.get(place + 1).map_or(y, |next| y.midpoint(*next));
        let x = |side: usize| sides[side].at(middle).x;
        crossed.sort_unstable_by(|&one, &other| x(one).total_cmp(&x(other)));
        let (mut going_on, mut depth) = (BTreeMap::new(), 0);
        for pair in crossed.windows(2).map(|pair| [pair[0], pair[1]]) {
            depth += sides[pair[0]].winding;
            if depth > 0 {
                going_on.insert(pair, begun.remove(&pair).unwrap_or(y));
            }
        }
        done.extend(std::mem::replace(&mut begun, going_on).into_iter().map(|(pair, top)| {
            Trapezoid { sides: pair.map(|side| sides[side]), heights: Rangef::new(top, y) }
        }));
    }
    done
}

fn sides_from_the_top(outline: &Outline) -> Vec<Side> {
    let corners = outline.loops.iter().flat_map(|points| with_neighbours(points));
    let side = |[_, from, to]: [Pos2; 3]| match to.y - from.y {
        ..0.0 => Some(Side { top: to, bottom: from, winding: 1 }),
        0.0 => None,
        _ => Some(Side { top: from, bottom: to, winding: -1 }),
    };
    let mut sides: Vec<Side> = corners.filter_map(side).collect();
    sides.sort_unstable_by(|one, other| one.top.y.total_cmp(&other.top.y));
    sides
}

#[cfg(test)]
mod tests {
    use tanchi_rules::{Cell, Size};

    use super::super::{Plan, Terrain};
    use super::*;
    use crate::art::ease::scatter;

    #[test]
    fn a_wall_covers_the_middle_of_its_own_cells_and_of_no_other() {
        let size = Size::new(12, 9);
        for seed in 0..60 {
            let is_wall = |&cell: &Cell| scatter(size.index(cell) as u32, seed) < 0.45;
            let walls: Vec<Cell> = size.cells().filter(is_wall).collect();
            let plan = Plan { size, wraps: seed % 2 == 0, walls: &walls, second_material: &[] };
            let terrain = Terrain::new(&plan, plan.bounds().expand(1.0));
            for piece in &terrain.pieces {
                let outline = Outline::of(piece, seed % 3 > 0).swollen(|_| 0.05);
                let filled = trapezoids(&outline.rounded(0.6, 30.0));
                let covers = |at: Pos2| {
                    filled.iter().filter(|part| part.heights.contains(at.y)).any(|part| {
                        let [left, right] = part.across(at.y);
                        (left.x..=right.x).contains(&at.x)
                    })
                };
                for cell in terrain.cells() {
                    assert_eq!(covers(cell), piece.cells.contains(&cell), "{cell} of {seed}");
                }
            }
        }
    }
}
