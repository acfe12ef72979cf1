//! What must hold for any file at all.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use tanchi_app::{
    App, Backup, Choice, Command, Folder, FrontEnd, Input, Language, Launch, Memory, Platform,
    Replay, Store,
};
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

/// The bytes are refused, or they are a replay that can be written and read again.
pub fn check_replay(bytes: &[u8]) {
    if let Ok(replay) = Replay::decode(bytes) {
        assert_eq!(replay.encode().and_then(|bytes| Replay::decode(&bytes)), Ok(replay));
    }
}

/// The game starts, and a save that it offers can be played on and ended.
pub fn check_save(bytes: &[u8]) {
    let disk = disk_with(Folder::Saves, "1.save", bytes);
    run(&disk, [Command::Continue, Command::Pause, Command::EndGame].map(Input::Command));
}

/// The game starts and plays, and a setting is either saved or the file is left as it was.
pub fn check_settings(bytes: &[u8]) {
    let disk = disk_with(Folder::Config, "settings.toml", bytes);
    run(&disk, [Command::Choose(Choice::Grid(true)), Command::Start].map(Input::Command));
    let after = disk.read(Folder::Config, "settings.toml", usize::MAX).ok().flatten();
    assert!(after.as_deref() == Some(bytes) || run(&disk, []).view().look.grid);
}

/// The bytes are tried as a link, and wrapped as one, so that the checksum hides nothing.
pub fn check_link(bytes: &[u8]) {
    let wrapped = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1));
    let links = [String::from_utf8_lossy(bytes).into_owned(), format!("challenge={wrapped}")];
    run(
        &Memory::default(),
        links.map(Input::Link).into_iter().chain([Input::Command(Command::Start)]),
    );
}

/// The bytes are refused, or they can be restored. They are also tried as a stored file of each
/// kind, since a backup's check would hide its files: whatever is backed up must be restorable.
pub fn check_backup(bytes: &[u8]) {
    let restore = |backup: Backup| backup.restore(&mut Store::new(Memory::default())).is_whole();
    _ = Backup::decode("any", bytes).map(restore);
    let stored = [
        (Folder::Config, "settings.toml"),
        (Folder::Progress, "level-a.json"),
        (Folder::Levels, "a.level"),
        (Folder::Saves, "1.save"),
    ];
    for (folder, name) in stored {
        let made = Backup::of(&mut Store::new(disk_with(folder, name, bytes))).encode();
        let backup = Backup::decode("made", &made.expect("one file is within the limits"));
        assert!(restore(backup.expect("a backup that was written can be read")));
    }
}

fn disk_with(folder: Folder, name: &str, bytes: &[u8]) -> Memory {
    let mut disk = Memory::default();
    disk.write(folder, name, bytes).expect("memory can be written");
    disk
}

fn run(disk: &Memory, inputs: impl IntoIterator<Item = Input>) -> App {
    let launch = Launch::new(FrontEnd::Web, Language::English);
    let mut app = App::new(disk.clone(), launch).expect("no file keeps the game from starting");
    for input in inputs {
        app.handle(Duration::ZERO, input);
        app.tick(Duration::ZERO);
        app.view();
    }
    app
}
