//! How the pilots fare under each twist, for docs/autopilot.md.
//!
//! `cargo run --release -p tanchi-pilot --example twists -- [GAMES]`

use tanchi_pilot::{Autopilot, Rival, Strength};
use tanchi_rules::{
    Arena, Death, Game, Goal, Mode, Rules, RulesError, Size, Status, Twist, Twists,
};

const GOAL: u32 = 50;

fn main() -> Result<(), RulesError> {
    let games = std::env::args().nth(1).and_then(|word| word.parse().ok()).unwrap_or(20);
    println!("twist     autopilot: won, steps   hard-medium   medium-easy   deaths by the twist");
    for twist in [None].into_iter().chain(Twist::ALL.map(Some)) {
        let rules = rules(twist.into_iter().collect());
        let (won, steps) = alone(&rules, games)?;
        print!("{:10}{won:>14}, {steps:5}", twist.map_or("none", Twist::id));
        if twist.is_none_or(Twist::suits_versus) {
            let (rules, mut deaths) = (Rules { rivals: 1, ..rules }, 0);
            for pair in [[Strength::Hard, Strength::Medium], [Strength::Medium, Strength::Easy]] {
                let [one, other] = duel(&rules, pair, games, &mut deaths)?;
                print!("{one:>10}-{other:<3}");
            }
            print!("{deaths:>10}");
        }
        println!();
    }
    pairs(games / 4)
}

fn rules(twists: Twists) -> Rules {
    Rules { arena: Arena::Open(Size::new(20, 12)), twists, ..Rules::new(Mode::Steady) }
}

/// Plays every pair of twists, and names those under which the autopilot lost more than once.
fn pairs(games: u64) -> Result<(), RulesError> {
    let (mut all_won, mut all_games) = (0, 0);
    for one in Twist::ALL {
        for other in Twist::ALL.into_iter().take(one as usize) {
            let (won, _) = alone(&rules(Twists::from_iter([one, other])), games)?;
            if won + 1 < games {
                println!("{} with {}: won {won} of {games}", other.id(), one.id());
            }
            (all_won, all_games) = (all_won + won, all_games + games);
        }
    }
    println!("all pairs: won {all_won} of {all_games}");
    Ok(())
}

/// The games that the autopilot won, and its mean steps over all of them.
fn alone(rules: &Rules, games: u64) -> Result<(u64, u64), RulesError> {
    let rules = Rules { goal: Some(Goal::Eat(GOAL)), ..rules.clone() };
    let (mut won, mut steps) = (0, 0);
    for seed in 0..games {
        let (mut game, mut pilot) = (Game::new(rules.clone(), seed)?, Autopilot::new());
        while !game.field().is_over() && game.field().steps() < 20_000 {
            game.step(&[Some(pilot.choose(game.field()))]);
        }
        won += u64::from(game.field().status() == Status::Won);
        steps += game.field().steps();
    }
    Ok((won, steps / games.max(1)))
}

/// The rounds that each won. Snakes that starved or were blown up are added to `deaths`.
fn duel(
    rules: &Rules,
    pair: [Strength; 2],
    games: u64,
    deaths: &mut usize,
) -> Result<[u64; 2], RulesError> {
    let (mut wins, mut rivals) = ([0; 2], pair.map(Rival::new));
    for seed in 0..games {
        let mut game = Game::new(rules.clone(), seed)?;
        while !game.field().is_over() {
            game.step(&[0, 1].map(|seat| Some(rivals[seat].choose(game.field(), seat))));
        }
        game.field().winner().into_iter().for_each(|seat| wins[seat] += 1);
        let crashes = game.field().snakes().iter().filter_map(|snake| snake.crash());
        *deaths += crashes.filter(|it| matches!(it.death, Death::Starved | Death::Blast)).count();
    }
    Ok(wins)
}
