//! The authority. The [`Hub`] has the connections, a `Room` has its members, a `Contest` is a game
//! among them, and a `Table` is one of its boards.

mod callers;
mod contest;
mod feed;
mod room;
mod roster;
mod table;

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use self::callers::{Callers, Origin};
use self::room::Room;
use crate::allowance::Allowance;
use crate::limits;
use crate::link::Code;
use crate::protocol::{
    AnyHello, Identity, MemberId, Refusal, Report, Request, VERSION, decode, encode,
};

/// Sixty plain requests a second, which is more than a held key makes.
const REQUESTS: Allowance = Allowance::new(180, Duration::from_micros(16_666));
/// How often the limits on idle time are checked.
const SWEEP: Duration = Duration::from_secs(1);

/// One connection.
pub type LineId = u64;

/// What the server must do for the hub.
#[derive(Debug, PartialEq)]
pub enum Dispatch {
    Send(LineId, String),
    /// After all that has been sent on it.
    Close(LineId),
}

#[derive(Default)]
struct Outbox(Vec<Dispatch>);

impl Outbox {
    fn send(&mut self, line: LineId, report: &Report) {
        self.0.push(Dispatch::Send(line, encode(report)));
    }

    fn refuse(&mut self, line: LineId, refusal: Refusal) {
        self.send(line, &Report::Refused(refusal));
        self.0.push(Dispatch::Close(line));
    }
}

struct Line {
    origin: Origin,
    place: Option<(Code, MemberId)>,
    requests: Allowance,
    closes_at: Duration,
}

/// Every room of one server. Hand it what happens on the connections, call [`tick`](Self::tick) at
/// [`next_wake`](Self::next_wake), and carry out its [dispatches](Self::take_dispatches).
pub struct Hub {
    rooms: BTreeMap<Code, Room>,
    most_rooms: usize,
    lines: BTreeMap<LineId, Line>,
    latest_line: LineId,
    callers: Callers,
    random: Box<dyn FnMut() -> u64 + Send>,
    next_sweep: Duration,
    outbox: Outbox,
}

impl Hub {
    /// Codes and seeds come from `random`, so nobody may be able to foresee it.
    pub fn new(most_rooms: usize, random: impl FnMut() -> u64 + Send + 'static) -> Self {
        Self {
            rooms: BTreeMap::new(),
            most_rooms,
            lines: BTreeMap::new(),
            latest_line: 0,
            callers: Callers::default(),
            random: Box::new(random),
            next_sweep: Duration::ZERO,
            outbox: Outbox::default(),
        }
    }

    /// Takes a new connection, unless there are too many.
    pub fn connect(&mut self, now: Duration, address: IpAddr) -> Option<LineId> {
        let origin = Origin::of(address);
        let from_there = self.lines.values().filter(|line| line.origin == origin).count();
        let has_place = self.lines.len() < limits::LINES && from_there < limits::LINES_AN_ADDRESS;
        if !(has_place && self.callers.at(origin).calls.spend(1, now)) {
            return None;
        }
        self.latest_line += 1;
        let closes_at = now + limits::GREETING;
        let line = Line { origin, place: None, requests: REQUESTS, closes_at };
        self.lines.insert(self.latest_line, line);
        Some(self.latest_line)
    }

    /// Takes a message. One that makes no sense, or one too many, closes its connection.
    pub fn receive(&mut self, now: Duration, id: LineId, text: &str) {
        let Some(line) = self.lines.get_mut(&id) else { return };
        let Some((code, member)) = &line.place else {
            if let Err(refusal) = self.greet(now, id, text) {
                refusal.iter().for_each(|&why| self.outbox.send(id, &Report::Refused(why)));
                self.hang_up(now, id);
            }
            return;
        };
        line.closes_at = now + limits::SILENCE;
        let request = decode::<Request>(text, limits::REQUEST_BYTES);
        let request = request.filter(|request| line.requests.spend(cost(request), now));
        match (request, self.rooms.get_mut(code).filter(|room| room.is_on(*member, id))) {
            (Some(request), Some(room)) => room.hear(now, *member, request, &mut self.outbox),
            _ => self.hang_up(now, id),
        }
    }

    pub fn disconnect(&mut self, now: Duration, id: LineId) {
        let place = self.lines.remove(&id).and_then(|line| line.place);
        if let Some((code, member)) = place
            && let Some(room) = self.rooms.get_mut(&code).filter(|room| room.is_on(member, id))
        {
            room.lose(now, member);
        }
    }

