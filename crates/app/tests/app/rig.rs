//! An app with a player's hands on it.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use tanchi_app::{
    App, Block, Command, Driver, Effect, Entry, Folder, FrontEnd, GameOptions, Input, Key,
    Language, Launch, Memory, Page, Replay, Seats, Store, WallTime,
};
use tanchi_rules::{Direction, Field, Mode, Size};

/// Noon on 2026-12-25, in Beijing.
const CHRISTMAS: WallTime = WallTime { unix_ms: 1_798_171_200_000, utc_offset_seconds: 8 * 3600 };

pub(crate) struct Rig {
    pub(crate) app: App,
    pub(crate) disk: Memory,
    pub(crate) now: Duration,
}

pub(crate) fn new_disk() -> Memory {
    let disk = Memory::default();
    disk.0.borrow_mut().wall_time = CHRISTMAS;
    disk
}

pub(crate) fn mode(mode: Mode) -> GameOptions {
    GameOptions { mode: Some(mode), ..GameOptions::default() }
}

/// `steady` on a small board, a step every 100 ms.
pub(crate) fn quick() -> GameOptions {
    GameOptions { board: Some(Size::new(10, 10)), step_ms: Some(100), ..mode(Mode::Steady) }
}

impl Rig {
    pub(crate) fn title() -> Self {
        Self::game(GameOptions::default())
    }

    pub(crate) fn game(game: GameOptions) -> Self {
        Self::on(&new_disk(), game)
    }

    pub(crate) fn on(disk: &Memory, game: GameOptions) -> Self {
        Self::launch(disk, Launch { game, ..Launch::new(FrontEnd::Terminal, Language::English) })
    }

    pub(crate) fn launch(disk: &Memory, launch: Launch) -> Self {
        let app = App::new(disk.clone(), launch).expect("the options can be played");
        Self { app, disk: disk.clone(), now: Duration::ZERO }
    }

    /// Another run of the program, on the same disk.
    pub(crate) fn next_run(&self) -> Self {
        Self::on(&self.disk, GameOptions::default())
    }

    pub(crate) fn send(&mut self, input: Input) -> &mut Self {
        self.app.handle(self.now, input);
        self.app.tick(self.now);
        self
    }

    pub(crate) fn run(&mut self, command: Command) -> &mut Self {
        self.send(Input::Command(command))
    }

