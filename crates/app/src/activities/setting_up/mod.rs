//! The set-up screen: all that shapes a game for one, with the autopilot playing that game.

mod shuffle;

use std::time::Duration;

use tanchi_levels::Decor;
use tanchi_pilot::Strength;
use tanchi_sound::Tune;

use crate::common::choosing::why_not_in_the_rulebook;
use crate::dialogs::menus;
use crate::game::Demo;
use crate::layer::{Activity, Context, Layer, News, PageBuilder};
use crate::protocol::{Backdrop, Command, Item, Menu, Page, PageKind, View};
use crate::settings::{Choice, Setting, Theme};

/// The settings below the mode and the twists.
const SETTINGS: [Setting; 11] = [
    Setting::Board,
    Setting::Size,
    Setting::Difficulty,
    Setting::Speed,
    Setting::Stage,
    Setting::Foods,
    Setting::Rulebook,
    Setting::Theme,
    Setting::Scenery,
    Setting::SnakeColour,
    Setting::FoodColour,
];

pub(super) struct SettingUp {
    /// `None` while the settings ask for a game that can't be played.
    preview: Option<Demo>,
    decor: Decor,
}

impl SettingUp {
    pub(super) fn new(cx: &mut Context) -> Self {
        let rules = cx.settings.solo_rules();
        let decor = cx.settings.decor_of(&rules);
        Self { preview: Demo::new(rules, cx.store.fresh_seed(), Strength::default()).ok(), decor }
    }
}

/// The item that opens a menu, with that menu's choices in it.
fn row(menu: Menu, builder: &PageBuilder) -> Item {
    let mut choices = menus::items(menu, builder);
    choices.retain(|choice| choice.ticked.is_some());
    Item { choices, ..builder.item(Command::menu(menu)) }
}

impl Layer for SettingUp {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let language = cx.language();
        Some(match command {
            Command::Shuffle => Item::new(command, language.shuffle())
                .with_hint(language.shuffle_hint())
                .refused(why_not_in_the_rulebook(Setting::Rulebook, cx)),
            Command::ToggleTheme(theme) => {
                let label = language.fact(language.design_look(), theme.label(language));
                let item = Item::new(command, label).with_tick(cx.settings.theme == theme);
                Item { hint: Choice::Theme(theme).hint(language), ..item }
            }
            _ => return None,
        })
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::ToggleTheme(theme) => {
                let wanted = if cx.settings.theme == theme { Theme::Garden } else { theme };
                cx.run(Command::Choose(Choice::Theme(wanted)));
            }
            _ => shuffle::shuffle(cx),
        }
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (cx, language) = (builder.cx, builder.cx.language());
        let mode = cx.settings.mode;
        let look = Theme::of_design(mode)
            .filter(|theme| Theme::offered(cx.shell.front_end).contains(theme));
        let useful = SETTINGS.into_iter().filter(|&one| {
            one.why_useless(mode, language).or_else(|| why_not_in_the_rulebook(one, cx)).is_none()
        });
        let start =
            builder.item(Command::Start).with_hint(language.rules(&cx.settings.solo_rules()));
        let items = [
            vec![start],
            builder.items([Command::Shuffle, Command::QuickGame]),
            vec![row(Menu::Choices(Setting::Mode), builder)],
            builder.items(look.map(Command::ToggleTheme)),
            vec![row(Menu::Twists, builder)],
            useful.map(|setting| row(Menu::Choices(setting), builder)).collect(),
            builder.items([Command::Back]),
        ];
        let title = language.set_up();
        Some(Page { kind: PageKind::SetUp, title, items: items.concat(), ..Page::default() })
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        if *news == News::RulesChanged {
            *self = Self::new(cx);
        }
        if let Some(preview) = &mut self.preview {
            preview.set_running(cx.may_animate(), cx.now());
        }
    }
}

impl Activity for SettingUp {
    fn backdrop(&self) -> Backdrop {
        Backdrop::SetUp
    }

    fn show<'a>(&'a self, view: &mut View<'a>, cx: &Context) {
        if let Some(preview) = &self.preview {
            preview.show(view, cx.now());
            view.is_moving = preview.tempo.due().is_some();
        }
        view.decorate(&self.decor, &cx.settings);
        view.caption = cx.language().rules(&cx.settings.solo_rules());
    }

    fn tick(&mut self, cx: &mut Context) {
        self.preview.iter_mut().for_each(|preview| preview.tick(cx.now()));
    }

    fn next_wake(&self, cx: &Context) -> Option<Duration> {
        let step = self.preview.as_ref().and_then(|preview| preview.tempo.due());
        step.into_iter().chain(cx.shell.attended_until()).min()
    }

    fn tune(&self, cx: &Context) -> Option<Tune> {
        cx.shell.attended_until().map(|_| Tune::Title)
    }
}
