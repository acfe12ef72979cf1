//! The campaign's levels, a sheet for each world.

use tanchi_levels::campaign::{self, CampaignLevel, ROAD, WORLDS};

use crate::layer::{Context, Cursor, Dialog, Layer, News, PageBuilder, Plan};
use crate::protocol::{Block, Command, Item, Page, PageKind, Pager, Screen, Thumbnail};
use crate::store::Store;

/// How many uncleared levels are open at once, so that one hard level never bars the way.
const OPEN_AHEAD: usize = 3;

/// How the player stands in the campaign.
pub(crate) struct CampaignRecord {
    /// For each level; 0 until it is cleared.
    stars: Vec<u8>,
}

/// The place in the whole campaign of a world's first level.
fn first_of_world(world: usize) -> usize {
    WORLDS.iter().take(world).map(|world| world.levels.len()).sum()
}

impl CampaignRecord {
    pub(crate) fn load(store: &mut Store) -> Self {
        Self { stars: store.stars_of(campaign::levels().map(|level| &level.board)) }
    }

    pub(crate) fn earned(&self) -> usize {
        self.stars.iter().map(|&stars| usize::from(stars)).sum()
    }

    pub(crate) fn all_stars(&self) -> usize {
        3 * self.stars.len()
    }

    /// The place of the first level that hasn't been cleared.
    pub(crate) fn next(&self) -> usize {
        self.stars.iter().position(|&stars| stars == 0).unwrap_or(0)
    }

    /// Where clearing `level` leads: to the one after it, or back to what bars the way there.
    pub(crate) fn after(&self, level: &CampaignLevel) -> Option<&'static CampaignLevel> {
        let place = campaign::levels().position(|it| it.board.id == level.board.id)? + 1;
        let next = campaign::levels().nth(place)?;
        if self.is_unlocked(place) { Some(next) } else { campaign::levels().nth(self.next()) }
    }

    /// Only the road before it can bar a level of the road, as in releases that had no trials.
    /// A trial waits for the levels before it in its own world.
    fn is_unlocked(&self, place: usize) -> bool {
        let size = WORLDS[0].levels.len();
        let is_road = |place: usize| place % size < ROAD;
        let bars = |&other: &usize| {
            if is_road(place) { is_road(other) } else { other / size == place / size }
        };
        let is_uncleared = |&other: &usize| self.stars.get(other) == Some(&0);
        let uncleared_before = (0..place).filter(bars).filter(is_uncleared).count();
        self.stars.get(place).is_some_and(|&stars| stars > 0 || uncleared_before < OPEN_AHEAD)
    }
}

pub(super) struct Campaign(pub(super) CampaignRecord);

impl Dialog for Campaign {
    fn screen(&self) -> Screen {
        Screen::Campaign
    }

    /// Opens on the first level that hasn't been cleared.
    fn place_cursor(&self, cursor: &mut Cursor, _cx: &Context) {
        let next = self.0.next();
        let sheet = (0..WORLDS.len()).rfind(|&world| first_of_world(world) <= next).unwrap_or(0);
        *cursor = Cursor { sheet, selected: next - first_of_world(sheet) };
    }
}

impl Layer for Campaign {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let Command::StartLevel(place) = command else { return None };
        let (language, entry) = (cx.language(), campaign::levels().nth(place)?);
        let level = entry.board.level();
        let task = language.task(&entry.rules())?;
        Some(Item {
            hint: Some(match entry.counts_meals() {
                true => language.survival_brief(task, entry.par),
                false => language.level_brief(task, entry.par),
            }),
            thumbnail: Some(Thumbnail::new(&level, &cx.settings)),
            stars: self.0.stars.get(place).copied(),
            disabled: (!self.0.is_unlocked(place)).then(|| language.level_locked()),
            ..Item::new(command, language.of(entry.board.name))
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
            *self = Self(CampaignRecord::load(&mut cx.store));
        }
    }

    fn page(&self, sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (language, world) = (builder.cx.language(), WORLDS.get(sheet)?);
        let levels = (first_of_world(sheet)..).take(world.levels.len()).map(Command::StartLevel);
        Some(Page {
            kind: PageKind::Gallery,
            title: language.campaign_stars(self.0.earned(), self.0.all_stars()),
            pager: Some(Pager { label: language.of(world.name), sheet, sheets: WORLDS.len() }),
            body: vec![Block::Text(language.of(world.idea))],
            ..builder.menu(levels.chain([Command::Back]))
        })
    }
}
