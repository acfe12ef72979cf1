//! The end of a game, a round or a match.

use tanchi_levels::campaign;
use tanchi_rules::{Field, RoundResult, Status};

use crate::app::App;
use crate::command::{Command, Screen};
use crate::ending::Outcome;
use crate::store::{Occasion, TABLE_ROWS};
use crate::text::clock_time;
use crate::view::{Block, Item, Page, PageKind};

impl App {
    /// The result of the game or the round that has ended, whether or not it is on screen yet.
    pub fn results(&self) -> Option<Page> {
        let field = self
            .play
            .as_ref()
            .filter(|_| self.outcome.is_some() || self.is_between_rounds())?
            .field();
        let page = match &self.outcome {
            Some(outcome) if !field.rules().is_versus() => self.solo_results(field, outcome),
            _ => self.scoreboard(field),
        };
        Some(Page { kind: PageKind::Results, ..page })
    }

    /// The results, with a field for the name in place of the commands.
    pub(super) fn name_page(&self) -> Option<Page> {
        let mut page = self.results()?;
        page.body.push(self.text_field(self.language().your_name()));
        Some(Page { items: self.items([Command::Accept]), ..page })
    }

    fn solo_results(&self, field: &Field, outcome: &Outcome) -> Page {
        let (language, replay) = (self.language(), &outcome.replay);
        let mut body = vec![Block::Text(language.ending(field))];
        body.extend(outcome.stars.map(Block::Stars));
        body.extend(outcome.is_record.then(|| Block::Highlight(language.new_record())));
        let mut facts = vec![
            (language.score(), replay.score.to_string()),
            (language.length(), replay.length.to_string()),
            (language.time(), clock_time(replay.notes.played)),
            (language.rank(), self.rank_text(outcome)),
            (language.seed(), replay.recording.seed.to_string()),
        ];
        if let Some(ghost) = self.play.as_ref().and_then(|play| play.ghost_score()) {
            facts.insert(1, (language.ghost(), language.race_result(replay.score, ghost)));
        }
        let mut items = self.items([Command::Start, Command::WatchLastGame]);
        match &replay.notes.occasion {
            Occasion::Campaign(id) => {
                if let Some((place, level)) =
                    campaign::levels().enumerate().find(|(_, level)| level.board.id == id)
                {
                    facts.insert(
                        2,
                        (language.steps(), language.against_par(field.steps(), level.par)),
                    );
                    let has_next =
                        outcome.stars.is_some() && campaign::levels().nth(place + 1).is_some();
                    let next = Item {
                        label: language.next_level(),
                        ..self.item(Command::StartLevel(place + 1))
                    };
                    items.splice(..0, has_next.then_some(next));
                }
                items.push(self.item(Command::Open(Screen::Campaign)));
            }
            Occasion::Daily(_) if self.daily_share_line().is_some() => {
                facts.push((language.streak(), language.days(self.loaded.daily.streak)));
                items.push(self.item(Command::CopyResult));
            }
            _ => {}
        }
        items.extend(self.items([
            Command::Open(Screen::HallOfFame),
            Command::CopyLink,
            Command::Title,
        ]));
        body.push(Block::Facts(facts));
        let title =
            if field.status() == Status::Won { language.you_win() } else { language.game_over() };
        Page { title, body, items, ..Page::default() }
    }

    fn rank_text(&self, Outcome { rank, replay, .. }: &Outcome) -> String {
        let language = self.language();
        match rank {
            Some(rank) if replay.notes.occasion == Occasion::Challenge => {
                language.place_on_known_seed(rank)
            }
            Some(rank) => language.place(rank),
            None if replay.notes.assisted => language.assisted(),
            None if replay.score == 0 => language.no_score(),
            None if replay.notes.occasion == Occasion::Trial => language.unranked(),
            None => language.outside_top(TABLE_ROWS),
        }
    }

    fn scoreboard(&self, field: &Field) -> Page {
        let (language, rules) = (self.language(), field.rules());
        let title = match (field.round_result(), self.outcome.is_some()) {
            (Some(RoundResult::Winner(seat)), false) => {
                language.wins_round(language.seat(rules, seat), field.round())
            }
            (Some(RoundResult::Winner(seat)), true)
                if field.wins()[seat] >= rules.rounds_to_win =>
            {
                language.wins_match(language.seat(rules, seat))
            }
            (_, false) => language.round_drawn(field.round()),
            (_, true) => language.game_over(),
        };
        let row = |(seat, wins): (usize, &u8)| {
            let length = field.snakes()[seat].length();
            (language.seat(rules, seat), language.seat_score(wins, rules.rounds_to_win, length))
        };
        let mut facts: Vec<_> = field.wins().iter().enumerate().map(row).collect();
        facts.extend(
            self.outcome
                .iter()
                .map(|outcome| (language.seed(), outcome.replay.recording.seed.to_string())),
        );
        let second = if self.outcome.is_some() { Command::WatchLastGame } else { Command::EndGame };
        Page {
            title,
            body: vec![Block::Facts(facts)],
            items: self.items([Command::Start, second, Command::Title]),
            ..Page::default()
        }
    }
}
