//! A route being followed, and the cells that it means on the real board.

use tanchi_rules::{Cell, Field, Tile};

use super::lanes::Lanes;
use super::position::{Position, Route};
use super::search;

/// The way to the next meal. Nothing else changes the board, so it holds until then.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// The body as it lay, tail first, and then the route.
    trail: Route,
    length: usize,
    food: Vec<Cell>,
    first_step: u64,
    /// How many of its steps the snake was seen to take.
    done: usize,
}

impl Plan {
    /// The snake must lie along the lanes.
    pub(super) fn new(lanes: &Lanes, field: &Field) -> Self {
        let position = Position::new(lanes, field);
        let route = search::best_route(&position);
        Self::along(position, route, field)
    }

    /// Follows `route`, or without one the tour, which is slow but never fails.
    pub(super) fn along(position: Position, route: Option<Route>, field: &Field) -> Self {
        // Food on a twin can't be eaten while the tail is on the other, so allow another lap.
        let route = route.unwrap_or_else(|| position.tour().repeat(3));
        let length = position.body.len();
        let mut trail = position.body;
        trail.extend(&route[1..]);
        Self { trail, length, food: field.food().to_vec(), first_step: field.steps(), done: 0 }
    }

    /// Catches up with the game, and tells whether it has gone as planned.
    pub(super) fn keeps_up_with(&mut self, lanes: &Lanes, field: &Field) -> bool {
        let snake = &field.snakes()[0];
        // A step that nobody showed us could have gone anywhere.
        match field.steps().checked_sub(self.first_step + self.done as u64) {
            Some(0) => {}
            Some(1) => self.done += 1,
            _ => return false,
        }
        snake.length() == self.length
            && field.food() == self.food
            && self.done + self.length < self.trail.len()
            && lanes.spot(snake.tail()) == self.trail[self.done]
            && lanes.spot(snake.head()) == self.trail[self.done + self.length - 1]
    }

    /// The cells ahead. They may run on past a food.
    pub(super) fn cells(&self, lanes: &Lanes, field: &Field) -> impl Iterator<Item = Cell> {
        (self.done..self.trail.len() - self.length).map(move |step| {
            let spot = self.trail[step + self.length];
            match lanes.pattern.twins() {
                Some(twins) if lanes.spot(twins[0]) == spot => {
                    pick_twin(field, twins, self.trail[step] == spot)
                }
                _ => lanes.cell(spot),
            }
        })
    }
}

/// Takes the twin with the food, unless growing there would leave the snake on both twins, with
/// its own body in the way out. On the last free cell, that no longer matters.
fn pick_twin(field: &Field, twins: [Cell; 2], follows_tail: bool) -> Cell {
    let length = field.snakes()[0].length();
    let grows = field.rules().max_length.is_none_or(|max| length < max as usize);
    let may_eat = !follows_tail || !grows || length + 1 == field.board().size().area();
    let has_food = |twin: &Cell| field.board().tile(*twin) == Tile::Food;
    twins.into_iter().find(|twin| has_food(twin) == may_eat).unwrap_or(twins[0])
}
