//! A pilot for any board: walls, portals and twists.
//!
//! It takes the shortest route to a meal after which the snake still has a way out, and while
//! there is none it stalls. Hunger wears its caution down, so that no game goes on for ever.

mod escape;
mod routes;

use std::cmp::Reverse;

use escape::{Caution, Escape, Outlook, outlives_blasts};
use routes::{Routes, is_destination};
use tanchi_rules::{Cell, Cracker, Direction, Field, Random, Tile};

use crate::body::Body;
use crate::knowledge::{Appeal, Effect};
use crate::maze::{Maze, Stride};
use crate::pushes;

/// The most searches for a route on one step. Each keeps off one more cell of a route that failed.
const SEARCHES: usize = 4;
/// The most routes of one search that are checked for a way out.
const ROUTES_CHECKED: usize = 6;
/// A route that fails has mostly spoilt its own way out within this many cells of the meal.
const LAST_CELLS: usize = 8;

/// Plays a lone snake for the goal, on any board and from any position.
#[derive(Clone, Debug, Default)]
pub struct Explorer {
    maze: Maze,
    routes: Routes,
    escape: Escape,
    plan: Plan,
    /// The foods eaten so far, and the step on which that count was first seen.
    last_meal: Option<(u32, u64)>,
}

/// A route that was found safe. Under most twists only a meal changes the board, so it stays safe
/// to its end.
#[derive(Clone, Debug, Default)]
struct Plan {
    first_step: u64,
    /// The head as it stood, and then every move.
    strides: Vec<Stride>,
}

/// How long the snake has gone without food, in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Hunger {
    Fed,
    /// It will cut things fine, cross poison and try random portals.
    Hungry,
    /// It will eat even where it sees no way out.
    Starving,
    /// The food can't be reached, and it ends the game.
    Hopeless,
}

impl Explorer {
    /// An explorer that has seen nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The next move for the snake in seat 0.
    pub fn choose(&mut self, field: &Field) -> Direction {
        let hunger = self.hunger(field);
        match self.route(field, hunger).first() {
            Some(next) => next.way,
            None => self.stall(field, hunger),
        }
    }

    /// The cells that it would cross, from the one after the head up to the meal. While it
    /// stalls, that is only the next cell, or nothing if the move has no sure landing.
    pub fn path(&mut self, field: &Field) -> Vec<Cell> {
        let way = self.choose(field);
        match self.rest_of_plan(field) {
            [] => {
                let head = self.maze.spot(field.snakes()[0].head());
                self.maze.next(head, way).map(|spot| self.maze.cell(spot)).into_iter().collect()
            }
            route => route.iter().map(|stride| self.maze.cell(stride.spot)).collect(),
        }
    }

    fn hunger(&mut self, field: &Field) -> Hunger {
        let (snake, size) = (&field.snakes()[0], field.board().size());
        let since = match self.last_meal {
            Some((foods, step)) if foods == snake.foods() && step <= field.steps() => step,
            _ => field.steps(),
        };
        self.last_meal = Some((snake.foods(), since));
        let lap = u64::from(size.width + size.height) + snake.length() as u64;
        if let Some(health) = field.health(0) {
            return match health.left {
                left if 6 * left <= health.full => Hunger::Starving,
                left if 3 * left <= 2 * health.full => Hunger::Hungry,
                _ => Hunger::Fed,
            };
        }
        match (field.steps() - since) / lap {
            0..3 => Hunger::Fed,
            3..20 => Hunger::Hungry,
            20..40 => Hunger::Starving,
            _ => Hunger::Hopeless,
        }
    }

    /// The moves to the next meal, planned afresh if need be. Empty if there is no good route.
    fn route(&mut self, field: &Field, hunger: Hunger) -> &[Stride] {
        if self.rest_of_plan(field).is_empty() {
            self.maze.survey(field);
            self.maze.open_crates(field);
            let body = Body::new(field, 0, &self.maze);
            let route = self.find_route(field, &body, hunger).unwrap_or_default();
            let strides = std::iter::once(body.head()).chain(route).collect();
            self.plan = Plan { first_step: field.steps(), strides };
        }
        self.rest_of_plan(field)
    }

