//! One room: what its members ask for, and when a game begins.

use std::time::Duration;

use super::callers::Origin;
use super::contest::Contest;
use super::feed::Feed;
use super::roster::Roster;
use super::{LineId, Outbox};
use crate::fixture::Fixture;
use crate::limits;
use crate::protocol::{Identity, MemberId, Refusal, Report, Request, Stance};
use crate::setup::Setup;

/// What no player steers by is gathered up and sent no more often than this.
const ROUND_UP: Duration = Duration::from_millis(100);
/// A result stays up for this long, even if bots are ready at once.
const REST: Duration = Duration::from_secs(4);

pub(super) struct Room {
    origin: Origin,
    roster: Roster,
    /// `None` until the owner has chosen.
    setup: Option<Setup>,
    /// The latest game. It stays once it is over, for those who come back.
    contest: Option<Contest>,
    /// No game begins by itself before this.
    rests_until: Duration,
    /// The owner won't wait for the undecided.
    is_hurried: bool,
    lobby_has_changed: bool,
    setup_has_changed: bool,
    next_round_up: Duration,
    closes_at: Duration,
    wake: Duration,
}

impl Room {
    pub(super) fn new(origin: Origin, now: Duration) -> Self {
        Self {
            origin,
            roster: Roster::default(),
            setup: None,
            contest: None,
            rests_until: now,
            is_hurried: false,
            lobby_has_changed: false,
            setup_has_changed: false,
            next_round_up: now,
            closes_at: now + limits::IDLENESS,
            wake: now,
        }
    }

    /// Where it was opened from.
    pub(super) fn origin(&self) -> Origin {
        self.origin
    }

    pub(super) fn next_wake(&self) -> Duration {
        self.wake
    }

    pub(super) fn knows(&self, key: u64) -> bool {
        self.roster.knows(key)
    }

    /// Whether `line` is the one that speaks for a member.
    pub(super) fn is_on(&self, member: MemberId, line: LineId) -> bool {
        self.roster.get(member).is_some_and(|person| person.line() == Some(line))
    }

