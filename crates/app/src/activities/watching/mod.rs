//! Watching the computer play, game after game.

mod bots;

use std::time::Duration;

use tanchi_levels::Decor;
use tanchi_rules::{Rules, RulesError};

pub(super) use self::bots::WatchingBots;
use crate::common::pace::{self, FASTER, SLOWER};
use crate::game::{Demo, figures};
use crate::keyboard::Key;
use crate::layer::{Activity, Context, Cursor, Layer};
use crate::protocol::{Backdrop, Banner, BannerKind, Command, Item, Stat, View};

pub(super) struct Watching {
    demo: Demo,
    decor: Decor,
}

impl Watching {
    pub(super) fn new(rules: Rules, decor: Decor, cx: &mut Context) -> Result<Self, RulesError> {
        let seed = cx.settings.seed.unwrap_or_else(|| cx.store.fresh_seed());
        let mut demo = Demo::new(rules, seed, cx.settings.strength)?;
        demo.tempo.start(cx.now());
        Ok(Self { demo, decor })
    }
}

impl Layer for Watching {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        pace::item(command, self.demo.tempo, cx.language())
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Speed { faster } => self.demo.tempo.change(faster),
            _ => self.demo.tempo.toggle(cx.now()),
        }
    }

    fn press(&mut self, key: Key, _cursor: Cursor, cx: &mut Context) -> bool {
        let command = pace::command_of(cx.settings.keymap.general_action(key));
        command.map(|command| cx.run(command)).is_some()
    }
}

impl Activity for Watching {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Watch
    }

    fn show<'a>(&'a self, view: &mut View<'a>, cx: &Context) {
        let (language, field) = (cx.language(), self.demo.field());
        self.demo.show(view, cx.now());
        view.decorate(&self.decor, &cx.settings);
        view.caption = language.captioned(language.autopilot(), language.rules(field.rules()));
        view.stats = figures(field, None, None, language);
        view.stats.push(Stat::new(language.steps(), field.steps()));
        view.stats.push(Stat::new(language.speed(), self.demo.tempo.label()));
        view.banner = field
            .is_over()
            .then(|| Banner::new(BannerKind::Prompt, language.ending(field), String::new()));
    }

    fn buttons(&self) -> Vec<Command> {
        vec![Command::Pause, SLOWER, FASTER, Command::Back]
    }

    fn tick(&mut self, cx: &mut Context) {
        if cx.shell.has_room {
            self.demo.tick(cx.now());
        }
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        self.demo.next_wake(cx.now()).filter(|_| cx.shell.has_room)
    }
}