    /// What is left of the plan, or nothing if the game has gone another way.
    fn rest_of_plan(&self, field: &Field) -> &[Stride] {
        let (snake, board) = (&field.snakes()[0], field.board());
        let done = field.steps().checked_sub(self.plan.first_step);
        let Some([head, rest @ ..]) = done.and_then(|done| self.plan.strides.get(done as usize..))
        else {
            return &[];
        };
        let (Some(next), Some(last)) = (rest.first(), rest.last()) else { return &[] };
        let meal = self.maze.cell(last.spot);
        let holds = self.maze.cell(head.spot) == snake.head()
            && (head.way == snake.heading() || snake.is_carried())
            && snake.heading_after(Some(next.way)) == next.way
            && board.size().contains(meal)
            && is_destination(board.tile(meal))
            && field.is_safe(0, next.way)
            && (!Effect::Shifts.is_in(field.rules()) || self.is_still_clear(field, rest));
        if holds { rest } else { &[] }
    }

    /// Whether no stone, food or blast has come into the way since `route` was planned.
    fn is_still_clear(&self, field: &Field, route: &[Stride]) -> bool {
        let threatened: Vec<Cell> = field.lit_crackers().flat_map(Cracker::blast).collect();
        route.iter().all(|stride| {
            let cell = self.maze.cell(stride.spot);
            let tile = field.board().size().contains(cell).then(|| field.board().tile(cell));
            let is_last = Some(stride) == route.last();
            let is_open = |tile| match tile {
                Tile::Food => is_last,
                Tile::Crate => is_last && field.board().crate_landing(cell, stride.way).is_some(),
                _ => Tile::is_floor(tile),
            };
            tile.is_some_and(is_open) && !threatened.contains(&cell)
        })
    }

    fn find_route(&mut self, field: &Field, body: &Body, hunger: Hunger) -> Option<Vec<Stride>> {
        let mut random = chance(field);
        let (mut barred, mut prize_within) = (Vec::from_iter(self.maze.threatened()), 0);
        for thing in field.things() {
            match Appeal::of(thing) {
                Appeal::Shunned if hunger == Hunger::Fed => {
                    barred.push(self.maze.spot(thing.cell()))
                }
                Appeal::Prize { within } => prize_within = within as usize,
                Appeal::Meal | Appeal::Errand | Appeal::Shunned => {}
                Appeal::Obstacle | Appeal::Terrain => {}
            }
        }
        if hunger == Hunger::Fed {
            // A body that trailed over one would be in the crate's way.
            barred.extend(self.maze.landings());
        }
        let mut risks = Vec::new();
        for _ in 0..SEARCHES {
            let mut order = Direction::ALL;
            random.shuffle(&mut order);
            let mut found = self.routes.search(&self.maze, body, order, &barred);
            if let Some(way_out) = found.iter().find(|route| self.leads_out(field, route)) {
                return Some(way_out.clone());
            }
            found.retain(|route| !self.ends_on(Tile::Bonus, route) || route.len() <= prize_within);
            found.retain(|route| !self.ends_on(Tile::Exit, route));
            found.sort_by_key(|route| !self.ends_on(Tile::Bonus, route));
            for route in found.into_iter().take(ROUTES_CHECKED) {
                match self.vet(field, body, &route, hunger) {
                    Ok(()) => return Some(route),
                    Err(outlook) => risks.push((outlook, route)),
                }
            }
            let (_, failed) = risks.get(random.below(risks.len()))?;
            let last_cells = &failed[failed.len().saturating_sub(LAST_CELLS)..failed.len() - 1];
            barred.extend(random.pick(last_cells).map(|stride| stride.spot));
        }
        let best_risk = risks.into_iter().min_by_key(|&(outlook, _)| Reverse(outlook));
        best_risk.filter(|_| hunger >= Hunger::Starving).map(|(_, route)| route)
    }

