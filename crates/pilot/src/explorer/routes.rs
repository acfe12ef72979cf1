//! Shortest routes, through cells that the tail will have left in time.

use tanchi_rules::{Direction, Tile};

use crate::body::Body;
use crate::maze::{Maze, Spot, Stride};

/// A cell that the search has come to.
#[derive(Clone, Copy, Debug)]
struct Visit {
    stride: Stride,
    steps: u32,
    /// The place in the list of visits of the one before.
    parent: usize,
}

/// Whether a route ends on such a tile.
pub(super) fn is_destination(tile: Tile) -> bool {
    matches!(tile, Tile::Food | Tile::Bonus | Tile::Exit | Tile::Key | Tile::Crate)
}

/// A breadth-first search, and the lists that it reuses.
#[derive(Clone, Debug, Default)]
pub(super) struct Routes {
    opens: Vec<u32>,
    visits: Vec<Visit>,
}

impl Routes {
    /// Searches from the head, trying directions in `order` and keeping off `barred` cells.
    /// Returns the shortest route onto each destination from each of its sides, shortest
    /// first: the side decides which way the snake can leave.
    pub(super) fn search(
        &mut self,
        maze: &Maze,
        body: &Body,
        order: [Direction; 4],
        barred: &[Spot],
    ) -> Vec<Vec<Stride>> {
        let mut routes = Vec::new();
        maze.blank(&mut self.opens);
        body.write_timetable(0, &mut self.opens);
        barred.iter().for_each(|&spot| maze.footprint.mark(&mut self.opens, spot, u32::MAX));
        self.visits.clear();
        self.visits.push(Visit { stride: body.head(), steps: 0, parent: 0 });
        let mut parent = 0;
        while let Some(&Visit { stride: from, steps, .. }) = self.visits.get(parent) {
            for way in order.into_iter().filter(|&way| way != from.way.opposite()) {
                let Some(spot) = maze.next(from.spot, way) else { continue };
                let visit = Visit { stride: Stride { spot, way }, steps: steps + 1, parent };
                match maze.tile(spot) {
                    _ if self.opens[spot] > visit.steps => {}
                    Tile::Crate if !maze.is_useful_push(visit.stride) => {}
                    tile if is_destination(tile) => routes.push(self.route_to(visit)),
                    _ => {
                        maze.footprint.mark(&mut self.opens, spot, u32::MAX);
                        self.visits.push(visit);
                    }
                }
            }
            parent += 1;
        }
        routes
    }

    /// The first move towards the nearest random portal that the latest search came by.
    pub(super) fn towards_gamble(&self, maze: &Maze) -> Option<Direction> {
        self.visits.iter().find_map(|&visit| {
            let last = maze.gambles(visit.stride).next()?;
            Some(self.route_to(visit).first().map_or(last, |first| first.way))
        })
    }

    fn route_to(&self, end: Visit) -> Vec<Stride> {
        let back = std::iter::successors(Some(end), |visit| Some(self.visits[visit.parent]));
        let mut route: Vec<Stride> =
            back.take(end.steps as usize).map(|visit| visit.stride).collect();
        route.reverse();
        route
    }
}
