//! The daily challenge's results, a sheet for each month. Choosing a day plays it.

use jiff::ToSpan;
use jiff::civil::Date;

use super::daily::twists_of;
use crate::layer::{Context, Cursor, Dialog, Layer, News, PageBuilder, Plan};
use crate::protocol::{Block, Command, Item, Page, PageKind, Pager, Screen};
use crate::store::{DailyResult, Day, Store};
use crate::text::{Language, clock_time};

/// A year is always on offer. Earlier months are, as far back as there are results.
const FEWEST_MONTHS: usize = 12;
const MOST_MONTHS: usize = 240;

pub(super) struct Calendar {
    today: Date,
    /// The first day of each, ending with this month's.
    months: Vec<Date>,
    sheet: usize,
    /// For each day of the month on show, the best result on the day and the best since.
    results: Vec<[Option<DailyResult>; 2]>,
}

fn days_of(month: Date) -> impl Iterator<Item = Date> {
    month.series(1.day()).take_while(move |date| date.month() == month.month())
}

impl Calendar {
    pub(super) fn load(store: &mut Store) -> Self {
        let today = store.wall_time().date();
        let earliest = store.first_daily_date().unwrap_or(today).first_of_month();
        let earlier = today.first_of_month().series(-1.month()).take(MOST_MONTHS).enumerate();
        let offered = earlier.take_while(|&(ago, month)| ago < FEWEST_MONTHS || month >= earliest);
        let mut months: Vec<Date> = offered.map(|(_, month)| month).collect();
        months.reverse();
        Self { today, months, sheet: 0, results: Vec::new() }
    }

    fn day_item(&self, date: Date, results: [Option<DailyResult>; 2], language: Language) -> Item {
        let ([on_time, late], separator) = (results, language.caption_separator());
        let words = |best: DailyResult| language.day_result(best.score, clock_time(best.played()));
        let facts = [
            Some(twists_of(date, language)),
            on_time.map(words),
            late.map(|best| language.fact(language.played_later(), words(best))),
        ];
        let facts: Vec<String> = facts.into_iter().flatten().collect();
        Item {
            value: on_time.or(late).map(|best| best.score.to_string()),
            stars: on_time.map(|_| 1),
            hint: Some(language.captioned(date, facts.join(&separator))),
            disabled: (date > self.today).then(|| language.day_to_come()),
            ..Item::new(Command::StartDay(date), date.day().to_string())
        }
    }
}

impl Dialog for Calendar {
    fn screen(&self) -> Screen {
        Screen::Calendar
    }

    /// Opens on today.
    fn place_cursor(&self, cursor: &mut Cursor, _cx: &Context) {
        let selected = self.today.day().unsigned_abs() as usize - 1;
        *cursor = Cursor { sheet: self.months.len().saturating_sub(1), selected };
    }

    fn turn_to(&mut self, sheet: usize, cx: &mut Context) {
        let days = self.months.get(sheet).into_iter().flat_map(|&month| days_of(month));
        let results =
            |date| [false, true].map(|is_late| cx.store.daily_result(Day { date, is_late }));
        (self.sheet, self.results) = (sheet, days.map(results).collect());
    }
}

impl Layer for Calendar {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let Command::StartDay(date) = command else { return None };
        Some(self.day_item(date, [None; 2], cx.language()))
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        if let Command::StartDay(date) = command {
            cx.start(Plan::day(date, cx.today()));
        }
    }

    fn page(&self, sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (language, month) = (builder.cx.language(), *self.months.get(sheet)?);
        let days = days_of(month).zip(&self.results);
        let days = days.map(|(date, &results)| self.day_item(date, results, language));
        let blanks = month.weekday().since(Language::FIRST_WEEKDAY).unsigned_abs();
        Some(Page {
            kind: PageKind::Calendar { blanks },
            pager: Some(Pager { label: language.month(month), sheet, sheets: self.months.len() }),
            body: vec![Block::Text(language.calendar_key())],
            headings: language.week(),
            items: days.chain([builder.item(Command::Back)]).collect(),
            ..Page::default()
        })
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        if matches!(news, News::NewDay | News::FilesMayHaveChanged) {
            self.today = cx.today();
            // A new month is added at the end, so that the sheet on show keeps its place.
            let month = self.today.first_of_month();
            self.months.extend(self.months.last().filter(|&&last| last < month).map(|_| month));
            self.turn_to(self.sheet, cx);
        }
    }

    fn shows_date(&self) -> bool {
        true
    }
}
