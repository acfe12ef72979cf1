//! The one menu tree: lists in the terminal, and a menu bar in the window.

use tanchi_rules::Twist;

use crate::app::App;
use crate::command::{Command, Menu, Prompt, Screen};
use crate::editor::Edit;
use crate::keymap::Action;
use crate::settings::{Face, Setting};
use crate::view::{Block, Item, MenuNode, Page, PageKind, Pager};

fn menu(menu: Menu) -> Command {
    Command::Open(Screen::Menu(menu))
}

const MODE: Command = Command::Open(Screen::Menu(Menu::Choices(Setting::Mode)));

/// The ways to play that the title and the Game menu both list.
const WAYS_TO_PLAY: [Command; 7] = [
    MODE,
    Command::Open(Screen::Menu(Menu::Twists)),
    Command::Open(Screen::Campaign),
    Command::Open(Screen::Daily),
    Command::Open(Screen::Menu(Menu::Versus)),
    Command::Open(Screen::OwnLevels),
    Command::Open(Screen::HallOfFame),
];

const SETTINGS: [Setting; 15] = [
    Setting::Difficulty,
    Setting::Speed,
    Setting::Stage,
    Setting::MaxLength,
    Setting::SnakeColour,
    Setting::FoodColour,
    Setting::Size,
    Setting::Theme,
    Setting::Grid,
    Setting::Sound,
    Setting::Music,
    Setting::Mute,
    Setting::ReducedMotion,
    Setting::Pad,
    Setting::Language,
];

impl App {
    /// Game, Settings and Help.
    pub fn menus(&self) -> [Item; 3] {
        [Menu::Game, Menu::Settings, Menu::Help].map(|top| self.item(menu(top)))
    }

    /// The [menus](Self::menus), with everything under them.
    pub fn menu_bar(&self) -> Vec<MenuNode> {
        self.menus().map(|top| self.menu_node(top)).into()
    }

    fn menu_node(&self, item: Item) -> MenuNode {
        let children = match item.command {
            // Versus is a screen of its own, as a match is set up with several choices at once.
            Command::Open(Screen::Menu(menu)) if menu != Menu::Versus => self.menu_items(menu),
            _ => Vec::new(),
        };
        MenuNode {
            item,
            children: children.into_iter().map(|child| self.menu_node(child)).collect(),
        }
    }

    pub(super) fn title_page(&self) -> Page {
        let commands = (self.save.is_some().then_some(Command::Continue).into_iter())
            .chain([Command::Start])
            .chain(WAYS_TO_PLAY)
            .chain([menu(Menu::Settings), Command::Open(Screen::HowToPlay), Command::Quit]);
        let mut items = self.items(commands);
        for item in items.iter_mut().filter(|item| item.command == Command::Start) {
            item.hint = Some(self.language().rules(&self.settings.solo_rules()));
        }
        Page { kind: PageKind::Title, items, ..Page::default() }
    }

    pub(super) fn menu_page(&self, menu: Menu) -> Page {
        let mut page = Page { items: self.menu_items(menu), ..Page::default() };
        match menu {
            Menu::Pause if self.is_paused() => page.title = self.language().paused(),
            Menu::Versus => page.body = self.versus_notes(),
            _ => {}
        }
        if menu != Menu::Pause || !self.is_paused() {
            page.items.push(self.item(Command::Back));
        }
        page
    }

    /// Who has which keys, and which of the chosen twists a match leaves out.
    fn versus_notes(&self) -> Vec<Block> {
        let (language, players) = (self.language(), self.settings.players);
        let seat = |seat| (language.player(seat + 1), self.keys_of_seat(seat));
        let keys = (players > 1).then(|| Block::Facts((0..players).map(seat).collect()));
        let solo = self.settings.twists.iter().filter(|twist| !twist.suits_versus());
        keys.into_iter()
            .chain(solo.map(|twist| Block::Text(language.twist_is_solo(language.twist(twist)))))
            .collect()
    }

    fn menu_items(&self, which: Menu) -> Vec<Item> {
        let settings = |list: &[Setting]| -> Vec<Item> {
            let offered =
                list.iter().filter(|&&setting| setting != Setting::Pad || self.face == Face::Web);
            offered.map(|&setting| self.setting_item(setting)).collect()
        };
        match which {
            Menu::Game => self.items(
                [
                    Command::Start,
                    Command::Continue,
                    Command::Pause,
                    Command::EndGame,
                    Command::Restart,
                    Command::Hint,
                    Command::Autopilot,
                ]
                .into_iter()
                .chain(WAYS_TO_PLAY)
                .chain([Command::OpenFile, Command::Title, Command::Quit]),
            ),
            Menu::Settings => {
                [settings(&SETTINGS), self.items([Command::Open(Screen::Keys)])].concat()
            }
            Menu::Help => self.items([Screen::HowToPlay, Screen::About].map(Command::Open)),
            Menu::Pause => self.pause_items(),
            Menu::Versus => [
                vec![self.item(Command::StartVersus).with_hint(self.language().match_rules())],
                settings(&[
                    Setting::Players,
                    Setting::Rivals,
                    Setting::Strength,
                    Setting::Arena,
                    Setting::Mode,
                ]),
                self.items([menu(Menu::Twists), Command::Open(Screen::Keys)]),
            ]
            .concat(),
            Menu::Twists => self.items(Twist::ALL.map(Command::ToggleTwist)),
            Menu::Editor => self.items(
                ([Edit::Play, Edit::Try, Edit::Save].map(Command::Edit).into_iter())
                    .chain(
                        [
                            Prompt::LevelName,
                            Prompt::LevelSize,
                            Prompt::LevelGoal,
                            Prompt::LevelSpeed,
                        ]
                        .map(|prompt| Command::Open(Screen::Prompt(prompt))),
                    )
                    .chain([
                        menu(Menu::Twists),
                        Command::Export,
                        Command::CopyLink,
                        Command::Title,
                    ]),
            ),
            Menu::Choices(setting) => {
                let any_number =
                    setting.range().map(|_| Command::Open(Screen::Prompt(Prompt::Number(setting))));
                self.items(
                    setting.choices(self.face).into_iter().map(Command::Choose).chain(any_number),
                )
            }
        }
    }

    fn pause_items(&self) -> Vec<Item> {
        self.items([
            if self.is_in_progress() { Command::Pause } else { Command::Start },
            Command::EndGame,
            Command::Restart,
            Command::Hint,
            Command::Autopilot,
            MODE,
            menu(Menu::Settings),
            Command::Open(Screen::HallOfFame),
            Command::Open(Screen::HowToPlay),
            Command::Title,
            Command::Quit,
        ])
    }

    pub(super) fn keys_page(&self, sheet: usize) -> Page {
        let language = self.language();
        let (label, actions): (_, Vec<_>) = match sheet {
            0 => (language.general_keys(), Action::general().collect()),
            _ => (language.versus_keys(), Action::seats().collect()),
        };
        let rebinds = actions.into_iter().map(|action| Command::Open(Screen::Rebind(action)));
        let items = self.items(rebinds.chain([Command::ResetKeys, Command::Back]));
        Page { pager: Some(Pager { label, sheet, sheets: 2 }), items, ..Page::default() }
    }
}