    fn is_playing(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.result().is_none())
    }

    pub(super) fn admit(
        &mut self,
        now: Duration,
        line: LineId,
        Identity { key, name, is_bot }: Identity,
        outbox: &mut Outbox,
    ) -> Result<MemberId, Refusal> {
        // A late comer watches this game, and is in the next without having to ask.
        let stance = if self.is_playing() { Stance::Ready } else { Stance::Undecided };
        let is_new = !self.roster.knows(key);
        let person = self.roster.place_for(key, stance)?;
        person.line().into_iter().for_each(|former| outbox.refuse(former, Refusal::Replaced));
        let (id, mut feed) = (person.member.id, Feed::new(line));
        if let Some(contest) = &mut self.contest {
            contest.forget_turns(id);
            if is_new && contest.result().is_some() {
                feed.skip(contest);
            }
        }
        (person.feed, person.heard, person.is_bot) = (Some(feed), now, is_bot);
        self.roster.rename(id, name);
        (self.lobby_has_changed, self.setup_has_changed, self.wake) = (true, true, now);
        Ok(id)
    }

    /// A member's connection has gone. Their place is kept.
    pub(super) fn lose(&mut self, now: Duration, member: MemberId) {
        self.roster.get_mut(member).into_iter().for_each(|person| person.feed = None);
        (self.lobby_has_changed, self.wake) = (true, now);
    }

    pub(super) fn hear(
        &mut self,
        now: Duration,
        id: MemberId,
        request: Request,
        outbox: &mut Outbox,
    ) {
        let is_owner = self.roster.owner() == Some(id);
        let Some(person) = self.roster.get_mut(id) else { return };
        let Some(line) = person.line() else { return };
        person.heard = now;
        match request {
            Request::Ping { sent, is_attending } => {
                person.is_attending = is_attending;
                return outbox.send(line, &Report::Pong { sent, arrived: now.as_millis() as u64 });
            }
            Request::Turn { game, turn } => {
                person.is_attending = true;
                self.contest.iter_mut().for_each(|contest| contest.take_turn(id, game, turn));
                return self.wake = now;
            }
            Request::Stance(stance) => person.member.stance = stance,
            Request::Rename(name) => self.roster.rename(id, name),
            Request::Resend => person.feed = Some(Feed::new(line)),
            Request::Leave => _ = self.roster.take_out(id),
            Request::Choose(setup) if is_owner => {
                (self.setup, self.setup_has_changed) = (Some(*setup), true);
            }
            Request::Start if is_owner => self.is_hurried = true,
            Request::Stop if is_owner => {
                // Or a room of bots would begin again at once.
                person.member.stance = Stance::Undecided;
                self.contest.iter_mut().for_each(Contest::finish);
            }
            // Whoever stands in for an absent owner can't remove them.
            Request::Remove(other) if is_owner && other > id => {
                self.roster
                    .remove(other)
                    .into_iter()
                    .for_each(|it| outbox.refuse(it, Refusal::Removed));
            }
            _ => return,
        }
        (self.lobby_has_changed, self.wake) = (true, now);
    }

    pub(super) fn tick(
        &mut self,
        now: Duration,
        random: &mut dyn FnMut() -> u64,
        outbox: &mut Outbox,
    ) {
        let was_playing = self.is_playing();
        self.contest.iter_mut().for_each(|contest| contest.play(now, &self.roster));
        let is_behind = self.report(now, outbox);
        let is_hurried = std::mem::take(&mut self.is_hurried);
        if was_playing {
            self.rests_until = now + REST;
        }
        let is_time = is_hurried || (self.roster.has_decided() && self.rests_until <= now);
        if !was_playing && is_time && self.begin(now, random) {
            return self.wake = now;
        }
        let step = self.contest.as_ref().and_then(Contest::next_step);
        let has_news = is_behind || self.lobby_has_changed;
        let round_up = has_news.then_some(self.next_round_up);
        let rest = Some(self.rests_until).filter(|&until| now < until);
        self.wake = [step, round_up, rest].into_iter().flatten().min().unwrap_or(Duration::MAX);
    }

    /// Returns whether there were enough to play.
    fn begin(&mut self, now: Duration, random: &mut dyn FnMut() -> u64) -> bool {
        let Some(setup) = &self.setup else { return false };
        let Some(entrants) = self.roster.line_up(setup) else { return false };
        let number = self.contest.as_ref().map_or(1, |contest| contest.fixture().number + 1);
        let seed = setup.seed().unwrap_or_else(random);
        let fixture = Fixture { number, setup: setup.clone(), seed, entrants };
        let Some(contest) = Contest::new(fixture, now) else { return false };
        self.roster.note_game(number, &contest.fixture().entrants);
        (self.contest, self.lobby_has_changed) = (Some(contest), true);
        self.closes_at = now + limits::IDLENESS;
        true
    }

    /// Returns whether anyone still lacks part of the game.
    fn report(&mut self, now: Duration, outbox: &mut Outbox) -> bool {
        let is_round_up = self.next_round_up <= now;
        let mut news = Vec::new();
        if is_round_up {
            self.next_round_up = now + ROUND_UP;
            if std::mem::take(&mut self.setup_has_changed) {
                news.extend(self.setup.clone().map(|setup| Report::Setup(Box::new(setup))));
            }
            if std::mem::take(&mut self.lobby_has_changed) {
                news.push(Report::Lobby(self.roster.lobby()));
            }
        }
        let mut is_behind = false;
        for person in self.roster.people() {
            let Some(feed) = &mut person.feed else { continue };
            news.iter().for_each(|report| outbox.send(feed.line(), report));
            if let Some(contest) = &self.contest {
                is_behind |= feed.follow(contest, person.member.id, is_round_up, outbox);
            }
        }
        is_behind
    }

    /// Applies the limits on idle time, and says whether the room is still open.
    pub(super) fn outlasts_sweep(&mut self, now: Duration, outbox: &mut Outbox) -> bool {
        if self.roster.forget_the_absent(now) {
            (self.lobby_has_changed, self.wake) = (true, now);
        }
        let is_open = now < self.closes_at && !self.roster.is_empty();
        let lines = self.roster.people().filter_map(|person| person.line());
        lines.filter(|_| !is_open).for_each(|line| outbox.refuse(line, Refusal::Closed));
        is_open
    }
}
