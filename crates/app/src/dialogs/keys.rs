//! The list of keys, and giving an action a new one.

use crate::keyboard::{Action, Key, Keymap};
use crate::layer::{Context, Cursor, Dialog, Layer, PageBuilder};
use crate::protocol::{Block, Command, Item, Page, Pager, Screen};
use crate::settings::file::Change;

pub(super) struct Keys;

impl Dialog for Keys {
    fn screen(&self) -> Screen {
        Screen::Keys
    }

    /// In a match, and on the way to one, it is the match's keys that matter.
    fn place_cursor(&self, cursor: &mut Cursor, cx: &Context) {
        let situation = cx.situation();
        let is_in_match = situation.game.as_ref().is_some_and(|game| game.rules.is_versus());
        cursor.sheet = usize::from(situation.is_setting_up_match || is_in_match);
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
        let offered = actions.into_iter().filter(|&action| is_offered(action, builder.cx));
        let rebinds = offered.map(|action| Command::Open(Screen::Rebind(action)));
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
        let (language, action) = (cx.language(), self.0);
        match cx.settings.keymap.with_key(action, key) {
            Err(other) => cx.reply(language.key_in_use(key.label(language), other.label(language))),
            Ok(keymap) if changed(&keymap, cx).any(|other| other != action) => {
                cx.shell.notices.dismiss_reply();
                cx.open(Screen::ConfirmSwap(action, key));
            }
            Ok(keymap) => adopt(keymap, cx),
        }
        true
    }

    fn back(&mut self, cx: &mut Context) {
        cx.close_question();
    }
}

/// Offers to take a key from the actions that have it.
pub(super) struct ConfirmSwap {
    action: Action,
    key: Key,
    swapped: Keymap,
}

impl ConfirmSwap {
    pub(super) fn new(action: Action, key: Key, cx: &Context) -> Option<Self> {
        Some(Self { action, key, swapped: cx.settings.keymap.with_key(action, key).ok()? })
    }
}

impl Dialog for ConfirmSwap {
    fn screen(&self) -> Screen {
        Screen::ConfirmSwap(self.action, self.key)
    }

    fn lapses(&self) -> bool {
        true
    }
}

impl Layer for ConfirmSwap {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        (command == Command::SwapKeys).then(|| Item::new(command, cx.language().swap_keys()))
    }

    fn run(&mut self, _swap_keys: Command, cx: &mut Context) {
        adopt(self.swapped.clone(), cx);
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let language = builder.cx.language();
        let holder = changed(&self.swapped, builder.cx).find(|&other| other != self.action)?;
        let clash = language.key_in_use(self.key.label(language), holder.label(language));
        let mut page =
            builder.dialog([clash, language.keys_after_swap()], [Command::SwapKeys, Command::Back]);
        let row = |action: Action| (action.label(language), self.swapped.list(action, language));
        page.body.push(Block::Facts(changed(&self.swapped, builder.cx).map(row).collect()));
        Some(page)
    }
}

/// A web page can't quit, so there nobody is asked about Quit's keys.
fn is_offered(action: Action, cx: &Context) -> bool {
    Command::of_action(action, &cx.settings).is_none_or(|command| cx.offers(command))
}

/// The actions that `keymap` would change, of those that the player can see.
fn changed(keymap: &Keymap, cx: &Context) -> impl Iterator<Item = Action> {
    cx.settings.keymap.differences(keymap).filter(|&action| is_offered(action, cx))
}

/// Puts a keymap in force, saves what is new in it, and closes the question.
fn adopt(keymap: Keymap, cx: &mut Context) {
    let old = std::mem::replace(&mut cx.settings.keymap, keymap.clone());
    for action in old.differences(&keymap) {
        cx.save_setting(Change::Keys(action, keymap.chosen_keys(action).collect()));
    }
    cx.close_question();
}
