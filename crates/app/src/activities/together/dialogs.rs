//! The pages that open over a room.

use tanchi_room::{Guest, MemberId};

use crate::common::choosing::setting_item;
use crate::layer::{Dialog, Layer, PageBuilder};
use crate::protocol::{Block, Command, Menu, Page, RoomCommand, Screen};
use crate::settings::Setting;

/// The menu that Esc opens. The game goes on behind it.
pub(super) struct RoomMenu;

impl Dialog for RoomMenu {
    fn screen(&self) -> Screen {
        Screen::RoomMenu
    }
}

impl Layer for RoomMenu {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (language, room) = (builder.cx.language(), builder.cx.situation().room.as_ref()?);
        let is_watching = room.is_playing && !room.is_in_the_game;
        let commands = [
            Some(Command::Back),
            is_watching.then_some(Command::Start),
            (room.is_owner && room.is_playing).then_some(Command::Room(RoomCommand::StopGame)),
            room.is_owner.then_some(Command::Open(Screen::RoomMembers)),
            Some(Command::Room(RoomCommand::CopyLink)),
            Some(Command::menu(Menu::Settings)),
            Some(Command::Title),
        ];
        let notes = [
            room.is_in_the_game.then(|| language.room_has_no_pause()),
            room.is_hosted_here.then(|| language.leaving_closes_room()),
        ];
        let body = notes.into_iter().flatten().map(Block::Text).collect();
        Some(Page { body, ..builder.menu(commands.into_iter().flatten()) })
    }
}

/// The owner's choice of game. All but its first two rows are the owner's own settings.
pub(super) struct RoomRules;

impl Dialog for RoomRules {
    fn screen(&self) -> Screen {
        Screen::RoomRules
    }
}

impl Layer for RoomRules {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        use Setting::{Arena, Board, Difficulty, Foods, Mode, Rulebook, Speed, Strength};
        let own = [RoomCommand::ChangeKind, RoomCommand::ChangeRivals { more: true }];
        let is_match = builder.cx.situation().is_setting_up_match;
        let settings =
            [Strength, Mode, Difficulty, Speed, Arena, Board, Foods, Rulebook].into_iter();
        let settings = settings.filter(|&setting| is_match || setting != Arena);
        let items = [
            builder.items(own.map(Command::Room)),
            settings.map(|setting| setting_item(setting, builder)).collect(),
            builder.items([Command::menu(Menu::Twists), Command::Back]),
        ];
        Some(Page { items: items.concat(), ..Page::default() })
    }
}

/// Those whom the owner can remove: everyone who came later.
pub(super) struct Members(Vec<MemberId>);

impl Members {
    pub(super) fn new(guest: &Guest) -> Self {
        let ids = guest.lobby().members.iter().map(|member| member.id);
        Self(ids.filter(|&id| guest.me().is_some_and(|me| me.id < id)).collect())
    }
}

impl Dialog for Members {
    fn screen(&self) -> Screen {
        Screen::RoomMembers
    }
}

impl Layer for Members {
    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let removals = self.0.iter().map(|&id| Command::Room(RoomCommand::Remove(id)));
        let mut page = builder.menu([Command::Back].into_iter().chain(removals));
        // Whoever has left since has no name any more.
        page.items.retain(|item| !item.label.is_empty());
        let language = builder.cx.language();
        let words =
            if page.items.len() > 1 { language.removal_hint() } else { language.nobody_else() };
        Some(Page { body: vec![Block::Text(words)], ..page })
    }
}
