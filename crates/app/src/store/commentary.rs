//! Which seats of a game had bots, and what each bot said at each step.

use std::collections::VecDeque;
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use tanchi_levels::{clean_name, is_invisible};
use tanchi_rules::{Cell, Rules, Size};

use super::Fault;
use crate::text::Language;

/// What the remarks of one game may [weigh](Remark::weight) together. It keeps a file within the
/// reader's limit on bytes that need escapes or aren't ASCII.
const MOST_WEIGHT: usize = 900_000;

/// What a bot adds to a move, for whoever watches.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remark {
    note: String,
    marks: Vec<Cell>,
}

impl Remark {
    const MOST_CHARACTERS: usize = 120;
    const MOST_MARKS: usize = 1000;

    /// Keeps as much as can be shown: one line of plain text, and cells that are on the board.
    pub fn new(note: &str, marks: impl IntoIterator<Item = Cell>, board: Size) -> Self {
        let spaced = note.trim().chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let note = spaced.filter(|&c| !is_invisible(c)).take(Self::MOST_CHARACTERS).collect();
        let marks = marks.into_iter().filter(|&cell| board.contains(cell)).take(Self::MOST_MARKS);
        Self { note, marks: marks.collect() }
    }

    pub(crate) fn note(&self) -> &str {
        &self.note
    }

    pub(crate) fn marks(&self) -> &[Cell] {
        &self.marks
    }

    fn weight(&self) -> usize {
        8 + 2 * (self.note.len() + self.marks.len())
    }
}

/// The bots of one game. It holds their names and their words, and never a way to start one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Commentary(Vec<Speaker>);

#[derive(Clone, Debug, PartialEq)]
struct Speaker {
    seat: usize,
    name: String,
    /// Each with the steps made before it, in order.
    remarks: VecDeque<(u64, Remark)>,
    weight: usize,
}

impl Commentary {
    /// Bots of these names, side by side from `first_seat` on, who have said nothing yet.
    pub(crate) fn new(first_seat: usize, names: &[String]) -> Self {
        Self(names.iter().zip(first_seat..).map(|(name, seat)| Speaker::new(seat, name)).collect())
    }

    /// The same from the first seat on, but rotated by the seed. The games of a match take turns
    /// that way, and any one of them can be played again from its seed alone.
    pub fn rotated(names: &[String], seed: u64) -> Self {
        let mut names = names.to_vec();
        let shift = seed.checked_rem(names.len() as u64).unwrap_or(0);
        names.rotate_right(shift as usize);
        Self::new(0, &names)
    }

    /// Who sits where, without the remarks.
    pub(crate) fn roster(&self) -> Self {
        Self(self.0.iter().map(|speaker| Speaker::new(speaker.seat, &speaker.name)).collect())
    }

    pub fn seat_of(&self, name: &str) -> Option<usize> {
        self.0.iter().find(|speaker| speaker.name == name).map(|speaker| speaker.seat)
    }

    /// Notes what the bot in `seat` said after `step` steps. In a very long game the earliest
    /// remarks make room, since those before a death matter most.
    pub fn add(&mut self, seat: usize, step: u64, remark: Remark) {
        let allowance = MOST_WEIGHT / self.0.len().max(1);
        let Some(speaker) = self.0.iter_mut().find(|speaker| speaker.seat == seat) else { return };
        let is_in_order = speaker.remarks.back().is_none_or(|&(last, _)| last < step);
        if is_in_order && remark != Remark::default() {
            speaker.weight += remark.weight();
            speaker.remarks.push_back((step, remark));
        }
        while speaker.weight > allowance
            && let Some((_, earliest)) = speaker.remarks.pop_front()
        {
            speaker.weight -= earliest.weight();
        }
    }

    /// Whether the game had no bots.
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The seats that bots have.
    pub(crate) fn seats(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|speaker| speaker.seat)
    }

    /// What the bot in `seat` said after `step` steps.
    pub(crate) fn remark(&self, seat: usize, step: u64) -> Option<&Remark> {
        let remarks = &self.speaker(seat)?.remarks;
        remarks.binary_search_by_key(&step, |&(step, _)| step).ok().map(|place| &remarks[place].1)
    }

    /// A bot's own name. People and rivals are numbered as if the bots weren't there.
    pub fn seat_name(&self, rules: &Rules, seat: usize, language: Language) -> String {
        let Some(first) = self.seats().next() else { return language.seat(rules, seat) };
        self.speaker(seat).map(|speaker| speaker.name.clone()).unwrap_or_else(|| {
            let bots_before = self.seats().filter(|&other| other < seat).count();
            language.seat(&Rules { players: first, ..rules.clone() }, seat - bots_before)
        })
    }

    fn speaker(&self, seat: usize) -> Option<&Speaker> {
        self.0.iter().find(|speaker| speaker.seat == seat)
    }
}

impl Speaker {
    fn new(seat: usize, name: &str) -> Self {
        Self { seat, name: clean_name(name), remarks: VecDeque::new(), weight: 0 }
    }
}

/// A bot in a replay's file.
#[derive(Serialize, Deserialize, PartialEq)]
pub(super) struct StoredBot {
    seat: usize,
    name: String,
    /// A line for each: the step, the marks and the note, as in `12 3,4 3,5;to the food`.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    remarks: String,
}

impl Commentary {
    pub(super) fn stored(&self) -> Vec<StoredBot> {
        let stored = |speaker: &Speaker| {
            let mut remarks = String::new();
            for (step, Remark { note, marks }) in &speaker.remarks {
                // Writing to a `String` can't fail.
                let _ = write!(remarks, "{step}");
                let _ = marks.iter().try_for_each(|Cell { x, y }| write!(remarks, " {x},{y}"));
                let _ = writeln!(remarks, ";{note}");
            }
            StoredBot { seat: speaker.seat, name: speaker.name.clone(), remarks }
        };
        self.0.iter().map(stored).collect()
    }

    pub(super) fn from_stored(bots: &[StoredBot], rules: &Rules) -> Result<Self, Fault> {
        let are_in_order = bots.is_sorted_by(|one, next| one.seat < next.seat);
        if !are_in_order || bots.iter().any(|bot| bot.seat >= rules.snakes()) {
            return Err(Fault::Damaged);
        }
        let mut all = Self(bots.iter().map(|bot| Speaker::new(bot.seat, &bot.name)).collect());
        for bot in bots {
            for line in bot.remarks.lines() {
                let (step, remark) = read_remark(line, rules.arena.size()).ok_or(Fault::Damaged)?;
                all.add(bot.seat, step, remark);
            }
        }
        Ok(all)
    }
}

fn read_remark(line: &str, board: Size) -> Option<(u64, Remark)> {
    let cell = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some(Cell::new(x.parse().ok()?, y.parse().ok()?))
    };
    let (figures, note) = line.split_once(';')?;
    let mut words = figures.split(' ');
    let step = words.next()?.parse().ok()?;
    let marks: Vec<Cell> = words.take(Remark::MOST_MARKS).map(cell).collect::<Option<_>>()?;
    Some((step, Remark::new(note, marks, board)))
}
