//! How many rooms `tanchi serve` holds on one core, measured by real guests over loopback.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tanchi_room::{Address, Code, Guest, Kind, Order, Presence, Setup, Signal, Stance};
use tanchi_rules::{Direction, Mode, Rules};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, timeout_at};
use tokio_tungstenite::client_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};

use crate::Outcome;
use crate::process::{peak_memory_kib, quantile, total_processor_time};
use crate::terminal::build_tanchi;

const ROOMS: u32 = 200;
const GUESTS: u64 = 4;
const STEP_MS: u32 = 100;
/// The rooms open one after another in the first part, and are measured in the second.
const OPENING: Duration = Duration::from_secs(7);
const MEASURING: Duration = Duration::from_secs(60);
const MOST_LATE: Duration = Duration::from_millis(10);
const MOST_KIB: u64 = 100 * 1024;

pub(crate) fn report() -> Outcome {
    let mut server = Command::new("taskset");
    server.args(["--cpu-list", "0"]).arg(build_tanchi()?).args(["serve", "--bind", "127.0.0.1:0"]);
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let line = BufReader::new(server.stdout.take().ok_or("no output")?).lines().next();
    let address = Address::parse(&line.ok_or("no address")??).ok_or("a bad address")?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let started = Instant::now();
    let rooms = (0..ROOMS).map(|number| runtime.spawn(room(address.clone(), number, started)));
    let played = runtime.block_on(try_join_all(rooms));
    let (memory, time) = (peak_memory_kib(server.id()), total_processor_time(server.id()));
    server.kill().and_then(|()| server.wait())?;

    let delays = played?.into_iter().collect::<Outcome<Vec<_>>>()?.concat();
    let (memory, share) = (memory?, time?.div_duration_f64(OPENING + MEASURING));
    let [usual, slow, worst] = [0.5, 0.99, 0.9999].map(|share| quantile(delays.clone(), share));
    println!(
        "| rooms | steps heard | median | 99% | 99.99% | CPU | peak memory |\n|---|---|---|---|---|---|---|"
    );
    println!(
        "| {ROOMS} | {} | {usual:.1?} | {slow:.1?} | {worst:.1?} | {:.0}% | {:.1} MiB |",
        delays.len(),
        100.0 * share,
        memory as f64 / 1024.0
    );
    if slow < MOST_LATE && memory < MOST_KIB { Ok(()) } else { Err("over a limit".into()) }
}

/// How late each step reached each of the room's guests.
async fn room(address: Address, number: u32, started: Instant) -> Outcome<Vec<Duration>> {
    sleep(OPENING / 2 * number / ROOMS).await;
    let code = watch::Sender::new(None);
    let guests = (0..GUESTS).map(|key| guest(&address, (number, key), &code, started));
    Ok(try_join_all(guests).await?.concat())
}

async fn guest(
    address: &Address,
    (room, key): (u32, u64),
    code: &watch::Sender<Option<Code>>,
    started: Instant,
) -> Outcome<Vec<Duration>> {
    let known = code.subscribe().wait_for(|code| key == 0 || code.is_some()).await?.clone();
    let mut guest = Guest::new(known, key, "", true, started.elapsed());
    if key == 0 {
        let rules =
            Rules { constant_step_ms: Some(STEP_MS), rounds_to_win: 3, ..Rules::new(Mode::Steady) };
        let setup = Setup::new(Kind::Match, rules, Default::default(), 0, Default::default());
        guest.choose(setup.map_err(|unfit| format!("{unfit:?}"))?);
    }
    // One address may open only a few rooms, so each comes as if through a proxy.
    let request = ClientRequestBuilder::new(address.socket().parse()?);
    let request = request.with_header("X-Forwarded-For", format!("127.1.0.{room}"));
    let stream = TcpStream::connect(&address.authority).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) = client_async_with_config(request, stream, Some(config)).await?;
    guest.tick(started.elapsed());
    guest.hear(started.elapsed(), &Signal::Opened);
    let (mut stopwatch, mut steered) = (Stopwatch::default(), None);
    while started.elapsed() < OPENING + MEASURING {
        guest.tick(started.elapsed());
        play(&mut guest, &mut steered);
        for order in guest.take_orders() {
            match order {
                Order::Send(text) => socket.send(Message::text(text)).await?,
                Order::HangUp => return Err(format!("a guest is {:?}", guest.presence()).into()),
                Order::Dial => {}
            }
        }
        let wake = started + guest.next_wake().unwrap_or_default();
        if let Ok(message) = timeout_at(wake, socket.next()).await {
            let text = message.ok_or("the server hung up")??.into_text()?.to_string();
            stopwatch.note(&text, started.elapsed())?;
            guest.hear(started.elapsed(), &Signal::Message(text));
        }
        if guest.presence() == Presence::Present && code.borrow().is_none() {
            code.send_replace(guest.code().cloned());
        }
    }
    Ok(stopwatch.delays)
}

/// It is always ready, and makes for the food by a safe way.
fn play(guest: &mut Guest, steered: &mut Option<u64>) {
    let is_full = guest.lobby().members.len() as u64 == GUESTS;
    if is_full && !guest.is_playing() && guest.me().is_some_and(|me| me.stance != Stance::Ready) {
        guest.take_stance(Stance::Ready);
    }
    guest.take_events();
    let Some(outlook) = guest.replica().map(|replica| replica.outlook()) else { return };
    let (field, seat) = (outlook.field(), outlook.seat().unwrap_or(0));
    if steered.replace(field.steps()) != Some(field.steps()) {
        let next = |way| field.board().beside(field.snakes()[seat].head(), way);
        let distance = |&way: &Direction| Some(next(way)?.distance(*field.food().first()?));
        let safe = Direction::ALL.into_iter().filter(|&way| field.is_safe(seat, way));
        safe.min_by_key(distance).into_iter().for_each(|way| guest.steer(way));
    }
}

/// Compares when each step arrives with when the server said that it was due. The time that it
/// took to arrive counts as lateness too.
#[derive(Default)]
struct Stopwatch {
    /// The most that the server's clock can be ahead of ours, in milliseconds.
    ahead: Option<f64>,
    due: Option<f64>,
    delays: Vec<Duration>,
}

impl Stopwatch {
    fn note(&mut self, text: &str, now: Duration) -> Outcome {
        let report: Value = serde_json::from_str(text)?;
        let (pong, board) = (&report["Pong"], &report["Progress"]["boards"][0]);
        if let Some((arrived, sent)) = pong["arrived"].as_f64().zip(pong["sent"].as_f64()) {
            // Both were rounded down to a millisecond.
            self.ahead = Some(self.ahead.unwrap_or(f64::MAX).min(arrived + 1.0 - sent));
        }
        if let Some((due, ahead)) =
            self.due.zip(self.ahead).filter(|_| board["to"] != board["from"] && now > OPENING)
        {
            let late_ms = 1000.0 * now.as_secs_f64() + ahead - due;
            self.delays.push(Duration::from_secs_f64(late_ms.max(0.0) / 1000.0));
        }
        if board.is_object() {
            self.due = board["prospect"]["due"].as_f64();
        }
        Ok(())
    }
}
