//! Whole games, with whatever can go wrong on the way.

use tanchi_levels::{Decor, arenas};
use tanchi_pilot::Strength;
use tanchi_room::{Kind, Parting, Presence, Setup, limits};
use tanchi_rules::{Arena, Direction, Mode, Random, Rules, Twist, Twists};

use crate::world::{World, ms, rules, setup};

fn any_setup(random: &mut Random) -> Option<Setup> {
    let kind = random.pick(&[Kind::Match, Kind::Match, Kind::Race])?;
    let plain = match random.below(8) {
        0 => Rules::battlesnake(1),
        1 => Rules {
            arena: Arena::Level(arenas()[random.below(arenas().len())].level().layout),
            ..rules(9, 9, 90)
        },
        2 => Rules::new(random.pick(&Mode::ALL)?),
        _ => rules(
            10 + random.below(8) as u16,
            10 + random.below(6) as u16,
            60 + random.below(120) as u32,
        ),
    };
    let twists: Twists = (0..random.below(4)).filter_map(|_| random.pick(&Twist::ALL)).collect();
    let rules = Rules { twists, rounds_to_win: 1 + random.below(2) as u8, ..plain };
    Setup::new(kind, rules, Decor::NONE, random.below(3), Strength::Easy).ok()
}

/// Returns how many times a guest came back.
fn play(seed: u64) -> usize {
    let mut random = Random::new(seed);
    let setup =
        std::iter::repeat_with(|| any_setup(&mut random)).flatten().next().expect("a setup");
    let people = 2 + random.below(3);
    let mut world =
        World::with_room(seed, people, setup, (random.below(120) as u64, random.below(40) as u64));
    world.start();
    let end = world.now + ms(20_000);
    while !world.has_finished() {
        let place = random.below(people);
        match random.below(200) {
            0 => world.clients[place].cut_until = world.now + ms(random.below(9000) as u64),
            1 if world.clients[place].cut_until < world.now => world.reload(place),
            // Some games would never end: under `zen`, nobody crashes.
            _ if world.now > end => world.clients[place].guest.stop(),
            _ => world.clients[place].guest.steer(Direction::ALL[random.below(4)]),
        }
        world.wait(random.below(200) as u64);
    }
    assert_eq!(world.present().count(), people, "seed {seed}");
    world.assert_all_agree();
    let sent = || world.clients.iter().flat_map(|client| &client.sent);
    assert!(sent().all(|text| !text.contains("Resend")), "seed {seed} diverged");
    sent().filter(|text| text.contains("Hello")).count() - people
}

#[test]
fn a_thousand_games_with_delay_jitter_cuts_and_reloads_never_diverge() {
    let returns: usize = (0..1000).map(play).sum();
    println!("guests came back {returns} times");
    assert!(returns > 100);
}

#[test]
fn a_guest_who_has_diverged_notices_and_catches_up() {
    let mut world = World::with_room(3, 2, setup(Kind::Match, rules(40, 30, 100), 2), (20, 5));
    world.start();
    world.wait(2700);
    world.clients[1].garble =
        Some((r#""moves":[]"#, r#""moves":[[4,0,2],[5,0,2],[6,0,2],[7,0,2]]"#));
    world.until(|world| world.has_finished());
    assert_eq!(world.clients[1].sent.iter().filter(|text| text.contains("Resend")).count(), 1);
    world.assert_all_agree();
}

#[test]
fn a_guest_who_keeps_diverging_gives_up_and_says_so() {
    let mut world = World::with_room(3, 2, setup(Kind::Match, rules(40, 30, 100), 2), (20, 5));
    world.start();
    world.until(|world| {
        world.clients[1].garble = Some((r#""from":"#, r#""from":1"#));
        world.clients[1].guest.presence() != Presence::Present
    });
    assert_eq!(world.clients[1].guest.presence(), Presence::Gone(Parting::Diverged));
}

#[test]
fn forty_race_to_the_bell_and_a_late_comer_catches_up_with_every_board() {
    let endless = Rules { twists: Twists::from_iter([Twist::Zen]), ..rules(12, 10, 1000) };
    let mut world = World::with_room(4, limits::RACERS + 1, setup(Kind::Race, endless, 0), (10, 5));
    world.start();
    let began = world.now;
    let racers = world.clients.iter().filter(|client| client.replica().entrant().is_some());
    assert_eq!(racers.count(), limits::RACERS);
    world.wait(170_000);
    assert_eq!(world.arrive(world.code(), (10, 5)), Presence::Present);
    world.until(|world| world.has_finished());
    world.assert_all_agree();
    assert!((limits::RACE..limits::RACE + ms(3000)).contains(&(world.now - began)));
    let heard = world.clients.iter().flat_map(|client| &client.heard);
    assert!(heard.map(String::len).max() < Some(limits::REPORT_BYTES / 4));
}
