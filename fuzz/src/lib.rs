//! What must hold for any file at all.

use tanchi_levels::Level;
use tanchi_rules::{Game, Mode, Rules};

/// The bytes are refused at a place, or they are a level that plays and can be saved whole.
pub fn check_level(file_name: &str, bytes: &[u8]) {
    let level = match Level::parse(file_name, bytes) {
        Ok(level) => level,
        Err(error) => return assert!(error.line >= 1 && error.column >= 1),
    };
    for rivals in 0..level.layout.starts.len() {
        let rules = level.rules(Rules { rivals, ..Rules::new(Mode::Steady) });
        let mut game = Game::new(rules, 1).expect("a level that parses can be played");
        (0..20).for_each(|_| game.step(&[]));
    }
    assert_eq!(Level::parse("any.level", level.to_text().as_bytes()), Ok(level));
}
