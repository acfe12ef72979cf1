//! The campaign can be cleared, and its pars agree with play.

mod measure;

/// Other seeds than the pars were measured on.
const SEEDS: std::ops::Range<u64> = 1000..1060;

#[test]
fn the_pilot_clears_every_level_near_its_par() {
    for level in tanchi_levels::campaign::levels() {
        let (id, steps) = (level.board.id, measure::clearing_steps(level, SEEDS));
        assert_eq!(steps.len(), SEEDS.count(), "games cleared on {id}");
        let par = measure::par(&steps);
        assert!(par.abs_diff(level.par) <= level.par / 10, "{id}: {par}, not {}", level.par);
    }
}
