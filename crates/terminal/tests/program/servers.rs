//! `http://` bots: servers on loopback that follow Battlesnake's API, and servers that don't.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::home::{Home, Ran};

const DETAILS: &str = r##"{"apiversion": "1", "color": "#123456"}"##;

#[derive(Clone, Debug)]
struct Call {
    /// Such as `POST /move`.
    line: String,
    headers: String,
    body: Value,
}

/// A server that notes every call.
struct Server {
    address: String,
    calls: Arc<Mutex<Vec<Call>>>,
}

impl Server {
    /// `answer` writes whatever it likes to the connection.
    fn new(answer: impl Fn(&Call, &mut TcpStream) + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").expect("a port on loopback");
        let address = format!("http://{}", listener.local_addr().expect("an address"));
        let server = Self { address, calls: Arc::default() };
        let (calls, answer) = (server.calls.clone(), Arc::new(answer));
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let Some(call) = read_call(&stream) else { continue };
                calls.lock().expect("no panic").push(call.clone());
                let answer = answer.clone();
                thread::spawn(move || answer(&call, &mut stream));
            }
        });
        server
    }

    /// A server that is in order, but for what `on_move` may do.
    fn moving(on_move: impl Fn(&Value, &mut TcpStream) + Send + Sync + 'static) -> Self {
        Self::new(move |call, stream| match &call.line {
            line if line.contains("/move") => on_move(&call.body, stream),
            _ => reply(stream, 200, DETAILS),
        })
    }

    /// It goes round a square of four cells, which fits from any start, until it starves.
    fn circling() -> Self {
        Self::moving(|request, stream| {
            let way = ["up", "right", "down", "left"][turn(request) % 4];
            reply(stream, 200, &json!({"move": way, "shout": format!("{way}!")}).to_string());
        })
    }

    fn calls(&self) -> Vec<Call> {
        self.calls.lock().expect("no panic").clone()
    }

    fn lines(&self) -> Vec<String> {
        self.calls().into_iter().map(|call| call.line).collect()
    }

    /// Plays one game, with this server as the first bot.
    fn play(&self, flags: &str) -> Ran {
        Home::new().run(&self.arguments(flags), "")
    }

    fn arguments(&self, flags: &str) -> String {
        format!("match --json --seed 1 --games 1 --bot one={} {flags}", self.address)
    }
}

fn read_call(stream: &TcpStream) -> Option<Call> {
    let mut reader = BufReader::new(stream);
    let mut lines = (&mut reader).lines().map_while(Result::ok);
    let line = lines.next()?.strip_suffix(" HTTP/1.1")?.to_owned();
    let headers = Vec::from_iter(lines.take_while(|it| !it.is_empty())).join("\n").to_lowercase();
    let length = headers.lines().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body).ok()?;
    Some(Call { line, headers, body: serde_json::from_slice(&body).unwrap_or_default() })
}

fn reply(stream: &mut TcpStream, status: u16, body: &str) {
    let _ = write!(stream, "HTTP/1.1 {status} X\r\nContent-Length: {}\r\n\r\n{body}", body.len());
}

/// Writes for as long as the game listens.
fn go_on(stream: &mut TcpStream, text: &str, pause_ms: u64) {
    let _ = stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n");
    while stream.write_all(text.as_bytes()).is_ok() {
        thread::sleep(Duration::from_millis(pause_ms));
    }
}

fn turn(request: &Value) -> usize {
    request["turn"].as_u64().expect("a turn") as usize
}

fn head(call: &Call) -> [i64; 2] {
    ["x", "y"].map(|axis| call.body["you"]["head"][axis].as_i64().expect("a coordinate"))
}

/// How the head moved from each `/move` to the call after it.
fn strides(server: &Server) -> Vec<[i64; 2]> {
    let heads: Vec<_> = server.calls()[2..].iter().map(head).collect();
    heads.windows(2).map(|pair| [0, 1].map(|axis| pair[1][axis] - pair[0][axis])).collect()
}

fn faults(ran: &Ran) -> Value {
    ran.json()["bots"][0]["faults"].clone()
}

