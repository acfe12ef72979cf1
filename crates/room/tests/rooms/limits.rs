//! The hub trusts no guest, and a guest trusts no hub.

use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use tanchi_room::{Code, Dispatch, Guest, Hub, Kind, Parting, Presence, Refusal, Signal, limits};
use tanchi_rules::Random;

use crate::world::{World, ms, rules, setup};

const NEAR: (u64, u64) = (2, 0);
const HERE: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

fn game_of_two() -> World {
    let mut world = World::with_room(1, 2, setup(Kind::Match, rules(60, 36, 100), 0), NEAR);
    world.start();
    world
}

fn hellos(world: &World, place: usize) -> usize {
    world.clients[place].sent.iter().filter(|text| text.contains("Hello")).count()
}

#[test]
fn guesses_are_slowed_and_a_right_one_is_no_quicker_but_members_still_get_back() {
    let mut world = game_of_two();
    let answers: Vec<_> = (0..21).map(|_| world.arrive(Code::parse("222222"), NEAR)).collect();
    let [wrong, slowed] = [Refusal::WrongCode, Refusal::TooManyGuesses]
        .map(|it| Presence::Gone(Parting::Refused(it)));
    assert_eq!(answers, [vec![wrong; 20], vec![slowed]].concat());
    assert_eq!(world.arrive(world.code(), NEAR), slowed);
    world.reload(1);
    world.wait(100);
    assert_eq!(world.clients[1].guest.presence(), Presence::Present);
    world.wait(3000);
    assert_eq!(world.arrive(world.code(), NEAR), Presence::Present);
}

#[test]
fn one_address_has_a_limited_number_of_rooms_and_connections() {
    let mut world = World::new(1);
    let answers: Vec<_> = (0..11).map(|_| world.arrive(None, NEAR)).collect();
    assert_eq!(
        answers[9..],
        [Presence::Present, Presence::Gone(Parting::Refused(Refusal::NoMoreRooms))]
    );
    let mut hub = Hub::new(1, || 0);
    assert_eq!((0..300).filter_map(|_| hub.connect(Duration::ZERO, HERE)).count(), 128);
    assert!(hub.connect(Duration::ZERO, Ipv4Addr::new(127, 0, 0, 2).into()).is_some());
    hub.tick(limits::GREETING);
    assert_eq!((hub.take_dispatches().len(), hub.next_wake()), (129, None));
}

#[test]
fn a_room_in_which_nothing_is_played_closes() {
    let mut world = World::with_room(1, 1, setup(Kind::Match, rules(20, 14, 100), 0), NEAR);
    world.wait(119 * 60_000);
    assert_eq!(world.clients[0].guest.presence(), Presence::Present);
    world.wait(2 * 60_000);
    assert_eq!(
        world.clients[0].guest.presence(),
        Presence::Gone(Parting::Refused(Refusal::Closed))
    );
}

