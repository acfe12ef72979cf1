//! No replay needs much more memory than its file. This is a program of its own, as it replaces
//! the allocator.

use tanchi_app::{Fault, Notes, Replay};
use tanchi_rules::{Direction, Mode, Playback, RecordedGame, Rules};

const SIZE: usize = 2 << 20;
/// For the boards and the longest lists, which don't grow with the file.
const OVERHEAD: usize = 4 << 20;

/// A snake that goes round in a ring, and so turns at every step.
fn circling(steps: usize) -> String {
    let mut game = RecordedGame::new(Rules::new(Mode::Steady), 1).expect("playable rules");
    Direction::ALL.iter().cycle().take(steps).for_each(|&way| game.step(&[Some(way)]));
    let bytes = Replay::new(&game, Notes::default()).encode().expect("within the limits");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

/// Checks a file, starts to watch it and stores it again, with the memory counted.
fn open_within_limit(file: &str) -> Result<(), Fault> {
    let mut result = Ok(());
    let counted = allocation_counter::measure(|| {
        result = Replay::decode(file.as_bytes()).and_then(|replay| {
            let _watched = Playback::new(replay.recording.clone());
            replay.encode().map(drop)
        });
    });
    let needed = file.len() + counted.bytes_max as usize;
    assert!(needed <= 4 * file.len() + OVERHEAD, "{needed} bytes for a file of {}", file.len());
    result
}

#[test]
fn a_turn_at_every_step() {
    let file = circling(SIZE / 2);
    assert!(file.len() > SIZE);
    assert_eq!(open_within_limit(&file), Ok(()));
}

#[test]
fn long_lists_of_empty_items_and_a_misplaced_string() {
    let many = |item: &str| item.repeat(SIZE / item.len());
    let level = format!(r#""level":{{"starts":[{}["",[]]]}},"mode":"#, many(r#"["",[]],"#));
    for (from, to) in [
        (r#""turns":["#, format!(r#""turns":[{}"#, many(r#""","#))),
        (r#""mode":"#, format!(r#""twists":[{}""],"mode":"#, many(r#""","#))),
        (r#""mode":"#, level),
        (r#""seed":1"#, format!(r#""seed":"{}""#, many("\x7f"))),
    ] {
        assert!(open_within_limit(&circling(4).replacen(from, &to, 1)).is_err());
    }
}