    /// Does whatever is due by `now`.
    pub fn tick(&mut self, now: Duration) {
        if self.next_sweep <= now {
            self.sweep(now);
        }
        for room in self.rooms.values_mut().filter(|room| room.next_wake() <= now) {
            room.tick(now, &mut self.random, &mut self.outbox);
        }
    }

    /// `None` means not before the next connection.
    pub fn next_wake(&self) -> Option<Duration> {
        let sweep = (self.lines.len() + self.rooms.len() > 0).then_some(self.next_sweep);
        self.rooms.values().map(Room::next_wake).chain(sweep).min()
    }

    /// Tells everyone that the server is stopping.
    pub fn close(&mut self) {
        self.rooms.clear();
        std::mem::take(&mut self.lines)
            .keys()
            .for_each(|&id| self.outbox.refuse(id, Refusal::Closed));
    }

    pub fn take_dispatches(&mut self) -> Vec<Dispatch> {
        std::mem::take(&mut self.outbox.0)
    }

    /// What isn't a hello at all gets no reason.
    fn greet(&mut self, now: Duration, id: LineId, text: &str) -> Result<(), Option<Refusal>> {
        let AnyHello::Hello { version } = decode(text, limits::REQUEST_BYTES).ok_or(None)?;
        if version != VERSION {
            return Err(Some(Refusal::OtherVersion { host_is_newer: VERSION > version }));
        }
        let Some(Request::Hello { code, from, .. }) = decode(text, limits::REQUEST_BYTES) else {
            return Err(None);
        };
        let origin = self.lines.get(&id).ok_or(None)?.origin;
        let place = self.admit(now, (id, origin), code, from)?;
        let line = self.lines.get_mut(&id).ok_or(None)?;
        (line.place, line.closes_at) = (Some(place), now + limits::SILENCE);
        Ok(())
    }

    fn admit(
        &mut self,
        now: Duration,
        (line, origin): (LineId, Origin),
        code: Option<Code>,
        from: Identity,
    ) -> Result<(Code, MemberId), Refusal> {
        let code = code.map_or_else(|| self.open_room(now, origin), Ok)?;
        let (room, guesses) = (self.rooms.get_mut(&code), &mut self.callers.at(origin).guesses);
        // A right guess must wait too, or the answer would tell it from a wrong one.
        if !guesses.has(1, now) && !room.as_ref().is_some_and(|room| room.knows(from.key)) {
            return Err(Refusal::TooManyGuesses);
        }
        let Some(room) = room else {
            guesses.spend(1, now);
            return Err(Refusal::WrongCode);
        };
        let you = room.admit(now, line, from, &mut self.outbox)?;
        self.outbox.send(line, &Report::Welcome { you, code: code.clone() });
        Ok((code, you))
    }

    fn open_room(&mut self, now: Duration, origin: Origin) -> Result<Code, Refusal> {
        let from_there = self.rooms.values().filter(|room| room.origin() == origin).count();
        if self.rooms.len() >= self.most_rooms || from_there >= limits::ROOMS_AN_ADDRESS {
            return Err(Refusal::NoMoreRooms);
        }
        let codes = std::iter::repeat_with(|| Code::draw((self.random)()));
        let code = codes.take(8).find(|code| !self.rooms.contains_key(code));
        let code = code.ok_or(Refusal::NoMoreRooms)?;
        self.rooms.insert(code.clone(), Room::new(origin, now));
        Ok(code)
    }

    fn hang_up(&mut self, now: Duration, id: LineId) {
        self.outbox.0.push(Dispatch::Close(id));
        self.disconnect(now, id);
    }

    fn sweep(&mut self, now: Duration) {
        self.next_sweep = now + SWEEP;
        let silent = self.lines.iter().filter(|(_, line)| line.closes_at <= now);
        for id in Vec::from_iter(silent.map(|(&id, _)| id)) {
            self.hang_up(now, id);
        }
        self.rooms.retain(|_, room| room.outlasts_sweep(now, &mut self.outbox));
        self.callers.forget_the_quiet(now);
    }
}

/// What a request takes from its sender's allowance, by the work that it causes.
fn cost(request: &Request) -> u32 {
    match request {
        Request::Resend => 40,
        Request::Choose(_) | Request::Start => 10,
        _ => 1,
    }
}
