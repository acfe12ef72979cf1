//! A game's state as one line of JSON, for `sim` and `replay`.

use serde::Serialize;
use tanchi_rules::{
    Bonus, Cell, Cracker, Death, Event, Game, RoundResult, Rulebook, Skin, Snake, Status, Thing,
    Tile, Twist,
};

use crate::quest_state::QuestState;

type Pair = [u16; 2];

/// The fields from `wraps` on appear only in games that use them.
#[derive(Serialize)]
pub struct State {
    width: u16,
    height: u16,
    seed: u64,
    steps: u64,
    pub(crate) status: &'static str,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    food_moves: Option<Vec<FoodMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    light: Option<Option<Vec<PoolState>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skins: Option<Vec<SkinState>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crackers: Option<Vec<CrackerState>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    locks: Option<Vec<LockState>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crates: Option<Vec<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shields: Option<Vec<ShieldState>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    currents: Option<Vec<CurrentState>>,
    #[serde(flatten)]
    quest: QuestState,
    #[serde(skip_serializing_if = "Option::is_none")]
    twin: Option<Vec<Pair>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gaps: Option<Vec<Pair>>,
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

#[derive(Serialize)]
struct FoodMove {
    from: Pair,
    to: Pair,
}

#[derive(Serialize)]
struct PoolState {
    cell: Pair,
    radius: f64,
}

#[derive(Serialize)]
struct SkinState {
    cell: Pair,
    steps_left: u32,
}

#[derive(Serialize)]
struct CrackerState {
    cell: Pair,
    fuse: Option<u32>,
}

#[derive(Serialize)]
struct LockState {
    cell: Pair,
    key: Pair,
}

#[derive(Serialize)]
struct ShieldState {
    cell: Pair,
    open: Vec<&'static str>,
}

#[derive(Serialize)]
struct CurrentState {
    cell: Pair,
    way: &'static str,
}

fn food_moves(game: &Game) -> Vec<FoodMove> {
    let food_move = |event: &Event| match *event {
        Event::FoodMoved { from, to } => Some(FoodMove { from: pair(from), to: pair(to) }),
        _ => None,
    };
    game.events().iter().filter_map(food_move).collect()
}

fn pools(game: &Game) -> Option<Vec<PoolState>> {
    let pool = |(cell, tenths)| PoolState { cell: pair(cell), radius: f64::from(tenths) / 10.0 };
    Some(game.field().light()?.pools.into_iter().map(pool).collect())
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
        let (mut skins, mut crackers) = (Vec::new(), Vec::new());
        let (mut locks, mut key, mut crates, mut marks) =
            (Vec::new(), [0; 2], Vec::new(), Vec::new());
        let (mut shields, mut currents) = (Vec::new(), Vec::new());
        let in_play = rules.twists_in_play();
        for thing in field.things() {
            let cell = pair(thing.cell());
            match thing {
                Thing::Food(_) => food.push(cell),
                Thing::Poison(_) => poison.push(cell),
                Thing::Bonus(Bonus { steps_left, .. }) => {
                    bonus = Some(BonusState { cell, steps_left })
                }
                Thing::Brick(_) | Thing::Unripe(_) | Thing::Exit(_) => {}
                Thing::Skin(Skin { steps_left, .. }) => skins.push(SkinState { cell, steps_left }),
                Thing::Cracker(Cracker { fuse, .. }) => crackers.push(CrackerState { cell, fuse }),
                Thing::Key { .. } => key = cell,
                Thing::Lock { .. } => locks.push(LockState { cell, key }),
                Thing::Crate(_) => crates.push(cell),
                Thing::Mark(_) => marks.push(cell),
                Thing::Current(it) => currents.push(CurrentState { cell, way: it.way.id() }),
                Thing::Shield(it) => shields.push(ShieldState {
                    cell,
                    open: it.open.iter().map(|side| side.id()).collect(),
                }),
            }
            // To a bot that knows no twist, whatever is solid is one more wall.
            if !thing.tile().is_floor() {
                walls.push(cell);
            }
        }
        let twin: Option<Vec<Pair>> = field.twin().map(|twin| twin.cells().map(pair).collect());
        let is_solid = |&&[x, y]: &&Pair| !board.weave().is_hollow(Cell::new(x, y));
        walls.extend(twin.iter().flatten().filter(is_solid));
        let gaps = board.size().cells().filter(|&cell| board.tile(cell) == Tile::Hollow);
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
            health: (0..field.snakes().len()).map(|seat| Some(field.health(seat)?.left)).collect(),
            rules: (rules.rulebook != Rulebook::Tanchi).then(|| rules.rulebook.id()),
            food_moves: (rules.twists.has(Twist::Moths) || rules.may_show(Twist::Magnet))
                .then(|| food_moves(game)),
            light: rules.may_show(Twist::Night).then(|| pools(game)),
            skins: rules.may_show(Twist::Moult).then_some(skins),
            crackers: rules.may_show(Twist::Crackers).then_some(crackers),
            locks: in_play.has(Twist::Keys).then_some(locks),
            crates: in_play.has(Twist::Crates).then_some(crates),
            marks: in_play.has(Twist::Crates).then_some(marks),
            shields: in_play.has(Twist::Shields).then_some(shields),
            currents: in_play.has(Twist::Currents).then_some(currents),
            quest: field.into(),
            twin,
            gaps: rules.twists.has(Twist::Gaps).then(|| gaps.map(pair).collect()),
        }
    }
}

impl From<&Snake> for SnakeState {
    fn from(snake: &Snake) -> Self {
        Self {
            body: snake.whole_body().map(pair).collect(),
            heading: snake.heading().id(),
            score: snake.score(),
            death: snake.crash().map(|crash| match crash.death {
                Death::Wall => "wall",
                Death::Itself => "self",
                Death::Snake => "snake",
                Death::Starved => "starved",
                Death::Blast => "blast",
                Death::HeadToHead => "head",
            }),
        }
    }
}
