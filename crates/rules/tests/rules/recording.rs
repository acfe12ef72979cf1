//! A game is its rules, its seed and its turns.

use proptest::prelude::*;
use tanchi_rules::{Mode, Playback, Random, RecordedGame, Rules};

use crate::drawn::{eat, new_game, play};
use crate::model::{any_rules, seeded, turns, whims};

#[test]
fn the_generator_is_splitmix64() {
    // The algorithm's first output for a seed of zero.
    assert_eq!(Random::new(0).below(1 << 31), (0xe220_a839_7b1d_cdaf_u64 % (1 << 31)) as usize);
}

#[test]
fn one_seed_gives_the_same_food_by_different_paths() {
    let [mut one, mut other] = [(); 2].map(|()| new_game(Rules::new(Mode::Classic), 11));
    play(&mut other, "U U U R R");
    for foods in 1..=5 {
        eat(&mut one, foods);
        eat(&mut other, foods);
        assert_eq!(one.field().food(), other.field().food());
    }
    assert_ne!(one.field().steps(), other.field().steps());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_recording_passes_through_the_same_states(rules in any_rules(), seed: u64, whims in whims(), back: prop::sample::Index) {
        let mut game = RecordedGame::new(rules, seed).unwrap();
        let mut states = vec![game.game().fingerprint()];
        for whim in &whims {
            game.step(&turns(game.game().field(), whim));
            states.push(game.game().fingerprint());
        }
        // A key that made no step left the state as it was.
        states.dedup();

        let mut playback = Playback::new(game.recording()).unwrap();
        for state in &states {
            prop_assert_eq!(playback.game().fingerprint(), *state);
            playback.step();
        }
        prop_assert!(playback.is_finished());
        let step = back.index(states.len());
        playback.seek(step as u64);
        prop_assert_eq!(playback.game().fingerprint(), states[step]);
    }
}
