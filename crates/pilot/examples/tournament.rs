//! Plays the rivals against each other and against a plain bot, and times their thinking.
//!
//! `cargo run --release -p tanchi-pilot --example tournament [GAMES [FIRST_SEED]]`

use std::collections::VecDeque;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use tanchi_pilot::{Rival, Strength};
use tanchi_rules::{
    Ahead, Arena, Cell, Direction, Field, Game, Mode, RoundResult, Rules, Size, Snake, Tile,
};

/// Who plays whom, and the share of all games that the first must win, in per cent.
const PAIRINGS: [(Entrant, Entrant, u64); 4] = [
    (Entrant::Rival(Strength::Medium), Entrant::Rival(Strength::Easy), 75),
    (Entrant::Rival(Strength::Hard), Entrant::Rival(Strength::Medium), 75),
    (Entrant::Rival(Strength::Hard), Entrant::ShortestPath, 90),
    (Entrant::Rival(Strength::Expert), Entrant::Rival(Strength::Hard), 70),
];

#[derive(Clone, Copy)]
enum Entrant {
    Rival(Strength),
    ShortestPath,
}

type Player = Box<dyn FnMut(&Field, usize) -> Direction>;

impl Entrant {
    fn name(self) -> &'static str {
        match self {
            Self::Rival(strength) => strength.id(),
            Self::ShortestPath => "shortest path",
        }
    }

    fn player(self) -> Player {
        let Self::Rival(strength) = self else { return Box::new(shortest_path) };
        let mut rival = Rival::new(strength);
        Box::new(move |field, seat| rival.choose(field, seat))
    }
}

/// The usual first bot: the shortest path to food, by a move that leaves room for its length.
/// Failing that, the move with the most room.
fn shortest_path(field: &Field, seat: usize) -> Direction {
    let snake = &field.snakes()[seat];
    let cost = |way| {
        let Ahead::Cell(next) = field.board().ahead(snake.head(), way) else { return None };
        let (room, steps_to_food) = flood_fill(field, next);
        Some((snake.length().saturating_sub(room), steps_to_food, way))
    };
    let ways = Direction::ALL.into_iter().filter(|&way| way != snake.heading().opposite());
    let best = ways.filter(|&way| field.is_safe(seat, way)).filter_map(cost).min();
    best.map_or(snake.heading(), |(.., way)| way)
}

/// How many cells can be reached from `start`, and the steps to the nearest food.
fn flood_fill(field: &Field, start: Cell) -> (usize, u32) {
    let (board, size) = (field.board(), field.board().size());
    let mut seen = vec![false; size.area()];
    seen[size.index(start)] = true;
    let mut queue = VecDeque::from([(start, 0)]);
    let (mut room, mut steps_to_food) = (0, u32::MAX);
    while let Some((cell, steps)) = queue.pop_front() {
        room += 1;
        if board.tile(cell) == Tile::Food {
            steps_to_food = steps_to_food.min(steps);
        }
        for way in Direction::ALL {
            if let Ahead::Cell(next) = board.ahead(cell, way)
                && matches!(board.tile(next), Tile::Free | Tile::Food)
                && !std::mem::replace(&mut seen[size.index(next)], true)
            {
                queue.push_back((next, steps + 1));
            }
        }
    }
    (room, steps_to_food)
}

fn start(size: Size, snakes: usize, seed: u64) -> Game {
    let rules = Rules { arena: Arena::Open(size), rivals: snakes - 1, ..Rules::new(Mode::Classic) };
    Game::new(rules, seed).expect("the snakes fit on the board")
}

/// Plays each seed twice, with the seats swapped. Returns whether `first` won often enough.
fn pairing(first: Entrant, second: Entrant, needed: u64, games: u64, first_seed: u64) -> bool {
    let (mut won, mut drawn, mut knockouts, mut steps, mut died) = (0, 0, 0, 0, 0);
    for number in 0..games {
        let seat = number as usize % 2;
        let mut players = [first.player(), second.player()];
        players.rotate_left(seat);
        let mut game = start(Size::new(30, 18), 2, first_seed.wrapping_add(number / 2));
        while !game.field().is_over() {
            game.step(&[0, 1].map(|seat| Some(players[seat](game.field(), seat))));
        }
        let field = game.field();
        let has_won = field.round_result() == Some(RoundResult::Winner(seat));
        won += u64::from(has_won);
        drawn += u64::from(field.round_result() == Some(RoundResult::Draw));
        knockouts += u64::from(has_won && !field.snakes().iter().all(Snake::is_alive));
        died += u64::from(!field.snakes()[seat].is_alive());
        steps += field.steps();
    }
    println!(
        "{} against {}: {won} won ({knockouts} by knockout), {drawn} drawn, {} lost; \
         crashed in {died}; {} steps a game",
        first.name(),
        second.name(),
        games - won - drawn,
        steps / games,
    );
    won * 100 >= needed * games
}

/// Prints how long five rivals think for one step, together, on the largest usual board.
fn time_five_rivals(strength: Strength, first_seed: u64) {
    let mut rival = Rival::new(strength);
    let mut times: Vec<Duration> = Vec::new();
    for number in 0..5 {
        let mut game = start(Size::new(60, 36), 6, first_seed.wrapping_add(number));
        while !game.field().is_over() {
            let mut turns = [Some(shortest_path(game.field(), 0)); 6];
            let think = |_| {
                let began = Instant::now();
                (1..6).for_each(|seat| turns[seat] = Some(rival.choose(game.field(), seat)));
                began.elapsed()
            };
            // The work is the same each time, so the quickest try is the least disturbed.
            times.extend((0..3).map(think).min());
            game.step(&turns);
        }
    }
    times.sort_unstable();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    let name = strength.id();
    println!(
        "five {name} rivals on 60x36, a step: median {median:.2?}, 99th percentile {slow:.2?}"
    );
}

fn main() -> ExitCode {
    let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|arg| arg.parse()).collect();
    let (games, first_seed) = match numbers.as_deref() {
        Ok([]) => (1000, 1_000_000),
        Ok(&[games @ 1..=1_000_000]) => (games, 1_000_000),
        Ok(&[games @ 1..=1_000_000, first_seed]) => (games, first_seed),
        _ => {
            eprintln!("usage: tournament [GAMES [FIRST_SEED]], with 1 to 1000000 games");
            return ExitCode::from(2);
        }
    };
    let passed =
        PAIRINGS.map(|(first, second, needed)| pairing(first, second, needed, games, first_seed));
    time_five_rivals(Strength::Hard, first_seed);
    time_five_rivals(Strength::Expert, first_seed);
    if passed.contains(&false) {
        eprintln!("a pairing fell short of the share that it must win");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