#[test]
fn a_server_is_greeted_and_told_of_each_game_under_its_own_path() {
    let mut server = Server::circling();
    server.address += "/snakes/mine/?key=1";
    let arguments = server.arguments("--max-steps 2").replace("--games 1", "--games 2");
    assert_eq!(faults(&Home::new().run(&arguments, "")), 0);
    let game = ["start", "move", "move", "end"].map(|it| format!("POST /snakes/mine/{it}?key=1"));
    assert_eq!(
        server.lines(),
        [&["GET /snakes/mine/?key=1".to_owned()][..], &game, &game].concat()
    );

    let posts = &server.calls()[1..];
    assert!(posts.iter().all(|call| call.headers.contains("content-type: application/json")));
    assert_eq!(Vec::from_iter(posts.iter().map(|call| turn(&call.body))), [0, 0, 1, 2, 0, 0, 1, 2]);
    let id = |place: usize| &posts[place].body["game"]["id"];
    assert!(id(0) == id(3) && id(3) != id(4) && id(4) == id(7));
}

#[test]
fn a_request_is_the_game_that_sim_shows_with_its_rows_counted_from_the_bottom() {
    let server = Server::circling();
    server.play("--max-steps 4 --move-ms 4321 --foods 3");
    let state = Home::new().run("sim --rules battlesnake --seed 1 --foods 3", "").json();
    let point = |cell: &Value| json!({"x": cell[0], "y": 10 - cell[1].as_i64().unwrap()});
    let start = point(&state["snakes"][0]["body"][0]);
    let you = json!({
        "id": "snake-0", "name": "one", "health": 100, "length": 3,
        "head": start, "body": [start, start, start], "latency": "0", "shout": "", "squad": "",
        "customizations": {"color": "#123456", "head": "default", "tail": "default"},
    });
    let food = Value::from_iter(state["food"].as_array().unwrap().iter().map(point));
    let board = json!({"width": 11, "height": 11, "food": food, "hazards": [], "snakes": [you]});

    let request = &server.calls()[1].body;
    assert_eq!((&request["you"], &request["board"]), (&you, &board));
    let (game, settings) = (&request["game"], &request["game"]["ruleset"]["settings"]);
    assert_eq!(json!([game["timeout"], game["map"]]), json!([4321, "standard"]));
    assert_eq!([&settings["minimumFood"], &settings["foodSpawnChance"]], [3, 15]);
    assert_eq!(strides(&server), [[0, 1], [1, 0], [0, -1], [-1, 0]]);
}

#[test]
fn the_ruleset_is_named_after_the_game() {
    for (flags, name) in [("", "solo"), ("--rivals 1", "standard"), ("--twist wrap", "wrapped")] {
        let server = Server::circling();
        server.play(&format!("--max-steps 1 {flags}"));
        assert_eq!(server.calls()[1].body["game"]["ruleset"]["name"], name);
    }
}

#[test]
fn servers_see_one_board_hear_each_others_shouts_and_are_told_who_is_left() {
    let (home, one) = (Home::new(), Server::circling());
    let other = Server::moving(|request, stream| {
        let way = ["right", "left"][turn(request) % 2];
        reply(stream, 200, &json!({"move": way, "shout": "蛇".repeat(300)}).to_string());
    });
    let ran =
        home.run(&one.arguments(&format!("--bot {} --seed 2 --record games", other.address)), "");
    assert_eq!([&ran.json()["bots"][0]["won"], &ran.json()["bots"][1]["lost"]], [1, 1]);

    let (mine, theirs) = (one.calls(), other.calls());
    assert_eq!(other.lines(), ["GET /", "POST /start", "POST /move", "POST /move", "POST /end"]);
    assert!(mine.iter().zip(&theirs).all(|(a, b)| a.body["board"] == b.body["board"]));
    assert_eq!(mine[1].body["board"]["snakes"][1]["customizations"]["color"], "#123456");
    let snakes = &mine[3].body["board"]["snakes"];
    assert_eq!([&snakes[0]["shout"], &snakes[1]["shout"]], ["up!", &"蛇".repeat(256)]);
    let end = &theirs[4].body;
    assert_eq!(end["board"]["snakes"], json!([mine[4].body["you"]]));
    assert_eq!(end["you"]["id"], "snake-1");

    let replay = std::fs::read_dir(home.path("games")).unwrap().next().unwrap().unwrap().path();
    assert!(std::fs::read_to_string(replay).unwrap().contains("right!"));
}

