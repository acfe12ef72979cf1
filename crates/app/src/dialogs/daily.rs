//! The daily challenge: today's board, the best result on it, and the streak.

use std::time::Duration;

use jiff::civil::Date;

use crate::layer::{Context, Dialog, Layer, News, PageBuilder, Plan};
use crate::protocol::{Block, Command, Effect, Item, Page, Screen};
use crate::store::{DailyResult, Store};
use crate::text::{Language, clock_time};

/// The best result on one day's board, and the streak as it stands today.
#[derive(Clone)]
pub(crate) struct DailyRecord {
    date: Date,
    best: Option<DailyResult>,
    streak: usize,
}

impl DailyRecord {
    pub(crate) fn load(date: Date, store: &mut Store) -> Self {
        let today = store.wall_time().date();
        Self { date, best: store.daily_result(date), streak: store.streak(today) }
    }

    pub(crate) fn reload(&mut self, store: &mut Store) {
        *self = Self::load(self.date, store);
    }

    pub(crate) fn streak_fact(&self, language: Language) -> (String, String) {
        (language.streak(), language.days(self.streak))
    }

    pub(crate) fn has_streak(&self) -> bool {
        self.streak > 0
    }

    /// The day's score and the streak, in a few words.
    pub(crate) fn summary(&self, language: Language) -> String {
        let today = self
            .best
            .map_or_else(|| language.new_today(), |best| language.scored_today(best.score));
        if self.streak == 0 { today } else { language.with_streak(today, self.streak) }
    }

    /// The day's best result, as a line to send to friends.
    pub(crate) fn share_line(&self, language: Language) -> Option<String> {
        let DailyResult { score, played_ms } = self.best?;
        let time = clock_time(Duration::from_millis(played_ms));
        Some(language.daily_share(self.date, score, time, self.streak))
    }

    /// The item that copies the [line](Self::share_line), if there is one.
    pub(crate) fn copy_item(&self, language: Language) -> Option<Item> {
        self.best.map(|_| Item::new(Command::CopyResult, language.copy_result()))
    }

    pub(crate) fn copy(&self, cx: &mut Context) {
        if let Some(line) = self.share_line(cx.language()) {
            cx.shell.send(Effect::Copy(line));
        }
    }
}

pub(super) struct Daily(DailyRecord);

impl Daily {
    pub(super) fn load(store: &mut Store) -> Self {
        Self(DailyRecord::load(store.wall_time().date(), store))
    }
}

impl Dialog for Daily {
    fn screen(&self) -> Screen {
        Screen::Daily
    }
}

impl Layer for Daily {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        self.0.copy_item(cx.language()).filter(|item| item.command == command)
    }

    fn run(&mut self, _copy_result: Command, cx: &mut Context) {
        self.0.copy(cx);
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (language, record) = (builder.cx.language(), &self.0);
        let copy = record.best.map(|_| Command::CopyResult);
        let commands = [Command::StartDaily].into_iter().chain(copy).chain([Command::Back]);
        let mut page = builder.dialog([language.daily_hint()], commands);
        let best = record.best.map_or_else(|| language.not_played(), |best| best.score.to_string());
        let facts = [
            (language.date(), record.date.to_string()),
            (language.best_today(), best),
            record.streak_fact(language),
        ];
        let twists = Plan::daily(record.date).rules.twists.iter();
        let twists = twists.map(|twist| (language.twist(twist), language.twist_hint(twist)));
        page.body.push(Block::Facts(facts.into_iter().chain(twists).collect()));
        page.body.extend(record.share_line(language).map(Block::Highlight));
        Some(page)
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        if matches!(news, News::NewDay | News::FilesMayHaveChanged) {
            *self = Self::load(&mut cx.store);
        }
    }

    fn shows_date(&self) -> bool {
        true
    }
}
