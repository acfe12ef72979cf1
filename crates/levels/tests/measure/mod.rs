//! How a par is measured. `examples/pars.rs` prints the pars, and a test checks them.

use std::ops::Range;

use tanchi_levels::campaign::CampaignLevel;
use tanchi_pilot::{Autopilot, Rival, Strength};
use tanchi_rules::{Boss, Finish, Game, Status};

/// Two snakes that keep each other from the food could go on for ever.
const MOST_STEPS: u64 = 5000;

/// How many games the pilot clears, and their tallies, best first. A game in which the boss
/// crashed has none, since it says nothing about how long the race is.
pub(crate) fn play(level: &CampaignLevel, seeds: Range<u64>) -> (usize, Vec<u64>) {
    let rules = level.rules();
    let play = |seed| {
        let mut game = Game::new(rules.clone(), seed).ok()?;
        let (mut pilot, mut boss) = (Autopilot::new(), Rival::new(Strength::default()));
        while !game.field().is_over() && game.field().steps() < MOST_STEPS {
            let field = game.field();
            let answer = rules.boss.map(|_| boss.choose(field, Boss::SEAT));
            game.step(&[Some(pilot.choose(field)), answer]);
        }
        let field = game.field();
        let is_whole = !matches!(field.finish(), Some(Finish::Outwitted(_)));
        (field.status() == Status::Won).then(|| is_whole.then(|| level.tally(field)))
    };
    let cleared: Vec<Option<u64>> = seeds.filter_map(play).collect();
    let mut tallies: Vec<u64> = cleared.iter().copied().flatten().collect();
    tallies.sort_unstable();
    if level.counts_meals() {
        tallies.reverse();
    }
    (cleared.len(), tallies)
}

/// What the pilot manages in four games out of five, which allows for unlucky food, made 15%
/// easier, because people take wider turns and miss short cuts.
pub(crate) fn par(level: &CampaignLevel, best_first: &[u64]) -> u64 {
    let unlucky = best_first[best_first.len() * 4 / 5];
    if level.counts_meals() {
        unlucky * 85 / 100
    } else {
        (unlucky * 115 / 100).next_multiple_of(5)
    }
}
