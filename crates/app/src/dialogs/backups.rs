//! Making a backup, and choosing one to restore.

use crate::backup::Backup;
use crate::common::sharing;
use crate::layer::{Context, Dialog, Layer, News, PageBuilder};
use crate::protocol::{Block, Command, Item, Page, Screen};
use crate::settings::FrontEnd;
use crate::store::{File, Folder, Store};
use crate::text::printable;

const MOST_LISTED: usize = 5;

pub(super) struct Backups {
    /// Those where exports go, the latest first. A terminal has no other way to choose a file.
    found: Vec<File>,
    /// What the backup that has just been made holds.
    made: Option<String>,
}

impl Backups {
    pub(super) fn load(store: &mut Store) -> Self {
        let mut found = store.exports(Backup::SUFFIX);
        // Without its ending, a day's second backup sorts after its first.
        found.sort_by_key(|file| file.name.trim_end_matches(Backup::SUFFIX).to_owned());
        Self { found: found.into_iter().rev().take(MOST_LISTED).collect(), made: None }
    }

    fn back_up(&mut self, cx: &mut Context) {
        let backup = Backup::of(&mut cx.store);
        let name = format!("tanchi-{}{}", cx.today(), Backup::SUFFIX);
        let is_made = sharing::export(&name, backup.encode(), cx);
        let made = is_made.then(|| backup.describe(cx.language()));
        *self = Self { made, ..Self::load(&mut cx.store) };
    }
}

impl Dialog for Backups {
    fn screen(&self) -> Screen {
        Screen::Backups
    }
}

impl Layer for Backups {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let language = cx.language();
        let restore = |label| Item::new(command, label).refused(sharing::why_no_restoring(cx));
        Some(match command {
            Command::BackUp => Item::new(command, language.back_up_now()),
            Command::RestoreFromFile => restore(language.restore_from_file()),
            Command::Restore(place) => {
                let name = self.found.get(place)?.name.trim_end_matches(Backup::SUFFIX);
                restore(language.restore_this(printable(name)))
            }
            _ => return None,
        })
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::BackUp => self.back_up(cx),
            Command::Restore(place) => {
                let file = &self.found[place];
                match cx.store.read(file) {
                    Ok(bytes) => sharing::restore(&file.name, &bytes, cx),
                    Err(problem) => sharing::refuse_file(&problem, cx),
                }
            }
            _ => sharing::pick_file(cx),
        }
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (cx, language) = (builder.cx, builder.cx.language());
        let folder = cx.store.locate(&File::new(Folder::Exports, ""));
        let lines = [
            Some(self.made.clone().unwrap_or_else(|| language.about_backups())),
            (cx.shell.front_end == FrontEnd::Web).then(|| language.browsers_forget()),
            folder.map(|folder| language.where_backups_are(printable(&folder))),
            (!cx.offers(Command::RestoreFromFile)).then(|| language.restore_by_command()),
        ];
        let found = (0..self.found.len()).map(Command::Restore);
        let commands = [Command::BackUp, Command::RestoreFromFile].into_iter().chain(found);
        let body = lines.into_iter().flatten().map(Block::Text).collect();
        Some(Page { body, ..builder.menu(commands.chain([Command::Back])) })
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        if matches!(news, News::FilesMayHaveChanged) {
            self.found = Self::load(&mut cx.store).found;
        }
    }
}
