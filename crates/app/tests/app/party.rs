//! Several apps and one server, on a network with no delay.

use std::net::Ipv4Addr;
use std::time::Duration;

use tanchi_app::{
    Block, Command, Effect, FrontEnd, GameOptions, Input, Language, Launch, Listener, NetworkCall,
    NetworkNews, Opening, PageKind,
};
use tanchi_room::{Address, Dispatch, Hub, Kind, LineId, Signal};

use crate::rig::{Rig, new_disk, quick};

pub(crate) const SERVER: &str = "http://192.168.1.5:8642/";

pub(crate) struct Party {
    pub(crate) rigs: Vec<Rig>,
    /// All that each app has asked for, but what it sent.
    pub(crate) calls: Vec<(usize, NetworkCall)>,
    lines: Vec<Option<LineId>>,
    hub: Hub,
    now: Duration,
}

impl Party {
    pub(crate) fn new() -> Self {
        let mut drawn = 0_u64;
        let hub = Hub::new(9, move || {
            drawn += 1;
            drawn.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        Self { rigs: Vec::new(), calls: Vec::new(), lines: Vec::new(), hub, now: Duration::ZERO }
    }

    /// A terminal that hosts, and phones that have joined it.
    pub(crate) fn of(people: usize) -> Self {
        Self::playing(
            Kind::Match,
            GameOptions { board: Some(tanchi_rules::Size::new(20, 14)), ..quick() },
            people,
        )
    }

    pub(crate) fn playing(kind: Kind, game: GameOptions, people: usize) -> Self {
        let mut party = Self::new();
        // Every disk in memory draws the same numbers, and so the same key.
        let launch =
            Launch { room_key: Some(999), ..Launch::new(FrontEnd::Terminal, Language::English) };
        party.add(Launch {
            opening: Opening::Host { kind, rivals: 0 },
            game,
            name: Some("Ann".into()),
            ..launch
        });
        (1..people).for_each(|_| party.add_phone());
        party
    }

    pub(crate) fn phone(key: usize) -> Launch {
        let launch = Launch::new(FrontEnd::Web, Language::English);
        Launch { page: Address::parse(SERVER), room_key: Some(1000 + key as u64), ..launch }
    }

    pub(crate) fn add_phone(&mut self) {
        let link = self.links().next().expect("a room");
        self.add(Self::phone(self.rigs.len())).send(Input::Link(link));
        self.wait(300);
    }

    pub(crate) fn add(&mut self, launch: Launch) -> &mut Rig {
        self.rigs.push(Rig::launch(&new_disk(), launch));
        self.lines.push(None);
        self.wait(300);
        self.rigs.last_mut().expect("the new one")
    }

    /// The link of each room that someone is in.
    pub(crate) fn links(&self) -> impl Iterator<Item = String> {
        let fragments = self.rigs.iter().filter_map(|rig| Some(rig.app.link_to_reopen()?.encode()));
        fragments.map(|fragment| format!("{SERVER}#{fragment}"))
    }

    pub(crate) fn cut(&mut self, place: usize) {
        if let Some(line) = self.lines[place].take() {
            self.hub.disconnect(self.now, line);
            self.rigs[place].send(Input::Network(NetworkNews::Socket(Signal::Closed)));
        }
    }

    pub(crate) fn start(&mut self) {
        self.rigs.iter_mut().for_each(|rig| _ = rig.run(Command::Start));
        self.wait(100);
    }

    /// Lets time pass until the first app is back in the lobby.
    #[track_caller]
    pub(crate) fn finish(&mut self) {
        for _ in 0..4000 {
            self.wait(100);
            if self.rigs[0].app.view().page.is_some_and(|page| page.kind == PageKind::Lobby) {
                return self.wait(300);
            }
        }
        panic!("the game never ended");
    }

    /// A line for each person in one app's lobby.
    pub(crate) fn roster(&self, place: usize) -> Vec<String> {
        let rows = self.rigs[place].page().body.into_iter().flat_map(|block| match block {
            Block::Roster(rows) => rows,
            _ => Vec::new(),
        });
        let words = rows.map(|row| [row.name, row.result, row.status]);
        words
            .map(|words| Vec::from_iter(words.into_iter().filter(|it| !it.is_empty())).join(" | "))
            .collect()
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        self.exchange();
        for _ in 0..ms / 20 {
            self.now += Duration::from_millis(20);
            self.rigs.iter_mut().for_each(|rig| _ = rig.wait(20));
            self.exchange();
        }
    }

    fn exchange(&mut self) {
        for place in 0..self.rigs.len() {
            for effect in self.rigs[place].app.take_effects() {
                if let Effect::Network(call) = effect {
                    self.carry_out(place, call);
                }
            }
        }
        self.hub.tick(self.now);
        for dispatch in self.hub.take_dispatches() {
            let (line, signal) = match dispatch {
                Dispatch::Send(line, text) => (line, Signal::Message(text)),
                Dispatch::Close(line) => (line, Signal::Closed),
            };
            if let Some(place) = self.lines.iter().position(|&its| its == Some(line)) {
                self.rigs[place].send(Input::Network(NetworkNews::Socket(signal)));
            }
        }
    }

    fn carry_out(&mut self, place: usize, call: NetworkCall) {
        let (line, now) = (&mut self.lines[place], self.now);
        let mut answer = |news| _ = self.rigs[place].send(Input::Network(news));
        match &call {
            NetworkCall::Send(text) => {
                return line.iter().for_each(|&line| self.hub.receive(now, line, text));
            }
            NetworkCall::Listen => {
                let [own, public] =
                    ["127.0.0.1:8642", SERVER].map(|it| Address::parse(it).expect("an address"));
                let (bound, public) = ("0.0.0.0:8642".into(), vec![public]);
                answer(NetworkNews::Listening(Ok(Listener { bound, own, public, has_site: true })));
            }
            NetworkCall::Dial(address) => {
                let is_there = address.authority.ends_with(":8642");
                *line =
                    is_there.then(|| self.hub.connect(now, Ipv4Addr::LOCALHOST.into())).flatten();
                answer(NetworkNews::Socket(line.map_or(Signal::Closed, |_| Signal::Opened)));
            }
            NetworkCall::HangUp => {
                line.take().into_iter().for_each(|line| self.hub.disconnect(now, line))
            }
            NetworkCall::StopListening => self.hub.close(),
            NetworkCall::Visit(_) => {}
        }
        self.calls.push((place, call));
    }
}
