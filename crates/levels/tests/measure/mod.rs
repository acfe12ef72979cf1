//! How a par is measured. `examples/pars.rs` prints the pars, and a test checks them.

use std::ops::Range;

use tanchi_levels::campaign::CampaignLevel;
use tanchi_pilot::Autopilot;
use tanchi_rules::{Game, Status};

/// The steps of each game that the pilot clears, fewest first.
pub(crate) fn clearing_steps(level: &CampaignLevel, seeds: Range<u64>) -> Vec<u64> {
    let rules = level.rules();
    let play = |seed| {
        let (mut game, mut pilot) = (Game::new(rules.clone(), seed).ok()?, Autopilot::new());
        while !game.field().is_over() {
            game.step(&[Some(pilot.choose(game.field()))]);
        }
        (game.field().status() == Status::Won).then(|| game.field().steps())
    };
    let mut steps: Vec<u64> = seeds.filter_map(play).collect();
    steps.sort_unstable();
    steps
}

/// What the pilot needs in four games out of five, which allows for unlucky food, and 15%
/// more, because people take wider turns and miss short cuts.
pub(crate) fn par(sorted_steps: &[u64]) -> u64 {
    let unlucky = sorted_steps[sorted_steps.len() * 4 / 5];
    (unlucky * 115 / 100).next_multiple_of(5)
}