#[test]
fn a_bad_answer_goes_up_at_first_and_later_repeats_the_last_move() {
    type Misdeed = fn(&mut TcpStream);
    let misdeeds: [(Misdeed, &str); 12] = [
        (|it| reply(it, 500, "KeyError: 'snake'"), "status 500 and \"KeyError: 'snake'\""),
        (|it| reply(it, 201, r#"{"move": "left"}"#), "status 201"),
        (|it| reply(it, 200, r#"{"move": "LEFT"}"#), r#""LEFT"}", which isn't a move"#),
        (|it| reply(it, 200, r#"{"move": "left", "shout": 7}"#), "isn't a move"),
        (|it| reply(it, 200, "\x1b[2Jleft"), "answered \"?[2Jleft\""),
        (|it| reply(it, 200, ""), "isn't a move"),
        (|it| go_on(it, &"[".repeat(10_000), 0), "isn't a move"),
        (|it| go_on(it, " ", 20), "didn't answer POST /move within 400 ms"),
        (|it| _ = it.read(&mut [0]), "didn't answer POST /move within 400 ms"),
        (|_| {}, "closed the connection"),
        (|it| _ = it.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{"), "closed the"),
        (|it| _ = it.write_all(b"left\r\n\r\n"), "isn't HTTP"),
    ];
    for (misdeed, message) in misdeeds {
        let server = Server::moving(move |request, stream| match turn(request) {
            1 => reply(stream, 200, r#"{"move": "right", "shout": null, "more": 1}"#),
            _ => misdeed(stream),
        });
        let ran = server.play("--max-steps 3 --move-ms 400 --twist wrap");
        assert!(faults(&ran) == 2 && ran.err.contains(message), "{message}: {}", ran.err);
        let wrapped = strides(&server).into_iter().map(|it| it.map(|by| by.rem_euclid(11)));
        assert_eq!(Vec::from_iter(wrapped), [[0, 1], [1, 0], [1, 0]], "{message}");
        let latency = &server.calls()[3].body["you"]["latency"];
        assert_eq!(latency == "400", message.contains("400 ms"), "{message}: {latency}");
    }
}

#[test]
fn the_answers_to_start_and_end_are_ignored_and_the_one_to_the_greeting_is_not() {
    let server = |details: &'static str| {
        Server::new(move |call, stream| match call.line.as_str() {
            "GET /" => reply(stream, 200, details),
            "POST /move" => reply(stream, 200, r#"{"move": "up"}"#),
            "POST /start" => reply(stream, 500, ""),
            _ => _ = stream.read(&mut [0]),
        })
    };
    assert_eq!(faults(&server(DETAILS).play("--max-steps 1")), 0);
    let ran = server("<h1>Hello</h1>").play("--max-steps 1");
    assert!(faults(&ran) == 1 && ran.err.contains("<h1>Hello</h1>"), "{}", ran.err);
    assert!(ran.err.contains("apiversion"), "{}", ran.err);
}

#[test]
fn only_the_given_address_is_called_whatever_a_redirect_or_a_proxy_setting_says() {
    let bystander = Server::circling();
    let redirect = format!("HTTP/1.1 302 Found\r\nLocation: {}/move\r\n\r\n", bystander.address);
    let server = Server::moving(move |_, stream| _ = stream.write_all(redirect.as_bytes()));
    let home = Home::new();
    let mut command = home.command(&server.arguments("--max-steps 1"));
    command.envs(["http_proxy", "HTTP_PROXY", "ALL_PROXY"].map(|it| (it, &bystander.address)));
    let ran = Ran::of(command, "");
    assert!(faults(&ran) == 1 && ran.err.contains("status 302"), "{}", ran.err);
    assert!(bystander.calls().is_empty());
}

#[test]
fn a_server_that_is_down_loses_and_the_message_says_to_start_it() {
    // The near end of a connection holds a port on which nothing listens.
    let server = Server::circling();
    let holder = TcpStream::connect(&server.address["http://".len()..]).unwrap();
    let place = holder.local_addr().unwrap();
    let ran =
        Home::new().run(&format!("match --json --games 2 --bot http://me:secret@{place}"), "");
    assert_eq!(ran.json()["bots"][0]["lost"], 2);
    assert_eq!(ran.err.matches(&format!("No server answers at {place}")).count(), 1, "{}", ran.err);
    assert!(!(ran.out + &ran.err).contains("secret"));
}

#[test]
fn what_the_api_cannot_express_is_refused_before_any_call() {
    let server = Server::circling();
    for (flags, reason) in [
        ("--rules tanchi", "can't be told of other rules"),
        ("--level pillars", "walls or portals"),
        ("--twist poison", "their only twist"),
        ("--board 12x10", "square"),
        ("--size 1", "square"),
        ("--max-length 9", "no place for"),
        ("--mode step --difficulty advanced", "no walls"),
        ("--bot http://127.0.0.1:80000", "isn't an address"),
    ] {
        server.play(flags).assert_fails(2, reason);
    }
    assert!(server.calls().is_empty());
}
