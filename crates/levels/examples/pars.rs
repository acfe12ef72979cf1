//! Measures the par of each campaign level, or of those named, for `src/campaign/worlds.rs`.

#[path = "../tests/measure/mod.rs"]
mod measure;

const GAMES: u64 = 500;

fn main() {
    let named: Vec<String> = std::env::args().skip(1).collect();
    println!("{:16} {:>7} {:>6} {:>5} {:>6}", "level", "cleared", "median", "par", "stored");
    for level in tanchi_levels::campaign::levels() {
        if named.is_empty() || named.iter().any(|id| id == level.board.id) {
            let (cleared, tallies) = measure::play(level, 0..GAMES);
            let (id, median) = (level.board.id, tallies[tallies.len() / 2]);
            let par = measure::par(level, &tallies);
            println!("{id:16} {cleared:7} {median:6} {par:5} {:6}", level.par);
        }
    }
}
