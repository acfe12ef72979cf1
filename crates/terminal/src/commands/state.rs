//! A game's state as one line of JSON, for `sim` and `replay`.

use serde::Serialize;
use tanchi_rules::{Bonus, Cell, Death, Game, RoundResult, Snake, Status, Thing, Twist};

type Pair = [u16; 2];

/// The fields from `wraps` on appear only in games that use them.
#[derive(Serialize)]
pub(super) struct State {
    width: u16,
    height: u16,
    seed: u64,
    steps: u64,
    status: &'static str,
    stage: u32,
    step_ms: Option<u32>,
    walls: Vec<Pair>,
    food: Vec<Pair>,
    snakes: Vec<SnakeState>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wraps: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<PortalState>,
    #[serde(skip_serializing_if = "Option::is_none")]
    poison: Option<Vec<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonus: Option<Option<BonusState>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<usize>>,
}

#[derive(Serialize)]
struct SnakeState {
    body: Vec<Pair>,
    heading: &'static str,
    score: u32,
    death: Option<&'static str>,
}

#[derive(Serialize)]
struct PortalState {
    cell: Pair,
    exit: Option<Pair>,
}

#[derive(Serialize)]
struct BonusState {
    cell: Pair,
    steps_left: u32,
}

fn pair(cell: Cell) -> Pair {
    [cell.x, cell.y]
}

impl From<&Game> for State {
    fn from(game: &Game) -> Self {
        let field = game.field();
        let (board, rules) = (field.board(), field.rules());
        let mut walls: Vec<Pair> = board.walls().map(pair).collect();
        let (mut food, mut poison, mut bonus) = (Vec::new(), Vec::new(), None);
        for thing in field.things() {
            let cell = pair(thing.cell());
            match thing {
                Thing::Food(_) => food.push(cell),
                Thing::Poison(_) => poison.push(cell),
                Thing::Bonus(Bonus { steps_left, .. }) => {
                    bonus = Some(BonusState { cell, steps_left })
                }
                // To a bot a brick is one more wall.
                Thing::Brick(_) => walls.push(cell),
            }
        }
        walls.sort_by_key(|&[x, y]| (y, x));
        let portals = board
            .portals()
            .iter()
            .map(|portal| PortalState { cell: pair(portal.cell), exit: portal.exit.map(pair) });
        Self {
            width: board.size().width,
            height: board.size().height,
            seed: game.seed(),
            steps: field.steps(),
            status: match field.status() {
                Status::Playing => "playing",
                Status::Lost => "lost",
                Status::Won => "won",
            },
            stage: field.stage(),
            step_ms: field.step_ms(),
            walls,
            food,
            snakes: field.snakes().iter().map(SnakeState::from).collect(),
            wraps: board.wraps(),
            portals: portals.collect(),
            poison: rules.twists.has(Twist::Poison).then_some(poison),
            bonus: rules.twists.has(Twist::Bonus).then_some(bonus),
            winner: rules.is_versus().then_some(match field.round_result() {
                Some(RoundResult::Winner(seat)) => Some(seat),
                _ => None,
            }),
        }
    }
}

impl From<&Snake> for SnakeState {
    fn from(snake: &Snake) -> Self {
        Self {
            body: snake.cells().map(pair).collect(),
            heading: snake.heading().id(),
            score: snake.score(),
            death: snake.crash().map(|crash| match crash.death {
                Death::Wall => "wall",
                Death::Itself => "self",
                Death::Snake => "snake",
            }),
        }
    }
}
