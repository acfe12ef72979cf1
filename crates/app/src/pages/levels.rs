//! Choosing what to play: the campaign, the daily challenge and the player's own levels.

use std::time::Duration;

use jiff::civil::Date;
use tanchi_levels::campaign::{self, WORLDS};

use super::{Daily, Loaded};
use crate::app::App;
use crate::command::{Command, Screen};
use crate::starting::daily_plan;
use crate::store::OwnLevel;
use crate::text::clock_time;
use crate::view::{Block, Item, Page, PageKind, Pager};

/// How many uncleared levels are open at once, so that one hard level never bars the way.
const OPEN_AHEAD: usize = 3;

impl Loaded {
    pub(crate) fn is_unlocked(&self, place: usize) -> bool {
        let uncleared_before = self.stars.iter().take(place).filter(|&&stars| stars == 0).count();
        self.stars.get(place).is_some_and(|&stars| stars > 0 || uncleared_before < OPEN_AHEAD)
    }
}

/// The place in the whole campaign of a world's first level.
fn first_of_world(world: usize) -> usize {
    WORLDS.iter().take(world).map(|world| world.levels.len()).sum()
}

impl App {
    pub(crate) fn load_campaign(&mut self) {
        let results = campaign::levels().map(|level| self.store.level_result(level.board.id));
        self.loaded.stars =
            results.map(|result| result.map_or(0, |result| result.stars.min(3))).collect();
    }

    /// Opens on the first level that hasn't been cleared.
    pub(super) fn open_campaign(&mut self) {
        self.load_campaign();
        let next = self.loaded.stars.iter().position(|&stars| stars == 0).unwrap_or(0);
        let layer = self.screens.top_mut();
        layer.sheet = (0..WORLDS.len()).rfind(|&world| first_of_world(world) <= next).unwrap_or(0);
        layer.selected = next - first_of_world(layer.sheet);
    }

    pub(super) fn campaign_page(&self, sheet: usize) -> Page {
        let (language, world) = (self.language(), &WORLDS[sheet % WORLDS.len()]);
        let levels = (first_of_world(sheet)..).zip(&world.levels).map(|(place, entry)| {
            let level = entry.board.level();
            Item {
                label: format!("{} {}", place + 1, language.of(entry.board.name)),
                hint: Some(language.level_brief(level.goal.unwrap_or(0), entry.par)),
                thumbnail: Some(level.layout),
                stars: self.loaded.stars.get(place).copied(),
                ..self.item(Command::StartLevel(place))
            }
        });
        let earned: usize = self.loaded.stars.iter().map(|&stars| usize::from(stars)).sum();
        Page {
            kind: PageKind::Gallery,
            title: language.campaign_stars(earned, 3 * self.loaded.stars.len()),
            pager: Some(Pager { label: language.of(world.name), sheet, sheets: WORLDS.len() }),
            body: vec![Block::Text(language.of(world.idea))],
            items: levels.chain([self.item(Command::Back)]).collect(),
            ..Page::default()
        }
    }

    pub(crate) fn load_daily(&mut self, date: Date) {
        self.loaded.daily =
            Daily { date, best: self.store.daily_result(date), streak: self.store.streak(date) };
    }

    pub(super) fn daily_page(&self) -> Page {
        let (language, Daily { date, best, streak }) = (self.language(), &self.loaded.daily);
        let rules = daily_plan(*date).rules;
        let share = self.daily_share_line();
        let commands = [
            Some(Command::StartDaily),
            share.as_ref().map(|_| Command::CopyResult),
            Some(Command::Back),
        ];
        let mut page = self.dialog([language.daily_hint()], commands.into_iter().flatten());
        let facts = [
            (language.date(), date.to_string()),
            (
                language.best_today(),
                best.map_or_else(|| language.not_played(), |best| best.score.to_string()),
            ),
            (language.streak(), language.days(*streak)),
        ];
        let twists =
            rules.twists.iter().map(|twist| (language.twist(twist), language.twist_hint(twist)));
        page.body.push(Block::Facts(facts.into_iter().chain(twists).collect()));
        page.body.extend(share.map(Block::Highlight));
        page
    }

    /// The day's best result, as a line to send to friends.
    pub(crate) fn daily_share_line(&self) -> Option<String> {
        let Daily { date, best, streak } = &self.loaded.daily;
        let time = clock_time(Duration::from_millis(best.as_ref()?.played_ms));
        Some(self.language().daily_share(date, best.as_ref()?.score, time, streak))
    }

    pub(super) fn own_levels_page(&self) -> Page {
        let language = self.language();
        let row = |(place, OwnLevel { level, .. }): (usize, &OwnLevel)| {
            let item = Item::new(Command::Open(Screen::OwnLevel(place)), level.layout.name.clone());
            item.with_value(language.board(level.layout.size))
        };
        let mut items = self.items([Command::NewLevel, Command::OpenFile, Command::WatchAutopilot]);
        items.extend(self.loaded.own_levels.iter().enumerate().map(row));
        items.push(self.item(Command::Back));
        Page { items, ..Page::default() }
    }

    pub(super) fn own_level_page(&self, place: usize) -> Page {
        let level = self.loaded.own_levels.get(place).map(|own| &own.level);
        let mut items = self.items([
            Command::StartOwnLevel(place),
            Command::EditOwnLevel(place),
            Command::Open(Screen::ConfirmDelete(place)),
            Command::Back,
        ]);
        items[0].thumbnail = level.map(|level| level.layout.clone());
        let title = level.map(|level| level.layout.name.clone()).unwrap_or_default();
        Page { kind: PageKind::Gallery, title, items, ..Page::default() }
    }

    /// Back comes first, so that Enter pressed twice deletes nothing.
    pub(super) fn delete_page(&self, place: usize) -> Page {
        let name = self.loaded.own_levels.get(place).map(|own| &own.level.layout.name);
        let question = name.map(|name| self.language().really_delete(name));
        self.dialog(question, [Command::Back, Command::DeleteOwnLevel(place)])
    }
}
