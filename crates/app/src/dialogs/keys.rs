//! The list of keys, and giving an action a new one.

use crate::keyboard::{Action, Key, Keymap};
use crate::layer::{Context, Cursor, Dialog, Layer, PageBuilder};
use crate::protocol::{Command, Item, Page, Pager, Screen};
use crate::settings::file::Change;

pub(super) struct Keys;

impl Dialog for Keys {
    fn screen(&self) -> Screen {
        Screen::Keys
    }
}

impl Layer for Keys {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        (command == Command::ResetKeys).then(|| Item::new(command, cx.language().reset_keys()))
    }

    fn run(&mut self, _reset_keys: Command, cx: &mut Context) {
        cx.settings.keymap = Keymap::default();
        cx.save_setting(Change::DefaultKeys);
    }

    fn page(&self, sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let language = builder.cx.language();
        let (label, actions): (_, Vec<_>) = match sheet {
            0 => (language.general_keys(), Action::general().collect()),
            _ => (language.versus_keys(), Action::seats().collect()),
        };
        let rebinds = actions.into_iter().map(|action| Command::Open(Screen::Rebind(action)));
        let menu = builder.menu(rebinds.chain([Command::ResetKeys, Command::Back]));
        Some(Page { pager: Some(Pager { label, sheet, sheets: 2 }), ..menu })
    }
}

/// Waits for the new key of an action.
pub(super) struct Rebind(pub(super) Action);

impl Dialog for Rebind {
    fn screen(&self) -> Screen {
        Screen::Rebind(self.0)
    }

    fn lapses(&self) -> bool {
        true
    }
}

impl Layer for Rebind {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let language = builder.cx.language();
        Some(builder.dialog([language.press_new_key(self.0.label(language))], [Command::Back]))
    }

    fn press(&mut self, key: Key, _cursor: Cursor, cx: &mut Context) -> bool {
        let (language, action, key) = (cx.language(), self.0, key.folded());
        if let Some(other) = cx.settings.keymap.conflict(action, key) {
            cx.reply(language.key_in_use(key.label(language), other.label(language)));
        } else {
            cx.settings.keymap.bind(action, &[key]);
            cx.save_setting(Change::Key(action, key));
            cx.close_question();
        }
        true
    }

    fn back(&mut self, cx: &mut Context) {
        cx.close_question();
    }
}
