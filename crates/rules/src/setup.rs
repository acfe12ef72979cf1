//! The board as it stands before the first step of a round.

use crate::battlesnake;
use crate::board::Board;
use crate::check::RulesError;
use crate::field::Field;
use crate::grid::{Cell, Direction, Size};
use crate::ground::Ground;
use crate::layout::{Layout, Start};
use crate::marking::Marking;
use crate::mode::StartPlace;
use crate::quest::Quest;
use crate::random::{Purpose, Random};
use crate::rulebook::Rulebook;
use crate::rules::{Rules, limits};
use crate::snake::Snake;
use crate::thing::Tile;
use crate::twist::Twist;
use crate::twists::{self, TwistsInPlay};

/// Lays out terrain and snakes for `rules`, which have passed their check.
pub(crate) fn field(rules: Rules, seed: u64, round: u32) -> Result<Field, RulesError> {
    let mut ground = match rules.rulebook {
        Rulebook::Tanchi => ground(rules, seed, round)?,
        Rulebook::Battlesnake => {
            battlesnake::ground(rules, Random::stream(seed, Purpose::Start, round.into()))
        }
    };
    Ok(Field {
        twists: TwistsInPlay::new(ground.rules.twists_in_play()).with_trick(&ground.rules),
        quest: Quest::new(&mut ground),
        stage: ground.rules.first_stage,
        ending: None,
        steps: 0,
        round,
        round_steps: 0,
        round_result: None,
        wins: [0; limits::SNAKES],
        ground,
    })
}

fn ground(rules: Rules, seed: u64, round: u32) -> Result<Ground, RulesError> {
    let size = rules.arena.size();
    let mut starts = starts(&rules, seed)?;
    // Seats take turns at each place, in case one place is better.
    starts.rotate_left((round as usize - 1) % rules.snakes());
    let start_length = starts.iter().map(|start| start.body.len()).max().unwrap_or(0);
    if rules.max_length.is_some_and(|max| (max as usize) < start_length || max > limits::LENGTH) {
        return Err(RulesError::MaxLength { start_length });
    }

    let layout = rules.arena.layout();
    let (is_borderless, food_wanted) = (twists::open_border(&rules), twists::food_wanted(&rules));
    let mut board = Board::new(size, layout.is_some() || is_borderless);
    twists::shape_board(&rules, &mut board);
    for (seat, start) in starts.iter().enumerate() {
        start.body.iter().for_each(|&cell| board.set(cell, Tile::Body(seat as u8)));
    }
    let most_food = if rules.has_fixed_food() { limits::FIXED_FOODS } else { food_wanted };
    let mut food = Vec::with_capacity(most_food + rules.placed().foods());
    if let Some(layout) = layout {
        draw_terrain(&mut board, layout, is_borderless);
        let weave = board.weave();
        board.seal_unreachable(starts.iter().flat_map(|start| weave.images(start.body[0])));
        for &cell in &layout.first_food {
            if food.len() < most_food && board.tile(cell) == Tile::Free {
                board.set(cell, Tile::Food);
                food.push(cell);
            }
        }
    } else {
        scatter_obstacles(
            &mut board,
            rules.obstacles(),
            Random::stream(seed, Purpose::Obstacles, 0),
        );
    }

    let snakes = starts.iter().map(|start| Snake::new(start, size)).collect();
    Ok(Ground { rules, board, snakes, food, food_wanted, food_shut_away: 0 })
}

fn draw_terrain(board: &mut Board, layout: &Layout, without_border: bool) {
    for &wall in &layout.walls {
        if !(without_border && layout.size.is_edge(wall)) {
            board.set(wall, Tile::Wall);
        }
    }
    // No floor is reached through the exit, and in a match it never opens.
    layout.exit.into_iter().for_each(|exit| board.set(exit, Tile::Wall));
    board.add_portals(&layout.portals);
    for current in &layout.placed.currents {
        board.allow_markings();
        // A mirror may have put a wall there.
        if board.tile(current.cell) == Tile::Free {
            board.mark(current.cell, Marking::Current(current.way));
        }
    }
}

fn starts(rules: &Rules, seed: u64) -> Result<Vec<Start>, RulesError> {
    let (size, snakes) = (rules.arena.size(), rules.snakes());
    let starts = match rules.arena.layout() {
        Some(layout) => Some(layout.starts[..snakes].to_vec()),
        None if rules.twists.has(Twist::Mirror) => lane_start(size, 0, 2, rules).map(|it| vec![it]),
        None if snakes == 1 => lone_start(rules, seed).map(|start| vec![start]),
        None => (0..snakes).map(|lane| lane_start(size, lane, snakes, rules)).collect(),
    };
    starts.ok_or(RulesError::StartDoesNotFit { mode: rules.mode, size })
}

fn lone_start(rules: &Rules, seed: u64) -> Option<Start> {
    let size @ Size { width, height } = rules.arena.size();
    let length = rules.mode.start_length();
    let (x, y, heading) = match rules.mode.row().start {
        StartPlace::LeftEdge => (length - 1, height / 2 - 1, Direction::Right),
        StartPlace::TopLeft => (length - 1, 0, Direction::Right),
        StartPlace::CentreHeadingRight => (width / 2, height / 2, Direction::Right),
        StartPlace::CentreHeadingLeft => (width / 2 - 1, height / 2, Direction::Left),
        StartPlace::Random { free_ahead } => {
            let slack = width.checked_sub(length + free_ahead)?;
            let mut random = Random::stream(seed, Purpose::Start, 0);
            let x = length - 1 + random.below(usize::from(slack) + 1) as u16;
            (x, random.below(height.into()) as u16, Direction::Right)
        }
    };
    Start::straight(size, Cell::new(x, y), heading, length)
}

/// Several snakes each get a row, and enter from the left and the right in turn. An even number
/// looks the same after half a turn of the board, and an odd number in a mirror.
fn lane_start(size: Size, lane: usize, lanes: usize, rules: &Rules) -> Option<Start> {
    let row = |lane: usize| ((2 * lane + 1) * usize::from(size.height) / (2 * lanes)) as u16;
    let y =
        if lane < lanes.div_ceil(2) { row(lane) } else { size.height - 1 - row(lanes - 1 - lane) };
    let length = rules.mode.start_length();
    if length >= size.width {
        None
    } else if lane.is_multiple_of(2) {
        Start::straight(size, Cell::new(length - 1, y), Direction::Right, length)
    } else {
        Start::straight(size, Cell::new(size.width - length, y), Direction::Left, length)
    }
}

/// Raises `count` walls off the top row. On a tiny board the first few can leave no place for the
/// rest, and then it starts again.
fn scatter_obstacles(board: &mut Board, count: usize, mut random: Random) {
    const ATTEMPTS: usize = 200;
    let mut walls: Vec<Cell> = Vec::new();
    for _ in 0..ATTEMPTS {
        if walls.len() == count {
            return;
        }
        walls.drain(..).for_each(|wall| board.set(wall, Tile::Free));
        let mut places: Vec<Cell> = board.size().cells().filter(|cell| cell.y > 0).collect();
        random.shuffle(&mut places);
        for cell in places {
            if walls.len() < count && board.tile(cell) == Tile::Free && board.can_spare(cell) {
                board.set(cell, Tile::Wall);
                walls.push(cell);
            }
        }
    }
}