    /// Whether `route` reaches the exit before the snake starves.
    fn leads_out(&self, field: &Field, route: &[Stride]) -> bool {
        self.ends_on(Tile::Exit, route)
            && field.health(0).is_none_or(|health| route.len() < health.left as usize)
    }

    fn ends_on(&self, tile: Tile, route: &[Stride]) -> bool {
        route.last().is_some_and(|last| self.maze.tile(last.spot) == tile)
    }

    /// Passes a route that is safe enough at this hunger, or tells what would come of it.
    fn vet(
        &mut self,
        field: &Field,
        body: &Body,
        route: &[Stride],
        hunger: Hunger,
    ) -> Result<(), Outlook> {
        let rules = field.rules();
        if self.ends_on(Tile::Food, route) && field.is_one_meal_from_winning() {
            return Ok(());
        }
        let after = body.after(&self.maze, route);
        if !outlives_blasts(&self.maze, &after, route.len() as u32) {
            return Err(Outlook::Trapped(0));
        }
        let caution = if hunger == Hunger::Fed { Caution::Wary } else { Caution::Bold };
        let fears_bricks = hunger < Hunger::Starving && Effect::RaisesWalls.is_in(rules);
        let outlook = self.escape.outlook(&self.maze, &after, caution);
        let is_safe = match outlook {
            Outlook::Free => !fears_bricks || self.escape.outlives_any_brick(&self.maze, &after),
            Outlook::Gamble => hunger > Hunger::Fed,
            Outlook::Trapped(_) => false,
        };
        if is_safe { Ok(()) } else { Err(outlook) }
    }

    /// A move that keeps the snake alive, varied by chance so that it doesn't go round in a rut.
    fn stall(&mut self, field: &Field, hunger: Hunger) -> Direction {
        let Self { maze, routes, escape, .. } = self;
        if hunger >= Hunger::Starving
            && let Some(way) = routes.towards_gamble(maze)
        {
            return way;
        }
        let body = Body::new(field, 0, maze);
        if hunger == Hunger::Hopeless
            && let Some(way) = Direction::ALL.into_iter().find(|&way| field.is_fatal(0, way))
        {
            return way;
        }
        let mut random = chance(field);
        let keeps_tight = random.below(4) > 0;
        let mut rank = |next: Stride| {
            let after = body.after(maze, &[next]);
            let wary = escape.outlook(maze, &after, Caution::Wary) == Outlook::Free;
            let outlook =
                if wary { Outlook::Free } else { escape.outlook(maze, &after, Caution::Bold) };
            let is_free = |beyond: &Stride| maze.tile(beyond.spot) == Tile::Free;
            let tightness =
                if keeps_tight { 3 - maze.moves(next).filter(is_free).count() } else { 0 };
            let is_harmless =
                !maze.hurts(next.spot) && !matches!(maze.tile(next.spot), Tile::Food | Tile::Crate);
            let has_slack = wary && (hunger == Hunger::Fed || body.flips());
            let outlook =
                if outlives_blasts(maze, &after, 1) { outlook } else { Outlook::Trapped(0) };
            (outlook, has_slack, is_harmless, tightness, random.below(256))
        };
        let moves = maze.moves(body.head()).filter(|next| field.is_safe(0, next.way));
        let best = moves.map(|next| (rank(next), next.way)).max();
        match best {
            Some(((outlook, ..), way)) if outlook >= Outlook::Gamble => way,
            _ => (maze.gambles(body.head()).next())
                .or(best.map(|(_, way)| way))
                .or_else(|| pushes::any_at_hand(field, 0))
                .unwrap_or(body.head().way),
        }
    }
}

/// Numbers that differ from step to step, yet follow from what is on the board.
fn chance(field: &Field) -> Random {
    let head = field.board().size().index(field.snakes()[0].head());
    Random::new(field.steps() << 16 | head as u64)
}
