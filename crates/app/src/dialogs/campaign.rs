//! The campaign's levels, a sheet for each world.

use tanchi_levels::campaign::{self, WORLDS};

use crate::layer::{Context, Cursor, Dialog, Layer, News, PageBuilder, Plan};
use crate::protocol::{Block, Command, Item, Page, PageKind, Pager, Screen, Thumbnail};
use crate::store::Store;

/// How many uncleared levels are open at once, so that one hard level never bars the way.
const OPEN_AHEAD: usize = 3;

pub(super) struct Campaign {
    /// For each level; 0 until it is cleared.
    stars: Vec<u8>,
}

/// The place in the whole campaign of a world's first level.
fn first_of_world(world: usize) -> usize {
    WORLDS.iter().take(world).map(|world| world.levels.len()).sum()
}

impl Campaign {
    pub(super) fn load(store: &mut Store) -> Self {
        let results = campaign::levels().map(|level| store.level_result(level.board.id));
        Self {
            stars: results.map(|result| result.map_or(0, |result| result.stars.min(3))).collect(),
        }
    }

    fn is_unlocked(&self, place: usize) -> bool {
        let uncleared_before = self.stars.iter().take(place).filter(|&&stars| stars == 0).count();
        self.stars.get(place).is_some_and(|&stars| stars > 0 || uncleared_before < OPEN_AHEAD)
    }
}

impl Dialog for Campaign {
    fn screen(&self) -> Screen {
        Screen::Campaign
    }

    /// Opens on the first level that hasn't been cleared.
    fn place_cursor(&self, cursor: &mut Cursor, _cx: &Context) {
        let next = self.stars.iter().position(|&stars| stars == 0).unwrap_or(0);
        let sheet = (0..WORLDS.len()).rfind(|&world| first_of_world(world) <= next).unwrap_or(0);
        *cursor = Cursor { sheet, selected: next - first_of_world(sheet) };
    }
}

impl Layer for Campaign {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let Command::StartLevel(place) = command else { return None };
        let (language, entry) = (cx.language(), campaign::levels().nth(place)?);
        let level = entry.board.level();
        Some(Item {
            hint: Some(language.level_brief(level.goal.unwrap_or(0), entry.par)),
            thumbnail: Some(Thumbnail::new(&level, &cx.settings)),
            stars: self.stars.get(place).copied(),
            disabled: (!self.is_unlocked(place)).then(|| language.level_locked()),
            ..Item::new(command, format!("{} {}", place + 1, language.of(entry.board.name)))
        })
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if let Command::StartLevel(place) = command
            && let Some(level) = campaign::levels().nth(place)
        {
            cx.start(Plan::campaign(level));
        }
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        if matches!(news, News::FilesMayHaveChanged) {
            *self = Self::load(&mut cx.store);
        }
    }

    fn page(&self, sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (language, world) = (builder.cx.language(), WORLDS.get(sheet)?);
        let levels = (first_of_world(sheet)..).take(world.levels.len()).map(Command::StartLevel);
        let earned: usize = self.stars.iter().map(|&stars| usize::from(stars)).sum();
        Some(Page {
            kind: PageKind::Gallery,
            title: language.campaign_stars(earned, 3 * self.stars.len()),
            pager: Some(Pager { label: language.of(world.name), sheet, sheets: WORLDS.len() }),
            body: vec![Block::Text(language.of(world.idea))],
            ..builder.menu(levels.chain([Command::Back]))
        })
    }
}
