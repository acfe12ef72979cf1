//! Measures the autopilot: where its steps go, and its slowest move.
//!
//! `cargo run --release -p tanchi-pilot --example fill -- WIDTH HEIGHT GAMES FIRST_SEED`

use std::error::Error;
use std::time::{Duration, Instant};

use tanchi_pilot::Autopilot;
use tanchi_rules::{Arena, Game, Mode, Rules, Size, Status};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [width, height, games, first_seed] = &args[..] else {
        return Err("expected WIDTH HEIGHT GAMES FIRST_SEED".into());
    };
    let size = Size::new(width.parse()?, height.parse()?);
    let (games, first_seed): (u64, u64) = (games.parse()?, first_seed.parse()?);
    let rules = Rules { arena: Arena::Open(size), ..Rules::new(Mode::Steady) };

    let (mut totals, mut by_tenth, mut lost) = (Vec::new(), [0; 10], 0);
    let mut plan_times = Vec::new();
    for seed in (first_seed..).take(games as usize) {
        let mut game = Game::new(rules.clone(), seed).map_err(|error| format!("{error:?}"))?;
        let (mut autopilot, mut planned_at) = (Autopilot::new(), 0);
        while !game.field().is_over() {
            let length = game.field().snakes()[0].length();
            let start = (length != planned_at).then(Instant::now);
            let way = autopilot.choose(game.field());
            plan_times.extend(start.map(|start| start.elapsed()));
            planned_at = length;
            by_tenth[10 * length / size.area()] += 1;
            game.step(&[Some(way)]);
        }
        lost += u32::from(game.field().status() != Status::Won);
        totals.push(game.field().steps() as f64);
    }

    let count = totals.len() as f64;
    let mean = totals.iter().sum::<f64>() / count;
    let variance = totals.iter().map(|steps| (steps - mean).powi(2)).sum::<f64>() / (count - 1.0);
    println!("steps: {mean:.1} ± {:.1}, lost: {lost}", (variance / count).sqrt());
    println!("by tenth of the board: {:?}", by_tenth.map(|steps: u64| steps / games.max(1)));
    plan_times.sort();
    let percentile = |share: usize| plan_times.get(plan_times.len() * share / 100).copied();
    let [median, slow] = [50, 99].map(|share| percentile(share).unwrap_or(Duration::ZERO));
    println!("time to plan for a food: median {median:.2?}, 99th percentile {slow:.2?}");
    Ok(())
}
