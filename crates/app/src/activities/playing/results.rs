//! The end of a game, a round or a match.

use tanchi_levels::campaign::CampaignLevel;
use tanchi_rules::{Field, RoundResult, Status};

use super::outcome::{Outcome, campaign_level};
use super::splits;
use crate::layer::{Context, Dialog, Layer, News, PageBuilder, Plan, Request};
use crate::protocol::{Block, Command, Item, Page, PageKind, Prompt, Screen};
use crate::store::{Commentary, Occasion, Placing, TABLE_ROWS};
use crate::text::{Language, clock_time};

const RENAME: Command = Command::Open(Screen::Prompt(Prompt::PlayerName));

pub(super) struct Results {
    field: Field,
    bots: Commentary,
    /// `None` between the rounds of a match.
    outcome: Option<Outcome>,
}

impl Results {
    pub(super) fn new(field: &Field, bots: &Commentary, outcome: Option<&Outcome>) -> Self {
        Self { field: field.clone(), bots: bots.roster(), outcome: outcome.cloned() }
    }

    fn next_level(&self) -> Option<&'static CampaignLevel> {
        self.outcome.as_ref()?.next_level
    }

    fn solo_page(&self, outcome: &Outcome, builder: &PageBuilder) -> Page {
        let (language, field, replay) = (builder.cx.language(), &self.field, &outcome.replay);
        let day = outcome.daily.as_ref().filter(|day| day.has_score());
        let is_helped = field.status() == Status::Won && !outcome.has_won;
        let facts = [
            outcome.friend.as_ref().map(|friend| {
                let label = language.opponent(&friend.name, outcome.has_ghost);
                (label, language.race_result(replay.score, friend.score))
            }),
            Some((language.length(), replay.length.to_string())),
            campaign_level(replay).map(|level| {
                let label = if level.counts_meals() { language.meals() } else { language.steps() };
                (label, language.against_par(level.tally(field), level.par))
            }),
            Some((language.time(), clock_time(replay.notes.played))),
            Some((language.rank(), rank_text(outcome, language))),
            outcome.rank().map(|_| (language.name(), language.player_name(&replay.notes.name))),
            Some((language.seed(), replay.recording.seed.to_string())),
            day.map(|day| day.streak_fact(language)),
        ];
        let splits = replay.notes.splits.against(outcome.best_splits);
        let splits = splits.map(|split| splits::fact(split, language));
        let body = [
            Some(Block::Headline {
                label: language.final_score(),
                value: replay.score.to_string(),
            }),
            outcome.stars.map(Block::Stars),
            outcome.is_record.then(|| Block::Highlight(language.new_record())),
            Some(Block::Text(if is_helped {
                language.not_cleared()
            } else {
                language.ending(field)
            })),
            Some(Block::Facts(facts.into_iter().flatten().chain(splits).collect())),
        ];
        let is_campaign = matches!(replay.notes.occasion, Occasion::Campaign(_));
        let is_late = replay.notes.occasion.day().is_some_and(|day| day.is_late);
        let commands = (self.next_level().map(|_| Command::NextLevel).into_iter())
            .chain([Command::Start, Command::WatchLastGame])
            .chain(is_campaign.then_some(Command::Open(Screen::Campaign)))
            .chain(day.map(|_| Command::CopyResult))
            .chain(is_late.then_some(Command::Open(Screen::Calendar)))
            .chain(outcome.rank().map(|_| RENAME))
            .chain([Command::Open(Screen::HallOfFame), Command::CopyLink, Command::Title]);
        let title = match (outcome.has_won, is_helped) {
            (true, _) => language.you_win(),
            (false, true) => language.finished_with_help(),
            (false, false) => language.game_over(),
        };
        Page { title, body: body.into_iter().flatten().collect(), ..builder.menu(commands) }
    }

    fn scoreboard(&self, builder: &PageBuilder) -> Page {
        let (language, field, rules) = (builder.cx.language(), &self.field, self.field.rules());
        let name = |seat| self.bots.seat_name(rules, seat, language);
        let title = match (field.round_result(), self.outcome.is_some()) {
            (Some(RoundResult::Winner(seat)), false) => {
                language.wins_round(name(seat), field.round())
            }
            (Some(RoundResult::Winner(seat)), true)
                if field.wins()[seat] >= rules.rounds_to_win =>
            {
                language.wins_match(name(seat))
            }
            (_, false) => language.round_drawn(field.round()),
            (_, true) => language.game_over(),
        };
        let row = |(seat, wins): (usize, &u8)| {
            let length = field.snakes()[seat].length();
            (name(seat), language.seat_score(wins, rules.rounds_to_win, length))
        };
        let seed = |outcome: &Outcome| (language.seed(), outcome.replay.recording.seed.to_string());
        let facts = field.wins().iter().enumerate().map(row).chain(self.outcome.as_ref().map(seed));
        let second = if self.outcome.is_some() {
            Command::WatchLastGame
        } else {
            Command::Open(Screen::ConfirmEndMatch)
        };
        let menu = builder.menu([Command::Start, second, Command::Title]);
        let death =
            |seat| Some(Block::Text(language.fact(name(seat), language.death(field, seat)?)));
        let deaths = self.bots.seats().filter_map(death);
        Page {
            title,
            body: [Block::Facts(facts.collect())].into_iter().chain(deaths).collect(),
            ..menu
        }
    }
}

fn rank_text(Outcome { placing, replay, .. }: &Outcome, language: Language) -> String {
    match placing {
        Placing::Place(rank) if replay.notes.occasion == Occasion::Challenge => {
            language.place_on_known_seed(rank)
        }
        Placing::Place(rank) => language.place(rank),
        Placing::CountedElsewhere => language.counted_elsewhere(),
        Placing::Unplaced if replay.notes.assisted => language.assisted(),
        Placing::Unplaced if replay.score == 0 => language.no_score(),
        Placing::Unplaced if replay.notes.occasion == Occasion::Trial => language.unranked(),
        Placing::Unplaced => language.outside_top(TABLE_ROWS),
    }
}

impl Dialog for Results {
    fn screen(&self) -> Screen {
        Screen::Results
    }
}

impl Layer for Results {
    fn item(&self, command: Command, cx: &Context) -> Option<Item> {
        let language = cx.language();
        match command {
            Command::NextLevel => {
                self.next_level().map(|_| Item::new(command, language.next_level()))
            }
            RENAME => Some(Item::new(command, language.rename())),
            Command::CopyResult => self.outcome.as_ref()?.daily.as_ref()?.copy_item(language),
            _ => None,
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match (command, self.outcome.as_ref().and_then(|outcome| outcome.daily.as_ref())) {
            (Command::CopyResult, Some(day)) => day.copy(cx),
            _ => self.next_level().into_iter().for_each(|level| cx.start(Plan::campaign(level))),
        }
    }

    fn page(&self, _sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let page = match &self.outcome {
            Some(outcome) if !self.field.rules().is_versus() => self.solo_page(outcome, builder),
            _ => self.scoreboard(builder),
        };
        Some(Page { kind: PageKind::Results, ..page })
    }

    fn hear(&mut self, news: &News, cx: &mut Context) {
        self.outcome.iter_mut().for_each(|outcome| outcome.hear(news, cx));
    }

    fn shows_date(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.daily.is_some())
    }

    fn back(&mut self, cx: &mut Context) {
        cx.ask(Request::GoHome);
    }
}
