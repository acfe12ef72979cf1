//! Measures the par of each campaign level, for `src/campaign/worlds.rs`.

#[path = "../tests/measure/mod.rs"]
mod measure;

const GAMES: u64 = 500;

fn main() {
    println!("{:16} {:>7} {:>6} {:>5} {:>6}", "level", "cleared", "median", "par", "stored");
    for level in tanchi_levels::campaign::levels() {
        let steps = measure::clearing_steps(level, 0..GAMES);
        let (id, cleared, median) = (level.board.id, steps.len(), steps[steps.len() / 2]);
        println!("{id:16} {cleared:7} {median:6} {:5} {:6}", measure::par(&steps), level.par);
    }
}
