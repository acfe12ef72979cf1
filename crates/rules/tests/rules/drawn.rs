//! Boards as pictures.
//!
//! `.` is floor, `#` wall, `$` food, `E` the exit and a digit a portal. `A`, `B` and `C` are the
//! heads of the snakes in those seats, in lower case once dead. An arrow is a cell of a body, and
//! points to the next cell toward the head.
//!
//! `K` is a key and `P` its lock, `O` a crate and `+` a mark, `S` a food that is open only at the
//! top, and `U`, `R`, `D` and `L` are currents.

use std::sync::Arc;

use tanchi_rules::{
    Arena, Cell, Current, Direction, Game, Layout, Lock, Mode, Placed, Portal, Rules, Shield, Size,
    Start, Thing, Tile,
};

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

fn rows(picture: &str) -> Vec<Vec<char>> {
    picture.split_whitespace().map(|row| row.chars().collect()).collect()
}

/// `steady` rules on the pictured level, with a player for each snake.
pub(crate) fn rules(picture: &str) -> Rules {
    let rows = rows(picture);
    let size = Size::new(rows[0].len() as u16, rows.len() as u16);
    let at = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    let find = |wanted: char| size.cells().filter(move |&cell| at(cell) == wanted);
    let way_in = |cell: Cell| {
        Direction::ALL
            .into_iter()
            .find(|way| at(size.beside_wrapping(cell, way.opposite())) == ARROWS[*way as usize])
    };
    let start = |head: Cell| {
        let behind =
            |&cell: &Cell| way_in(cell).map(|way| size.beside_wrapping(cell, way.opposite()));
        Start {
            body: std::iter::successors(Some(head), behind).collect(),
            heading: way_in(head).unwrap_or(Direction::Right),
        }
    };
    let portals = ('1'..='9').zip(1..).flat_map(|(digit, group)| {
        find(digit).map(move |cell| Portal {
            cell,
            exit: find(digit).find(|&other| other != cell),
            group,
        })
    });
    let currents = "URDL".chars().zip(Direction::ALL);
    let open = [Direction::Up].into_iter().collect();
    let placed = Placed {
        locks: find('K').zip(find('P')).map(|(key, cell)| Lock { cell, key }).collect(),
        crates: find('O').collect(),
        marks: find('+').collect(),
        currents: (currents.flat_map(|(it, way)| find(it).map(move |cell| Current { cell, way })))
            .collect(),
        shields: find('S').map(|cell| Shield { cell, open }).collect(),
    };
    let layout = Layout {
        name: String::new(),
        size,
        walls: find('#').collect(),
        portals: portals.collect(),
        starts: "ABC".chars().flat_map(find).map(start).collect(),
        first_food: find('$').collect(),
        exit: find('E').next(),
        placed,
    };
    Rules {
        players: layout.starts.len(),
        arena: Arena::Level(Arc::new(layout)),
        ..Rules::new(Mode::Steady)
    }
}

pub(crate) fn open(mode: Mode, width: u16, height: u16) -> Rules {
    Rules { arena: Arena::Open(Size::new(width, height)), ..Rules::new(mode) }
}

pub(crate) fn new_game(rules: Rules, seed: u64) -> Game {
    Game::new(rules, seed).expect("the rules can be played")
}

/// Plays a step for each word of `moves`: a letter of `URDL` for each seat, or `-` to go straight.
pub(crate) fn play(game: &mut Game, moves: &str) {
    for word in moves.split_whitespace() {
        let turns: Vec<_> =
            word.chars().map(|letter| "URDL".find(letter).map(|way| Direction::ALL[way])).collect();
        game.step(&turns);
    }
}

/// Asserts that the game looks like `picture`. Food falls at random, so it is compared only where
/// the picture has some.
#[track_caller]
pub(crate) fn assert_shows(game: &Game, picture: &str) {
    let (board, expected) = (game.field().board(), rows(picture));
    let mut drawn = vec![vec!['.'; board.size().width.into()]; board.size().height.into()];
    let mut put =
        |cell: Cell, character| drawn[usize::from(cell.y)][usize::from(cell.x)] = character;
    for cell in board.size().cells() {
        match board.tile(cell) {
            Tile::Wall => put(cell, '#'),
            Tile::Gate | Tile::Exit => put(cell, 'E'),
            Tile::Food if expected[usize::from(cell.y)][usize::from(cell.x)] == '$' => {
                put(cell, '$')
            }
            _ => {}
        }
    }
    for thing in game.field().things() {
        match thing {
            Thing::Key { cell, .. } => put(cell, 'K'),
            Thing::Lock { cell, .. } => put(cell, 'P'),
            Thing::Crate(cell) => put(cell, 'O'),
            Thing::Mark(cell) => put(cell, '+'),
            Thing::Shield(shield) => put(shield.cell, 'S'),
            Thing::Current(it) => put(it.cell, char::from(b"URDL"[it.way as usize])),
            _ => {}
        }
    }
    board.portals().iter().for_each(|portal| put(portal.cell, char::from(b'0' + portal.group)));
    let mut snakes: Vec<_> = game.field().snakes().iter().zip('A'..).collect();
    snakes.sort_by_key(|(snake, _)| snake.is_alive());
    for (snake, letter) in snakes {
        let segments = snake.segments();
        segments
            .iter()
            .skip(1)
            .zip(segments)
            .for_each(|(segment, ahead)| put(segment.cell, ARROWS[ahead.heading as usize]));
        put(snake.head(), if snake.is_alive() { letter } else { letter.to_ascii_lowercase() });
    }
    let text = |rows: Vec<Vec<char>>| {
        rows.into_iter().map(|row| String::from_iter(row) + "\n").collect::<String>()
    };
    let (drawn, expected) = (text(drawn), text(expected));
    assert!(drawn == expected, "the board is\n{drawn}\nand should be\n{expected}");
}

/// Plays `moves` from one picture, and expects the other. `pictures` has them side by side.
#[track_caller]
pub(crate) fn check_with(change: impl FnOnce(&mut Rules), moves: &str, pictures: &str) -> Game {
    let side =
        |skip| pictures.split_whitespace().skip(skip).step_by(2).collect::<Vec<_>>().join("\n");
    let mut rules = rules(&side(0));
    change(&mut rules);
    let mut game = new_game(rules, 1);
    play(&mut game, moves);
    assert_shows(&game, &side(1));
    game
}

#[track_caller]
pub(crate) fn check(moves: &str, pictures: &str) -> Game {
    check_with(|_| {}, moves, pictures)
}

/// The next move round a fixed cycle through every cell of a board with an even height: along the
/// rows in turn, and back up the first column.
pub(crate) fn round_the_cycle(size: Size, Cell { x, y }: Cell) -> Direction {
    match (x, y % 2) {
        (0, _) if y > 0 => Direction::Up,
        (_, 0) if x + 1 < size.width => Direction::Right,
        (_, 1) if x > 1 || y + 1 == size.height => Direction::Left,
        _ => Direction::Down,
    }
}

/// Follows the cycle until the snake has eaten `foods` in all, or the game ends.
pub(crate) fn eat(game: &mut Game, foods: u32) {
    while game.field().snakes()[0].foods() < foods && !game.field().is_over() {
        let (size, snake) = (game.field().board().size(), &game.field().snakes()[0]);
        let way = round_the_cycle(size, snake.head());
        // A snake that starts against the cycle's direction joins it in the next row.
        let way = match way == snake.heading().opposite() {
            true if snake.head().y + 1 < size.height => Direction::Down,
            true => Direction::Up,
            false => way,
        };
        game.step(&[Some(way)]);
    }
}
