//! The campaign can be cleared, and its pars agree with play.

mod measure;

use tanchi_rules::Twist;

/// Other seeds than the pars were measured on.
const SEEDS: std::ops::Range<u64> = 1000..1060;

#[test]
fn the_pilot_clears_every_level_near_its_par() {
    for level in tanchi_levels::campaign::levels() {
        let (id, (cleared, tallies)) = (level.board.id, measure::play(level, SEEDS));
        // A boss fights back, and the pilot can't foresee a firecracker or a skin.
        let is_risky =
            [Twist::Crackers, Twist::Moult].iter().any(|&it| level.rules().twists.has(it));
        let allowed =
            if level.rules().boss.is_some() { SEEDS.count() / 5 } else { is_risky.into() };
        assert!(cleared + allowed >= SEEDS.count(), "{cleared} games cleared on {id}");
        let par = measure::par(level, &tallies);
        assert!(par.abs_diff(level.par) <= level.par / 10, "{id}: {par}, not {}", level.par);
    }
}
