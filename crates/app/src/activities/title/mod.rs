//! The title screen: the main menu, with the autopilot playing beside it.

use std::time::Duration;

use tanchi_pilot::Strength;
use tanchi_rules::{Arena, Mode, Rules, Size, Twist, Twists};
use tanchi_sound::Tune;

use crate::common;
use crate::dialogs::menus::WAYS_TO_PLAY;
use crate::game::Demo;
use crate::layer::{Activity, Context, Layer, News, PageBuilder};
use crate::protocol::{Backdrop, Command, Item, Menu, Page, PageKind, Screen, View};
use crate::settings::FrontEnd;
use crate::store::Save;
use crate::text::Language;

pub(crate) struct Title {
    demo: Option<Demo>,
    /// The game that it offers to continue.
    save: Option<Save>,
}

impl Title {
    pub(crate) fn new(cx: &mut Context) -> Self {
        // Small, to sit beside the menu; with a feast, so that the snake is soon long.
        let is_terminal = cx.shell.front_end == FrontEnd::Terminal;
        let rules = Rules {
            arena: Arena::Open(if is_terminal { Size::new(20, 12) } else { Size::new(16, 14) }),
            constant_step_ms: Some(130),
            twists: Twists::from_iter([Twist::Feast]),
            ..Rules::new(Mode::Classic)
        };
        let demo = Demo::new(rules, cx.store.fresh_seed(), Strength::default()).ok();
        Self { demo, save: cx.store.latest_save() }
    }

    /// Left alone, the title stops moving and uses no more power.
    fn rest_when_unattended(&mut self, cx: &Context) {
        let may_move = cx.shell.attended_until().is_some() && !cx.settings.reduced_motion;
        if let Some(demo) = &mut self.demo
            && may_move != demo.tempo.due().is_some()
        {
            demo.tempo.toggle(cx.now());
        }
    }
}

fn describe(Save { replay, older, .. }: &Save, language: Language) -> String {
    let mut game = replay.caption(language);
    if !replay.recording.rules.is_versus() {
        game = language.saved_game(game, replay.score);
    }
    if *older == 0 { game } else { language.more_saves(game, older) }
}

impl Layer for Title {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let language = cx.language();
        let can_continue = self.save.is_some() && cx.situation().game.is_none();
        (command == Command::Continue).then(|| Item {
            hint: self.save.as_ref().map(|save| describe(save, language)),
            disabled: (!can_continue).then(|| language.no_saved_game()),
            ..Item::new(command, language.continue_game())
        })
    }

    fn run(&mut self, _continue: Command, cx: &mut Context) {
        if let Some(save) = &self.save {
            common::resume(save, cx);
        }
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (cx, language) = (builder.cx, builder.cx.language());
        let start =
            builder.item(Command::Start).with_hint(language.rules(&cx.settings.solo_rules()));
        let last = [Command::menu(Menu::Settings), Command::Open(Screen::HowToPlay), Command::Quit];
        let items = [
            builder.items(self.save.as_ref().map(|_| Command::Continue)),
            vec![start],
            builder.items(WAYS_TO_PLAY.into_iter().chain(last)),
        ];
        let title = language.game_name();
        Some(Page { kind: PageKind::Title, title, items: items.concat(), ..Page::default() })
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        match news {
            News::CameHome | News::FilesMayHaveChanged => self.save = cx.store.latest_save(),
            News::Settling => self.rest_when_unattended(cx),
            _ => {}
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.run(Command::Quit);
    }
}

impl Activity for Title {
    fn backdrop(&self) -> Backdrop {
        Backdrop::Title
    }

    fn show<'a>(&'a self, view: &mut View<'a>, cx: &Context) {
        if let Some(demo) = &self.demo {
            demo.show(view, cx.now());
            view.is_moving = demo.tempo.due().is_some();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.demo.iter_mut().for_each(|demo| demo.tick(cx.now()));
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let step = self.demo.as_ref().and_then(|demo| demo.tempo.due());
        step.into_iter().chain(cx.shell.attended_until()).min()
    }

    fn tune(&self, cx: &Context) -> Option<Tune> {
        cx.shell.attended_until().map(|_| Tune::Title)
    }
}
