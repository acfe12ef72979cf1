//! A model test of the store: several apps share one, act in any order, cut in between another's
//! reading and writing, and fail to write at random. Whatever a player was told is kept must be.
//!
//! `SHARED_SEEDS=2000 cargo test --release -p tanchi-app shared_store` is the long run.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::rc::{Rc, Weak};
use std::time::Duration;

use tanchi_app::{
    App, Backdrop, Choice, Command, Edit, Folder, FrontEnd, GameOptions, Input, Language, Launch,
    Lock, Memory, Platform, Replay, Screen, Store,
};
use tanchi_rules::{Cell, Field, Playback, Random, Twist};

use crate::rig::{Rig, new_disk, quick};

const COPIES: usize = 3;
const ACTS: usize = 150;
/// Each copy has a switch and a twist of its own, so that its last word on them must stand.
const SWITCHES: [fn(bool) -> Choice; COPIES] = [Choice::Grid, Choice::Mute, Choice::ReducedMotion];
const TWISTS: [Twist; COPIES] = [Twist::Wrap, Twist::Feast, Twist::Bonus];
/// So many games are always kept, whatever their scores.
const RECENT_GAMES: usize = 30;

struct World {
    disk: Memory,
    copies: [RefCell<Option<Rig>>; COPIES],
    random: RefCell<Random>,
    /// Whether writes fail at random, and copies cut in.
    is_stormy: RefCell<bool>,
    promises: RefCell<Promises>,
}

/// What must be found in the store at the end.
#[derive(Default)]
struct Promises {
    /// The walls of each level that was said to be saved. Editors here only add walls.
    levels: Vec<BTreeSet<Cell>>,
    /// Each position at which a game was paused or ended.
    positions: Vec<(u64, Vec<Cell>, Vec<Cell>)>,
    games_ended: usize,
    switches: [bool; COPIES],
    twists: [bool; COPIES],
}

fn position(field: &Field) -> (u64, Vec<Cell>, Vec<Cell>) {
    (field.steps(), field.snakes()[0].cells().collect(), field.food().to_vec())
}

/// The shared disk, as one copy meets it.
struct Stormy(Memory, Weak<World>);

impl Stormy {
    fn strikes(&self, one_in: usize) -> Option<Rc<World>> {
        self.1.upgrade().filter(|world| *world.is_stormy.borrow() && world.below(one_in) == 0)
    }

    fn may_fail(&self) -> io::Result<()> {
        self.strikes(4).map_or(Ok(()), |_| Err(ErrorKind::StorageFull.into()))
    }
}

impl Platform for Stormy {
    /// Another copy may get the lock first.
    fn lock(&mut self, _folder: Folder) -> io::Result<Lock> {
        self.strikes(3).iter().for_each(|world| world.let_one_act());
        Ok(None)
    }

    fn write(&mut self, folder: Folder, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.may_fail().and_then(|()| self.0.write(folder, name, bytes))
    }

    fn remove(&mut self, folder: Folder, name: &str) -> io::Result<()> {
        self.may_fail().and_then(|()| self.0.remove(folder, name))
    }

    fn read(&self, folder: Folder, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.read(folder, name, limit)
    }

    fn list(&self, folder: Folder) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }

    fn locate(&self, folder: Folder, name: &str) -> Option<String> {
        self.0.locate(folder, name)
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> io::Result<String> {
        self.0.export(name, bytes)
    }

    fn locale(&self) -> String {
        self.0.locale()
    }

    fn unix_ms(&self) -> i64 {
        self.0.unix_ms()
    }

    fn utc_offset_seconds(&self) -> i32 {
        self.0.utc_offset_seconds()
    }

    fn random(&mut self) -> u64 {
        self.0.random()
    }
}

impl World {
    fn below(&self, bound: usize) -> usize {
        self.random.borrow_mut().below(bound)
    }

    fn launch(self: &Rc<Self>) -> Rig {
        let launch = Launch { game: quick(), ..Launch::new(FrontEnd::Window, Language::English) };
        let app =
            App::new(Stormy(self.disk.clone(), Rc::downgrade(self)), launch).expect("playable");
        Rig { app, disk: self.disk.clone(), now: Duration::ZERO }
    }

    /// A copy that is in the middle of an act does nothing more.
    fn let_one_act(self: &Rc<Self>) {
        let copy = self.below(COPIES);
        let Ok(mut slot) = self.copies[copy].try_borrow_mut() else { return };
        let rig = slot.get_or_insert_with(|| self.launch());
        match (self.below(12), rig.app.view().backdrop) {
            (0, _) => {
                self.close(rig);
                *slot = None;
            }
            (1 | 2, _) => self.choose(copy, rig),
            (3, _) => _ = rig.send(Input::Focus(false)).send(Input::Focus(true)),
            (_, Backdrop::Editor) => self.edit(rig),
            (4..7, _) => self.open_editor(rig),
            _ => self.play(rig),
        }
    }

    /// A player who is warned on quitting makes room first.
    fn close(&self, rig: &mut Rig) {
        let was_stormy = self.is_stormy.replace(false);
        let unsaved = rig.app.view().caption.starts_with("Unsaved").then(|| walls(rig));
        self.promises.borrow_mut().levels.extend(unsaved);
        rig.send(Input::Close);
        self.is_stormy.replace(was_stormy);
    }