#[test]
fn another_version_is_told_so_whatever_else_its_hello_holds() {
    for (version, host_is_newer) in [("[0,1]", true), ("[99,2]", false)] {
        let mut hub = Hub::new(1, || 0);
        let line = hub.connect(Duration::ZERO, HERE).expect("a place");
        hub.receive(
            Duration::ZERO,
            line,
            &format!(r#"{{"Hello":{{"version":{version},"new":[1]}}}}"#),
        );
        let refusal =
            format!(r#"{{"Refused":{{"OtherVersion":{{"host_is_newer":{host_is_newer}}}}}}}"#);
        assert_eq!(hub.take_dispatches(), [Dispatch::Send(line, refusal), Dispatch::Close(line)]);
    }
}

#[test]
fn nonsense_a_huge_message_or_a_flood_closes_only_that_connection() {
    let huge = format!(r#"{{"Rename":"{}"}}"#, "a".repeat(limits::REQUEST_BYTES));
    let ping = r#"{"Ping":{"sent":1,"is_attending":true}}"#;
    for (text, count) in [
        ("{", 1),
        (r#"{"Turn":{"game":1,"turn":{"number":1,"step":0,"way":4}}}"#, 1),
        (&huge, 1),
        (ping, 200),
    ] {
        let mut world = game_of_two();
        (0..count).for_each(|_| world.forge(1, text));
        world.wait(200);
        assert_eq!((hellos(&world, 0), hellos(&world, 1)), (1, 2), "{}", &text[..1]);
    }
}

#[test]
fn a_name_stays_text_and_a_guest_steers_only_its_own_snake() {
    let mut world = game_of_two();
    world.forge(1, &format!(r#"{{"Rename":"\u001b[2J\u202e{}"}}"#, "b".repeat(99)));
    world.forge(1, r#"{"Turn":{"game":1,"seat":0,"turn":{"number":1,"seat":0,"step":1,"way":0}}}"#);
    world
        .forge(1, r#"{"Turn":{"game":1,"turn":{"number":2,"step":18446744073709551615,"way":1}}}"#);
    world.wait(3500);
    assert_eq!(
        world.clients[0].guest.lobby().members[1].name.as_str(),
        format!("[2J{}", "b".repeat(21))
    );
    let turns = world.clients[0].replica().game(0).recording().turns;
    assert_eq!(turns.iter().map(|turns| turns.iter().count()).collect::<Vec<_>>(), [0, 1]);
}

fn guest_that_hears(reports: impl IntoIterator<Item = String>) -> Guest {
    let mut guest = Guest::new(None, 0, "", true, Duration::ZERO);
    guest.tick(Duration::ZERO);
    for (signal, now) in
        std::iter::once(Signal::Opened).chain(reports.into_iter().map(Signal::Message)).zip(0..)
    {
        guest.hear(ms(now / 4), &signal);
        guest.steer(tanchi_rules::Direction::ALL[now as usize % 4]);
        guest.tick(ms(now / 4));
        _ = (guest.next_wake(), guest.round_starts(), guest.replica().map(|it| it.standings()));
    }
    guest
}

#[test]
fn a_guest_leaves_a_host_that_floods_it_or_makes_no_sense() {
    let heard = game_of_two().clients.swap_remove(1).heard;
    let began = heard.iter().find(|text| text.contains("Began")).expect("a game").clone();
    let far =
        r#"{"Progress":{"taken":0,"boards":[{"board":0,"from":0,"to":999999999,"moves":[]}]}}"#;
    let huge = began.replace(r#""width":60,"height":36"#, r#""width":256,"height":256"#);
    let still = r#"{"board":0,"from":0,"to":0,"moves":[]}"#;
    let twice = format!(r#"{{"Progress":{{"taken":0,"boards":[{still},{still}]}}}}"#);
    let games =
        (2..30).map(|it| began.replace(r#""number":1"#, &format!(r#""number":{it}"#))).collect();
    assert_eq!(guest_that_hears(heard.clone()).presence(), Presence::Present);
    for extra in [
        games,
        vec![twice],
        vec![began; 300],
        vec![far.into()],
        vec![huge],
        vec![r#"{"Finished":[]}"#.into()],
    ] {
        let guest = guest_that_hears([heard.clone(), extra].concat());
        assert_eq!(guest.presence(), Presence::Gone(Parting::Nonsense));
    }
}

/// `fuzz/` has the long run. This one changes the numbers of a real game's messages.
#[test]
fn no_number_in_a_message_makes_either_end_panic() {
    const NUMBERS: [&str; 8] =
        ["0", "1", "5", "7", "255", "4294967295", "9223372036854775808", "18446744073709551615"];
    let mut world = World::with_room(5, 2, setup(Kind::Match, rules(12, 10, 100), 2), NEAR);
    world.start();
    world.clients[0].guest.steer(tanchi_rules::Direction::Down);
    world.until(|world| world.has_finished());
    let (sent, heard) = (&world.clients[0].sent, &world.clients[0].heard);
    let (mut random, mut refusals) = (Random::new(5), 0);
    let mut change = |texts: &[String]| {
        let mut texts = texts.to_vec();
        let place = random.below(texts.len());
        let text = &mut texts[place];
        let digits: Vec<usize> =
            text.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
        random
            .pick(&digits)
            .into_iter()
            .for_each(|at| text.replace_range(at..=at, NUMBERS[random.below(8)]));
        texts
    };
    for _ in 0..1500 {
        refusals += usize::from(guest_that_hears(change(heard)).presence() != Presence::Present);
        let mut hub = Hub::new(1, || 0);
        let line = hub.connect(Duration::ZERO, HERE).expect("a place");
        for (text, now) in change(sent).iter().zip((0..).step_by(200)) {
            hub.receive(ms(now), line, text);
            hub.tick(ms(now));
        }
    }
    assert!((1..1500).contains(&refusals));
}
