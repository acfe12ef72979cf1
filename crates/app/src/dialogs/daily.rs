//! The daily challenge: today's board, the best result on it, and the streak.

use jiff::civil::Date;

use crate::layer::{Context, Dialog, Layer, News, PageBuilder, Plan};
use crate::protocol::{Block, Command, Effect, Item, Page, Screen};
use crate::store::{DailyResult, Day, Friend, Link, Store};
use crate::text::{Language, clock_time};

/// In a shared result, the snake has a square for so many foods, and at most so many squares.
const FOODS_A_SQUARE: u32 = 5;
const MOST_SQUARES: u32 = 12;

/// The names of a day's twists.
pub(super) fn twists_of(date: Date, language: Language) -> String {
    language.list(Plan::daily(date).rules.twists.iter().map(|twist| language.twist(twist)))
}

/// The best result on one day's board, and the streak as it stands today.
#[derive(Clone)]
pub(crate) struct DailyRecord {
    day: Day,
    best: Option<DailyResult>,
    streak: usize,
}

impl DailyRecord {
    pub(crate) fn load(day: Day, store: &mut Store) -> Self {
        let today = store.wall_time().date();
        Self { day, best: store.daily_result(day), streak: store.streak(today) }
    }

    pub(crate) fn reload(&mut self, store: &mut Store) {
        *self = Self::load(self.day, store);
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

    pub(crate) fn has_score(&self) -> bool {
        self.best.is_some()
    }

    /// A result for a chat, with a snake that is longer the better it was.
    fn share_text(&self, best: DailyResult, language: Language) -> String {
        let Day { date, is_late } = self.day;
        let foods = best.score / Plan::daily(date).rules.mode.points_a_food();
        let snake = "🟩".repeat(foods.div_ceil(FOODS_A_SQUARE).min(MOST_SQUARES) as usize);
        let footnote = match self.streak {
            _ if is_late => Some(format!("📅 {}", language.played_later())),
            2.. => Some(format!("🔥 {}", language.share_streak(self.streak))),
            _ => None,
        };
        let lines = [
            format!("🐍 {}", language.share_heading(date, twists_of(date, language))),
            format!("{snake}👀 🍎"),
            format!("🏆 {}", language.share_score(best.score, clock_time(best.played()))),
        ];
        lines.into_iter().chain(footnote).collect::<Vec<_>>().join("\n")
    }

    /// The item that copies the best result, if there is one.
    pub(crate) fn copy_item(&self, language: Language) -> Option<Item> {
        self.best.map(|_| Item::new(Command::CopyResult, language.copy_result()))
    }

    pub(crate) fn copy(&self, cx: &mut Context) {
        let Some(best) = self.best else { return };
        let text = self.share_text(best, cx.language());
        let friend = Some(Friend::new(&cx.settings.name, best.score));
        let link = Link::Daily { date: self.day.date, friend }.encode();
        let has_links = cx.offers(Command::CopyLink);
        cx.shell.send(if has_links {
            Effect::CopyWithLink { text, link }
        } else {
            Effect::Copy(text)
        });
    }
}

pub(super) struct Daily(DailyRecord);

impl Daily {
    pub(super) fn load(store: &mut Store) -> Self {
        Self(DailyRecord::load(Day::on_time(store.wall_time().date()), store))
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
        let commands = [Command::StartDaily].into_iter().chain(copy);
        let commands = commands.chain([Command::Open(Screen::Calendar), Command::Back]);
        let mut page = builder.dialog([language.daily_hint()], commands);
        let best = record.best.map_or_else(|| language.not_played(), |best| best.score.to_string());
        let facts = [
            (language.date(), record.day.date.to_string()),
            (language.best_today(), best),
            record.streak_fact(language),
        ];
        let twists = Plan::daily(record.day.date).rules.twists.iter();
        let twists = twists.map(|twist| (language.twist(twist), language.twist_hint(twist)));
        page.body.push(Block::Facts(facts.into_iter().chain(twists).collect()));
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