    /// Presses keys, named as in the settings file and separated by spaces.
    pub(crate) fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            let key = if name.chars().count() == 1 {
                name.chars().next().map(Key::Char)
            } else {
                Key::from_name(name)
            };
            self.send(Input::Key(key.expect("a key's name")));
        }
        self
    }

    /// Selects the page's item with this label, and presses Enter.
    #[track_caller]
    pub(crate) fn pick(&mut self, label: &str) -> &mut Self {
        let place = self.labels().iter().position(|other| other == label);
        let place = place.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.labels()));
        self.send(Input::Point(place)).press("Enter")
    }

    /// Lets time pass, waking the app exactly when it asks.
    pub(crate) fn wait(&mut self, ms: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(ms);
        while let Some(wake) = self.app.next_wake().filter(|&wake| wake <= end) {
            self.now = self.now.max(wake);
            self.app.tick(self.now);
        }
        self.now = end;
        self.disk.0.borrow_mut().wall_time.unix_ms += ms as i64;
        self.app.tick(end);
        self
    }

    /// Lets time pass with the program frozen, then wakes it.
    pub(crate) fn freeze(&mut self, ms: u64) -> &mut Self {
        self.now += Duration::from_millis(ms);
        self.app.tick(self.now);
        self
    }

    /// Steers as well as the autopilot would, but by hand, until so many foods are eaten.
    pub(crate) fn eat(&mut self, foods: u32) -> &mut Self {
        let mut pilot = Seats::new(self.field().rules(), Driver::Computer, Default::default());
        while self.field().snakes()[0].foods() < foods && !self.field().is_over() {
            let (field, steps) = (self.field(), self.steps());
            let turn = pilot.take_turns(&field)[0].unwrap_or(Direction::Up);
            self.send(Input::Steer(turn));
            while self.steps() == steps {
                self.wait(10);
            }
        }
        self
    }

    /// Ends the game, and gives this name if one is asked for.
    pub(crate) fn finish(&mut self, name: &str) -> &mut Self {
        self.run(Command::EndGame);
        if self.is_asking_for_text() {
            self.send(Input::Text(name.into())).press("Enter");
        }
        self
    }

    pub(crate) fn is_asking_for_text(&self) -> bool {
        self.app.view().page.is_some_and(|page| {
            page.body.iter().any(|block| matches!(block, Block::TextBox { .. }))
        })
    }

    pub(crate) fn field(&self) -> Field {
        self.app.view().scene.expect("a board on screen").field.clone()
    }

    pub(crate) fn steps(&self) -> u64 {
        self.app.view().scene.expect("a board on screen").field.steps()
    }

    pub(crate) fn head(&self) -> (u16, u16) {
        let head = self.field().snakes()[0].head();
        (head.x, head.y)
    }

    #[track_caller]
    pub(crate) fn page(&self) -> Page {
        self.app.view().page.expect("a page on screen")
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        self.page().items.into_iter().map(|item| item.label).collect()
    }

    /// The value of one of the page's facts.
    #[track_caller]
    pub(crate) fn fact(&self, label: &str) -> String {
        let facts = self.page().body.into_iter().flat_map(|block| match block {
            Block::Facts(facts) => facts,
            Block::Headline { label, value } => vec![(label, value)],
            _ => Vec::new(),
        });
        facts.into_iter().find(|fact| fact.0 == label).expect("a fact with that label").1
    }

    #[track_caller]
    pub(crate) fn stat(&self, label: &str) -> String {
        self.app
            .view()
            .stats
            .into_iter()
            .find(|stat| stat.label == label)
            .expect("a figure with that label")
            .value
    }

    pub(crate) fn banner(&self) -> String {
        self.app.view().banner.map(|banner| banner.text).unwrap_or_default()
    }

    pub(crate) fn notice(&self) -> String {
        self.app.view().notice.unwrap_or_default().to_owned()
    }

    /// The warning on screen, and every one still to come.
    pub(crate) fn warnings(&mut self) -> Vec<String> {
        self.app.take_unseen_warnings()
    }

    pub(crate) fn warns_of_unsaved_scores(&self) -> bool {
        let body = format!("{:?}", self.app.view().page.map(|page| page.body));
        body.contains("Some scores couldn't be saved") || body.contains("有成绩没能保存")
    }

    pub(crate) fn has_quit(&mut self) -> bool {
        self.app.take_effects().contains(&Effect::Quit)
    }

    pub(crate) fn tables(&self) -> Vec<Vec<Entry>> {
        Store::new(self.disk.clone()).hall_of_fame()
    }

    /// The names and scores of every table.
    pub(crate) fn scores(&self) -> Vec<Vec<(String, u32)>> {
        let row = |Entry { replay: Replay { notes, score, .. }, .. }| (notes.name, score);
        self.tables().into_iter().map(|table| table.into_iter().map(row).collect()).collect()
    }

    pub(crate) fn files(&self, folder: Folder) -> Vec<String> {
        self.disk
            .0
            .borrow()
            .files
            .keys()
            .filter(|key| key.0 == folder)
            .map(|key| key.1.clone())
            .collect()
    }

    pub(crate) fn text(&self, folder: Folder, name: &str) -> String {
        String::from_utf8_lossy(&self.disk.0.borrow().files[&(folder, name.to_owned())])
            .into_owned()
    }
}

pub(crate) fn put(disk: &Memory, folder: Folder, name: &str, bytes: impl Into<Vec<u8>>) {
    disk.0.borrow_mut().files.insert((folder, name.to_owned()), bytes.into());
}

/// The JSON in a link to a challenge.
pub(crate) fn unpack(link: &str) -> String {
    let data = link.strip_prefix("challenge=").expect("a challenge");
    let packed = URL_SAFE_NO_PAD.decode(data).expect("base64");
    let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).expect("zlib");
    String::from_utf8(bytes).expect("JSON")
}

pub(crate) fn pack(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("challenge={}", URL_SAFE_NO_PAD.encode(packed))
}
