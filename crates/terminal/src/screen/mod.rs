//! The full-screen game: wait, hand the app what came, draw, and wait again.

mod charset;
mod decoder;
pub(crate) mod events;
mod mouse;
mod output;
mod translate;
mod tty;

use std::io::{self, IsTerminal};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use base64::Engine;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Position, Rect, Size};
use tanchi_app::{App, Command, Copied, Edit, Effect, Input, Language};
use tanchi_bots::{Lineup, LiveBots};
use tanchi_host::Failure;
use tanchi_net::{Hosting, Network};
use tanchi_speakers::Speakers;
use termina::escape::csi::{Csi, Cursor};

use self::charset::Charset;
use self::decoder::Decoder;
use self::events::{Event, Signal};
use self::mouse::Mouse;
use self::output::Output;
use self::translate::Press;
use self::tty::Tty;
use crate::commands::{stream_failure, warn};
use crate::draw::{self, Depth, Display, Targets};

/// For a terminal that doesn't know its own size, such as a serial line.
const USUAL_SIZE: Size = Size::new(80, 24);
/// A terminal can claim any size, and every cell costs memory.
const LARGEST_SIZE: Size = Size::new(1000, 400);
/// Windows sends no signal when its console is resized, so there the size is asked for this often.
const RESIZE_POLL: Duration = Duration::from_millis(250);

/// Whether there is a terminal to draw on.
pub(crate) fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Plays until the app quits, then gives the terminal back.
pub(crate) fn run(mut app: App, bots: Option<Lineup>, hosting: Hosting) -> Result<(), Failure> {
    let language = app.language();
    if !is_available() {
        return Err(Failure::BadCall(language.needs_terminal()));
    }
    let result = FullScreen::open(&mut app, bots, hosting).map(FullScreen::run);
    let unseen = app.take_unseen_warnings();
    let (warnings, result) = match result {
        Ok(Some(bots)) => (bots.close(unseen, app.language()), Ok(())),
        other => (unseen, other.map(drop)),
    };
    warnings.into_iter().for_each(warn);
    result.map_err(|error| stream_failure(error, language))
}

struct FullScreen<'a> {
    app: &'a mut App,
    started: Instant,
    tty: Tty,
    events: Receiver<Event>,
    decoder: Decoder,
    mouse: Mouse,
    output: Output,
    frame: Buffer,
    depth: Depth,
    size: Size,
    targets: Targets,
    has_room: bool,
    speakers: Speakers,
    bots: Option<LiveBots>,
    network: Network,
}

impl<'a> FullScreen<'a> {
    fn open(app: &'a mut App, bots: Option<Lineup>, hosting: Hosting) -> io::Result<Self> {
        let mut tty = Tty::open()?;
        // Signals are caught before the terminal changes, so none can leave it changed.
        let (news, events) = events::listen(true)?;
        // If the channel is full, the loop is about to go round anyway.
        let to_wake = news.clone();
        let network = Network::new(hosting, move || _ = to_wake.try_send(Event::Network));
        let keys = news.clone();
        let deliver = move |reply| _ = news.send(Event::Bots(reply));
        let bots = bots.map(|lineup| LiveBots::start(lineup, deliver)).transpose()?;
        tty.enter()?;
        events::read_input(keys, true)?;
        tty.send(charset::PROBE)?;
        let mut output = Output::default();
        // Until the terminal answers, take the careful guess where wide characters are likely.
        if tanchi_host::system_language() == Language::Chinese {
            output.charset = Charset::Unambiguous;
        }
        Ok(Self {
            app,
            started: Instant::now(),
            size: tty.size().unwrap_or(USUAL_SIZE),
            tty,
            events,
            decoder: Decoder::default(),
            mouse: Mouse::default(),
            output,
            frame: Buffer::default(),
            depth: Depth::detect(),
            targets: Targets::default(),
            has_room: true,
            speakers: Speakers::new(),
            bots,
            network,
        })
    }

    /// Returns the bots, to be ended once the terminal has been given back.
    fn run(mut self) -> Option<LiveBots> {
        // The only errors are the terminal's, and they mean that it has gone.
        if self.play().is_err() {
            self.send(Input::Close);
            self.take_effects();
        }
        self.bots
    }

    fn play(&mut self) -> io::Result<()> {
        loop {
            let effects = self.take_effects();
            if effects.contains(&Effect::Quit) {
                return Ok(());
            }
            // The picture goes first: nothing, not even a sound, may delay it.
            self.draw()?;
            effects.into_iter().try_for_each(|effect| self.carry_out(effect))?;

            // Everything that is waiting is taken before the next step, so no turn comes late.
            let mut next = self.wait();
            while let Some(event) = next {
                self.take(event)?;
                next = self.events.try_recv().ok().filter(|_| !self.is_step_overdue());
            }
            self.decoder.tick(self.now());
            self.take_decoded()?;
            self.network.take_news().into_iter().for_each(|news| self.send(Input::Network(news)));
            self.app.tick(self.now());
        }
    }

