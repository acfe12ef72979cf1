//! Menus and dialogs, as data that either front end can lay out.

mod fame;
mod help;
mod levels;
mod menus;
mod results;

use jiff::civil::Date;

use crate::app::App;
use crate::command::{Command, Menu, Prompt, Screen};
use crate::editor::Edit;
use crate::platform::Folder;
use crate::store::{DailyResult, Entry, OwnLevel, TableId};
use crate::view::{Backdrop, Block, Item, Page, PageKind};

/// What the open pages show from the player's files. It is read when a page opens, so that
/// drawing never touches the disk.
#[derive(Default)]
pub(crate) struct Loaded {
    tables: Vec<TableId>,
    /// The rows of the hall of fame's current sheet.
    pub(crate) entries: Vec<Entry>,
    /// For each level of the campaign; 0 until it is cleared.
    stars: Vec<u8>,
    daily: Daily,
    pub(crate) own_levels: Vec<OwnLevel>,
}

#[derive(Default)]
struct Daily {
    date: Date,
    best: Option<DailyResult>,
    streak: usize,
}

impl App {
    /// The menu or dialog in front, if there is one.
    pub(crate) fn page(&self) -> Option<Page> {
        let layer = self.screens.top();
        let language = self.language();
        let mut page = match layer.screen {
            Screen::Backdrop(Backdrop::Title) => self.title_page(),
            Screen::Backdrop(_) => return None,
            Screen::Menu(menu) => self.menu_page(menu),
            Screen::Prompt(Prompt::PlayerName) => self.name_page()?,
            Screen::Prompt(prompt) => self.prompt_page(prompt),
            Screen::Rebind(action) => {
                self.dialog([language.press_new_key(language.action(action))], [Command::Back])
            }
            Screen::Keys => self.keys_page(layer.sheet),
            Screen::HowToPlay => self.help_page(layer.sheet),
            Screen::About => self.about_page(),
            Screen::ConfirmQuit => self.quit_page(),
            Screen::Results => self.results()?,
            Screen::HallOfFame => self.fame_page(layer.sheet),
            Screen::Campaign => self.campaign_page(layer.sheet),
            Screen::Daily => self.daily_page(),
            Screen::OwnLevels => self.own_levels_page(),
            Screen::OwnLevel(place) => self.own_level_page(place),
            Screen::ConfirmDelete(place) => self.delete_page(place),
            Screen::Unsaved => {
                let [save, discard] = [Edit::SaveAndClose, Edit::Discard].map(Command::Edit);
                self.dialog([language.save_changes()], [save, discard, Command::Back])
            }
        };
        if page.title.is_empty() {
            page.title = language.screen(layer.screen);
        }
        page.selected = layer.selected.min(page.items.len().saturating_sub(1));
        Some(page)
    }

    /// Reads what the page that has just opened needs, and selects the item most likely wanted.
    pub(crate) fn load_page(&mut self) {
        match self.screens.top().screen {
            Screen::HallOfFame => self.open_hall_of_fame(),
            Screen::Campaign => self.open_campaign(),
            Screen::HowToPlay => self.open_help(),
            Screen::Daily => self.load_daily(self.store.wall_time().date()),
            Screen::OwnLevels => self.loaded.own_levels = self.store.own_levels(),
            Screen::Menu(Menu::Choices(setting)) => {
                let is_current = |&choice: &_| choice == self.settings.get(setting);
                self.screens.top_mut().selected =
                    setting.choices(self.face).iter().position(is_current).unwrap_or(0);
            }
            _ => {}
        }
    }

    pub(crate) fn leaf(&mut self, forward: bool) {
        let Some(pager) = self.page().and_then(|page| page.pager) else { return };
        let layer = self.screens.top_mut();
        layer.sheet = (pager.sheet + if forward { 1 } else { pager.sheets - 1 }) % pager.sheets;
        layer.selected = 0;
        if layer.screen == Screen::HallOfFame {
            self.load_entries();
        }
    }

    /// The items of those commands that this front end offers.
    fn items(&self, commands: impl IntoIterator<Item = Command>) -> Vec<Item> {
        let offered = commands.into_iter().filter(|&command| self.is_offered(command));
        offered.map(|command| self.item(command)).collect()
    }

    fn dialog(
        &self,
        lines: impl IntoIterator<Item = String>,
        commands: impl IntoIterator<Item = Command>,
    ) -> Page {
        let body = lines.into_iter().map(Block::Text).collect();
        Page { kind: PageKind::Dialog, body, items: self.items(commands), ..Page::default() }
    }

    fn quit_page(&self) -> Page {
        let language = self.language();
        let lines = [
            Some(language.really_quit()),
            self.game_to_save().map(|_| {
                if self.store.is_written(Folder::Saves) {
                    language.game_will_be_saved()
                } else {
                    language.game_is_not_saved()
                }
            }),
            self.store.has_unwritten_scores().then(|| language.scores_are_not_saved()),
            self.has_unsaved_level().then(|| language.level_will_be_kept()),
        ];
        let save = self.has_unsaved_level().then_some(Command::Edit(Edit::Save));
        self.dialog(
            lines.into_iter().flatten(),
            save.into_iter().chain([Command::QuitNow, Command::Back]),
        )
    }

    fn prompt_page(&self, prompt: Prompt) -> Page {
        let mut page = self.dialog([], [Command::Accept, Command::Back]);
        if let Prompt::Number(setting) = prompt {
            page.title = self.language().setting(setting);
        }
        page.body.push(self.text_field(self.language().prompt_label(prompt)));
        page
    }

    fn text_field(&self, label: String) -> Block {
        Block::Field { label, text: self.typing.text.clone(), is_offer: self.typing.is_offer }
    }
}