    fn choose(&self, copy: usize, rig: &mut Rig) {
        let is_on = self.below(2) == 0;
        rig.run(Command::Choose(SWITCHES[copy](is_on)));
        self.promises.borrow_mut().switches[copy] = is_on;
        let toggle = rig.app.item(Command::ToggleTwist(TWISTS[copy]));
        if toggle.disabled.is_none() && rig.app.view().backdrop != Backdrop::Editor {
            rig.run(toggle.command);
            self.promises.borrow_mut().twists[copy] = toggle.ticked == Some(false);
        }
    }

    fn open_editor(&self, rig: &mut Rig) {
        rig.run(Command::Title).run(Command::Open(Screen::OwnLevels));
        rig.run(Command::Open(Screen::OwnLevel(self.below(3))));
        let is_on_a_level = rig.labels().contains(&"Edit".into());
        rig.run(if is_on_a_level { Command::EditOwnLevel } else { Command::NewLevel });
    }

    fn edit(&self, rig: &mut Rig) {
        // Every other cell of two rows, so that no floor is ever sealed off.
        let cell = Cell::new(2 + 2 * self.below(14) as u16, 2 + 2 * self.below(2) as u16);
        if !walls(rig).contains(&cell) {
            rig.run(Command::Edit(Edit::Press(cell)));
        }
        match self.below(4) {
            0 => _ = rig.run(Command::Edit(Edit::Discard)),
            1 => {}
            _ if rig.run(Command::Edit(Edit::Save)).notice().contains("is saved") => {
                self.promises.borrow_mut().levels.push(walls(rig));
            }
            _ => {}
        }
    }

    fn play(&self, rig: &mut Rig) {
        if rig.app.item(Command::EndGame).disabled.is_some() {
            rig.run(Command::Title).run(Command::Continue);
            if rig.app.view().backdrop != Backdrop::Play {
                rig.run(Command::Start);
            }
        }
        if rig.banner() == "Paused" {
            rig.run(Command::Resume);
        }
        let foods = rig.field().snakes()[0].foods() + 1;
        rig.eat(foods).send(Input::Interrupted);
        let may_end = self.promises.borrow().games_ended + 2 * COPIES < RECENT_GAMES;
        if may_end && self.below(4) == 0 || rig.field().is_over() {
            rig.wait(1000).finish("A");
            self.promises.borrow_mut().games_ended += 1;
        }
        self.promises.borrow_mut().positions.push(position(&rig.field()));
    }
}

fn walls(rig: &Rig) -> BTreeSet<Cell> {
    rig.app.view().canvas.expect("the editor").layout.walls.iter().copied().collect()
}

/// Every position that a stored game or save passes through.
fn stored_positions(disk: &Memory) -> BTreeSet<(u64, Vec<Cell>, Vec<Cell>)> {
    let mut positions = BTreeSet::new();
    for ((folder, _), bytes) in &disk.0.borrow().files {
        let replay = match folder {
            Folder::Games => bytes.clone(),
            Folder::Saves => {
                serde_json::from_slice::<serde_json::Value>(bytes).expect("JSON")["game"]
                    .to_string()
                    .into()
            }
            _ => continue,
        };
        let mut playback =
            Playback::new(Replay::decode(&replay).expect("a replay").recording).expect("playable");
        while !playback.is_finished() {
            playback.step();
            positions.insert(position(playback.game().field()));
        }
    }
    positions
}

/// Returns how many promises were checked.
fn run(seed: u64) -> usize {
    let world = Rc::new(World {
        disk: new_disk(),
        copies: Default::default(),
        random: RefCell::new(Random::new(seed)),
        is_stormy: RefCell::new(true),
        promises: RefCell::default(),
    });
    (0..ACTS).for_each(|_| world.let_one_act());
    world.copies.iter().filter_map(RefCell::take).for_each(|mut rig| world.close(&mut rig));

    let promises = world.promises.take();
    let own = Store::new(world.disk.clone()).own_levels();
    for walls in &promises.levels {
        let holds_them = |stored: &[Cell]| walls.iter().all(|wall| stored.contains(wall));
        assert!(
            own.iter().any(|own| holds_them(&own.level.layout.walls)),
            "seed {seed} lost a level"
        );
    }
    let stored = stored_positions(&world.disk);
    for position in &promises.positions {
        assert!(stored.contains(position), "seed {seed} lost a game");
    }
    let mut rig = Rig::on(&world.disk, GameOptions::default());
    let is_on = |command| rig.app.item(command).ticked == Some(true);
    let switches = SWITCHES.map(|switch| is_on(Command::Choose(switch(true))));
    let twists = TWISTS.map(|twist| is_on(Command::ToggleTwist(twist)));
    assert_eq!((switches, twists), (promises.switches, promises.twists), "seed {seed}");
    assert_eq!(rig.warnings(), [""; 0], "seed {seed}");
    promises.levels.len() + promises.positions.len()
}

#[test]
fn copies_that_share_a_store_lose_nothing_that_they_said_was_kept() {
    let seeds = std::env::var("SHARED_SEEDS").map_or(12, |count| count.parse().unwrap());
    let promises: usize = (0..seeds).map(run).sum();
    println!("{seeds} seeds, {promises} promises checked");
    assert!(promises > 50 * seeds as usize);
}
