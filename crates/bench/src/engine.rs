//! What one step of the rules costs, from the smallest board to the largest and fullest.

use std::iter::successors;
use std::sync::Arc;
use std::time::Duration;

use tanchi_rules::{
    Arena, Cell, Direction, Game, Layout, Mode, Placed, Rules, Size, Start, Status,
};

use crate::Outcome;
use crate::process::processor_time;

const STEPS: usize = 10_000_000;
const RUNS: usize = 5;

/// A board, and the snake's length at the start. Games go on until the board is full.
const CASES: [(Size, usize); 4] = [
    (Size::new(10, 10), 5),
    (Size::new(30, 18), 5),
    (Size::new(256, 256), 5),
    (Size::new(256, 256), 64_000),
];

pub(crate) fn report() -> Outcome {
    // The cases take turns, so that a slow spell of the machine falls on them all.
    let mut times = CASES.map(|_| Vec::new());
    for _ in 0..RUNS {
        for ((size, length), runs) in CASES.into_iter().zip(&mut times) {
            runs.push(time_steps(&Circuit::new(size), length)?);
        }
    }
    println!("| board | first length | ns a step | million steps a second |\n|---|---|---|---|");
    for ((size, length), runs) in CASES.into_iter().zip(times) {
        let ns = crate::process::quantile(runs, 0.5).as_nanos() as f64 / STEPS as f64;
        println!("| {}×{} | {length} | {ns:.1} | {:.0} |", size.width, size.height, 1e3 / ns);
    }
    Ok(())
}

/// The processor time of [`STEPS`] steps, over as many games as that takes.
fn time_steps(circuit: &Circuit, length: usize) -> Outcome<Duration> {
    let rules = circuit.rules(length);
    let (mut steps_left, mut time) = (STEPS, Duration::ZERO);
    while steps_left > 0 {
        let seed = steps_left as u64;
        let mut game = Game::new(rules.clone(), seed)?;
        let turns = circuit.ways.iter().cycle().skip(length - 1).take(steps_left);
        let started = processor_time()?;
        for &turn in turns {
            game.step(&[Some(turn)]);
            if game.field().is_over() {
                break;
            }
        }
        time += processor_time()? - started;
        steps_left -= game.field().steps() as usize;
        if game.field().status() == Status::Lost {
            return Err("the snake crashed on its circuit".into());
        }
    }
    Ok(time)
}

/// A loop through every cell of a board of even height, so that steering costs next to nothing.
struct Circuit {
    size: Size,
    cells: Vec<Cell>,
    /// The way on from each of `cells`.
    ways: Vec<Direction>,
}

impl Circuit {
    /// Down the board in rows, to and fro, and back up the first column.
    fn new(size: Size) -> Self {
        let way = |Cell { x, y }| match (x, y % 2) {
            (0, _) if y > 0 => Direction::Up,
            (_, 0) if x < size.width - 1 => Direction::Right,
            (_, 1) if x > 1 || y == size.height - 1 => Direction::Left,
            _ => Direction::Down,
        };
        let next = |&cell: &Cell| size.beside(cell, way(cell));
        let cells: Vec<_> = successors(Some(Cell::default()), next).take(size.area()).collect();
        Self { size, ways: cells.iter().copied().map(way).collect(), cells }
    }

    /// An empty board, with a snake that already lies along the circuit.
    fn rules(&self, length: usize) -> Rules {
        let body = self.cells[..length].iter().rev().copied().collect();
        let layout = Layout {
            name: String::new(),
            size: self.size,
            walls: Vec::new(),
            portals: Vec::new(),
            starts: vec![Start { heading: self.ways[length - 1], body }],
            first_food: Vec::new(),
            exit: None,
            placed: Placed::NONE,
        };
        Rules { arena: Arena::Level(Arc::new(layout)), ..Rules::new(Mode::Classic) }
    }
}
