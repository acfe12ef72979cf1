//! Who is in a room.

use std::time::Duration;

use tanchi_rules::limits::SNAKES;

use super::LineId;
use super::feed::Feed;
use crate::fixture::Entrant;
use crate::limits;
use crate::protocol::{Lobby, Member, MemberId, Name, Refusal, Stance};
use crate::setup::{Kind, Setup};

/// The keys of those who were removed are remembered, up to this many.
const REMOVED_KEPT: usize = 256;

pub(super) struct Person {
    pub(super) member: Member,
    key: u64,
    /// `None` while they are away.
    pub(super) feed: Option<Feed>,
    pub(super) heard: Duration,
    /// They say that they are looking at the board.
    pub(super) is_attending: bool,
    pub(super) is_bot: bool,
    latest_game: u32,
}

impl Person {
    pub(super) fn line(&self) -> Option<LineId> {
        self.feed.as_ref().map(Feed::line)
    }

    pub(super) fn is_at_the_wheel(&self, now: Duration) -> bool {
        self.feed.is_some() && self.is_attending && now < self.heard + limits::STAND_IN_AFTER
    }
}

/// In the order of their coming.
#[derive(Default)]
pub(super) struct Roster {
    people: Vec<Person>,
    latest_id: MemberId,
    removed: Vec<u64>,
}

impl Roster {
    pub(super) fn people(&mut self) -> impl Iterator<Item = &mut Person> {
        self.people.iter_mut()
    }

    pub(super) fn get(&self, id: MemberId) -> Option<&Person> {
        self.people.iter().find(|person| person.member.id == id)
    }

    pub(super) fn get_mut(&mut self, id: MemberId) -> Option<&mut Person> {
        self.people().find(|person| person.member.id == id)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.people.is_empty()
    }

    pub(super) fn knows(&self, key: u64) -> bool {
        self.people.iter().any(|person| person.key == key)
    }

    fn present(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().filter(|person| person.feed.is_some())
    }

    /// Whoever has been here longest, so a room is never left without one.
    pub(super) fn owner(&self) -> Option<MemberId> {
        self.present().next().map(|person| person.member.id)
    }

    /// The place that `key` has, or else a new one.
    pub(super) fn place_for(&mut self, key: u64, stance: Stance) -> Result<&mut Person, Refusal> {
        if self.removed.contains(&key) {
            return Err(Refusal::Removed);
        }
        if !self.knows(key) {
            self.make_room()?;
            let colours = self.people.iter().map(|person| person.member.colour);
            let colour = rarest_colour(colours);
            self.latest_id += 1;
            let (id, name) = (self.latest_id, Name::default());
            let member = Member { id, name, colour, stance, is_present: false };
            let heard = Duration::ZERO;
            let person = Person {
                member,
                key,
                feed: None,
                heard,
                is_attending: true,
                is_bot: false,
                latest_game: 0,
            };
            self.people.push(person);
        }
        self.people().find(|person| person.key == key).ok_or(Refusal::Full)
    }

    /// In a full room, whoever has been away longest gives way.
    fn make_room(&mut self) -> Result<(), Refusal> {
        if self.people.len() >= limits::MEMBERS {
            let absent = self.people.iter().filter(|person| person.feed.is_none());
            let longest = absent.min_by_key(|person| person.heard).ok_or(Refusal::Full)?;
            self.take_out(longest.member.id);
        }
        Ok(())
    }

    /// A name that another has already gets a number, so that each can be told apart.
    pub(super) fn rename(&mut self, id: MemberId, name: Name) {
        let is_namesake = |other: &Person| other.member.id != id && other.member.name == name;
        let is_taken = !name.as_str().is_empty() && self.people.iter().any(is_namesake);
        let name = if is_taken { format!("{} {id}", name.as_str()).into() } else { name };
        if let Some(person) = self.get_mut(id) {
            person.member.name = name;
        }
    }

    pub(super) fn take_out(&mut self, id: MemberId) -> Option<Person> {
        let place = self.people.iter().position(|person| person.member.id == id)?;
        Some(self.people.remove(place))
    }

    /// Takes someone out for good, and returns their connection.
    pub(super) fn remove(&mut self, id: MemberId) -> Option<LineId> {
        let person = self.take_out(id)?;
        self.removed.insert(0, person.key);
        self.removed.truncate(REMOVED_KEPT);
        person.line()
    }

    /// Returns whether there were any.
    pub(super) fn forget_the_absent(&mut self, now: Duration) -> bool {
        let before = self.people.len();
        self.people.retain(|person| person.feed.is_some() || now < person.heard + limits::ABSENCE);
        self.people.len() < before
    }

    pub(super) fn lobby(&self) -> Lobby {
        let member =
            |person: &Person| Member { is_present: person.feed.is_some(), ..person.member.clone() };
        Lobby { members: self.people.iter().map(member).collect(), owner: self.owner() }
    }

    pub(super) fn has_decided(&self) -> bool {
        self.present().all(|person| person.member.stance != Stance::Undecided)
    }

    /// Who would play now: those who are ready, and then rivals. If there are too many, whoever
    /// has waited longest goes first.
    pub(super) fn line_up(&self, setup: &Setup) -> Option<Vec<Entrant>> {
        let mut ready =
            Vec::from_iter(self.present().filter(|it| it.member.stance == Stance::Ready));
        ready.sort_by_key(|person| person.latest_game);
        ready.truncate(setup.seats());
        ready.sort_by_key(|person| person.member.id);
        let mut entrants: Vec<Entrant> = Vec::new();
        for place in 0..setup.entrants(ready.len())? {
            let member = ready.get(place).map(|person| &person.member);
            // Two snakes on one board can't share a colour, though two people in a room may.
            let taken = entrants.iter().map(|entrant| entrant.colour);
            let is_free =
                |&own: &u8| setup.kind() == Kind::Race || taken.clone().all(|it| it != own);
            let own = member.map(|member| member.colour).filter(is_free);
            let colour = own.unwrap_or_else(|| rarest_colour(taken));
            let name = member.map(|member| member.name.clone()).unwrap_or_default();
            let is_person = ready.get(place).is_some_and(|person| !person.is_bot);
            entrants.push(Entrant {
                member: member.map(|member| member.id),
                name,
                colour,
                is_person,
            });
        }
        Some(entrants)
    }

    /// Those who play must say so again for the next game.
    pub(super) fn note_game(&mut self, number: u32, entrants: &[Entrant]) {
        for person in self.people() {
            if entrants.iter().any(|entrant| entrant.member == Some(person.member.id)) {
                (person.latest_game, person.member.stance) = (number, Stance::Undecided);
            }
        }
    }
}

fn rarest_colour(taken: impl Iterator<Item = u8> + Clone) -> u8 {
    let uses = |&colour: &u8| taken.clone().filter(|&other| other == colour).count();
    (0..SNAKES as u8).min_by_key(uses).unwrap_or(0)
}