    /// Passes on at once what bots and rooms are waiting for, and returns the other effects.
    fn take_effects(&mut self) -> Vec<Effect> {
        let pass_on = |effect| {
            match effect {
                Effect::CallBots(call) => self.bots.iter().for_each(|bots| bots.call(call.clone())),
                Effect::Network(call) => self.network.carry_out(call),
                effect => return Some(effect),
            }
            None
        };
        self.app.take_effects().into_iter().filter_map(pass_on).collect()
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    /// A flood of input mustn't hold the clock back.
    fn is_step_overdue(&self) -> bool {
        self.app.next_wake().is_some_and(|wake| wake + Duration::from_millis(10) < self.now())
    }

    fn send(&mut self, input: Input) {
        self.app.handle(self.now(), input);
    }

    fn wait(&mut self) -> Option<Event> {
        let poll = cfg!(not(unix)).then(|| self.now() + RESIZE_POLL);
        let event =
            match [self.app.next_wake(), self.decoder.deadline(), poll].into_iter().flatten().min()
            {
                Some(wake) => self.events.recv_timeout(wake.saturating_sub(self.now())).ok(),
                None => Some(self.events.recv().unwrap_or(Event::Closed)),
            };
        if poll.is_some() {
            self.size = self.tty.size().unwrap_or_default();
        }
        event
    }

    fn take(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Bytes(bytes) if !self.output.charset.can_read(&bytes) => {}
            Event::Bytes(bytes) => {
                self.decoder.feed(&bytes, self.now());
                self.take_decoded()?;
            }
            Event::Bots(reply) => self.send(Input::Bots(reply)),
            Event::Network => {}
            Event::Closed => self.send(Input::Close),
            Event::Signal(Signal::Resized) => {
                self.size = self.tty.size().unwrap_or_default();
                self.output.forget();
            }
            Event::Signal(Signal::Suspend) => self.come_back_from(Tty::suspend)?,
            Event::Signal(Signal::Continued) => self.come_back_from(Tty::enter)?,
        }
        Ok(())
    }

    /// Pauses, and repaints once the terminal is ours again.
    fn come_back_from(&mut self, absence: fn(&mut Tty) -> io::Result<()>) -> io::Result<()> {
        self.send(Input::Interrupted);
        absence(&mut self.tty)?;
        self.size = self.tty.size().unwrap_or(self.size);
        self.output.forget();
        Ok(())
    }

    fn take_decoded(&mut self) -> io::Result<()> {
        while let Some(event) = self.decoder.pop() {
            match event {
                termina::Event::Key(key) => match translate::key(key) {
                    Some(Press::App(input)) => self.send(input),
                    Some(Press::Suspend) => self.come_back_from(Tty::suspend)?,
                    Some(Press::Repaint) => self.output.forget(),
                    None => {}
                },
                termina::Event::Mouse(mouse) => {
                    for input in self.mouse.follow(mouse, self.now(), &self.targets) {
                        let moves_canvas = matches!(
                            input,
                            Input::Viewport(_) | Input::Command(Command::Edit(Edit::Zoom { .. }))
                        );
                        self.send(input);
                        // The next notch of the wheel may be here already, and starts from this one.
                        if moves_canvas {
                            self.draw()?;
                        }
                    }
                }
                termina::Event::FocusIn => self.send(Input::Focus(true)),
                termina::Event::FocusOut => self.send(Input::Focus(false)),
                termina::Event::Csi(Csi::Cursor(Cursor::ActivePositionReport { col, .. })) => {
                    Charset::of_answer(col.get()).into_iter().for_each(|it| self.use_charset(it));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn use_charset(&mut self, charset: Charset) {
        if std::mem::replace(&mut self.output.charset, charset) != charset {
            self.output.forget();
        }
        // Such a terminal would garble the Chinese.
        self.tty.parting_words = (charset == Charset::Ascii).then(|| Language::English.not_utf8());
    }

    fn draw(&mut self) -> io::Result<()> {
        let size = Size::new(
            self.size.width.min(LARGEST_SIZE.width),
            self.size.height.min(LARGEST_SIZE.height),
        );
        self.frame.resize(Rect::from((Position::ORIGIN, size)));
        let display =
            Display { depth: self.depth, has_half_blocks: self.output.charset == Charset::Whole };
        let drawn = draw::draw(&self.app.view(), display, &mut self.frame);
        if std::mem::replace(&mut self.has_room, drawn.has_room) != drawn.has_room {
            self.send(Input::Room(drawn.has_room));
            return self.draw();
        }
        self.targets = drawn.targets;
        self.tty.send(&self.output.update(&mut self.frame, drawn.caret))
    }

    fn carry_out(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Sound(sound) => self.speakers.play(sound),
            Effect::Copy(text) => {
                let encoded = base64::engine::general_purpose::STANDARD.encode(&text);
                self.tty.send(&format!("\x1b]52;c;{encoded}\x07"))?;
                self.send(Input::Copied(Copied::Unconfirmed(text)));
                self.draw()?;
            }
            // These have been passed on already.
            Effect::CallBots(_) | Effect::Network(_) => {}
            // The app offers these only to front ends that can do them.
            Effect::CopyLink(_) | Effect::CopyWithLink { .. } | Effect::PickFile | Effect::Quit => {
            }
        }
        Ok(())
    }
}
