//! The title screen: the main menu, with the autopilot playing beside it.

mod cards;

use std::time::Duration;

use tanchi_pilot::Strength;
use tanchi_rules::{Arena, Mode, Rules, Size, Twist, Twists};
use tanchi_sound::Tune;

use self::cards::Cards;
use crate::common;
use crate::game::Demo;
use crate::layer::{Activity, Context, Layer, News, PageBuilder};
use crate::protocol::{Backdrop, Command, Item, Menu, Page, PageKind, Screen, View, Weight};
use crate::settings::FrontEnd;
use crate::store::Save;
use crate::text::Language;

const LESSER: [Command; 5] = [
    Command::Open(Screen::HallOfFame),
    Command::Open(Screen::OwnLevels),
    Command::menu(Menu::Settings),
    Command::Open(Screen::HowToPlay),
    Command::Quit,
];

pub(crate) struct Title {
    demo: Option<Demo>,
    /// The game that it offers to continue.
    save: Option<Save>,
    cards: Cards,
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
        Self { demo, save: cx.store.latest_save(), cards: Cards::load(cx) }
    }
}

fn describe(Save { replay, older, .. }: &Save, language: Language) -> String {
    let mut game = replay.caption(language);
    if replay.recording.rules.is_puzzle() {
        game = language.list([game, language.step_count(replay.recording.steps as usize)]);
    } else if !replay.recording.rules.is_versus() {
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
        let main = |item: Item, aside: Command| {
            vec![
                Item { weight: Weight::Main, ..item },
                Item { weight: Weight::Aside, ..builder.item(aside) },
            ]
        };
        let saved = |_| main(builder.item(Command::Continue), Command::Open(Screen::Saves));
        let items = [
            self.save.as_ref().map_or_else(Vec::new, saved),
            main(start, Command::SetUp),
            self.cards.items(builder),
            builder.items(LESSER),
        ];
        let title = language.game_name();
        Some(Page { kind: PageKind::Title, title, items: items.concat(), ..Page::default() })
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        match news {
            News::CameHome | News::FilesMayHaveChanged | News::NewDay => {
                self.save = cx.store.latest_save();
                self.cards = Cards::load(cx);
            }
            News::Settling if let Some(demo) = &mut self.demo => {
                demo.set_running(cx.may_animate(), cx.now());
            }
            _ => {}
        }
    }

    fn shows_date(&self) -> bool {
        self.cards.has_streak()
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
