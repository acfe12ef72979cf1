//! What each format means, and how a bad file is refused.

use tanchi_levels::{Cause, Decor, Level, LevelError, MAX_BYTES, Scenery};
use tanchi_rules::Direction::{Down, Left, Right, Up};
use tanchi_rules::{Cell, Direction, Game, Goal, Mode, Rules, Size, Start, Twist, Twists};

const NIBBLES: &str = include_str!("fixtures/sample.gnl");
const NSNAKE: &str = include_str!("fixtures/sample.nsnake");
const ROOM: &str = "########\n#......#\n#.XXH..#\n#......#\n#......#\n########\n";

fn parse(file_name: &str, text: &str) -> Result<Level, LevelError> {
    Level::parse(file_name, text.as_bytes())
}

fn start(heading: Direction, body: &[(u16, u16)]) -> Start {
    Start { body: body.iter().map(|&(x, y)| Cell::new(x, y)).collect(), heading }
}

/// Where the portal on that cell leads: `None` for no portal, `Some(None)` for anywhere.
fn exit(level: &Level, x: u16, y: u16) -> Option<Option<(u16, u16)>> {
    let portal = level.layout.portals.iter().find(|portal| portal.cell == Cell::new(x, y))?;
    Some(portal.exit.map(|exit| (exit.x, exit.y)))
}

fn refusal(file_name: &str, text: &str) -> Option<(usize, usize, Cause)> {
    parse(file_name, text).err().map(|error| (error.line, error.column, error.cause))
}

#[test]
fn version_1_keeps_its_meaning() {
    let level = parse("v1.level", include_str!("fixtures/version-1.level")).unwrap();
    let layout = &level.layout;
    assert_eq!((&*layout.name, layout.size), ("Café 贪吃蛇", Size::new(14, 12)));
    assert_eq!(level.author.as_deref(), Some("The Tanchi project"));
    assert_eq!(
        (level.mode, level.goal, level.step_ms),
        (Some(Mode::Arcade), Some(Goal::Eat(12)), Some(150))
    );
    assert!(level.twists.iter().eq([Twist::Feast, Twist::Bricks]));
    assert_eq!((layout.walls.len(), level.portal_count()), (42, 6));
    assert_eq!(layout.first_food, [Cell::new(8, 1)]);
    let starts = [
        start(Left, &[(11, 8), (12, 8), (12, 7), (12, 6)]),
        start(Right, &[(4, 1), (3, 1), (2, 1)]),
        start(Up, &[(5, 8), (5, 9), (5, 10)]),
    ];
    assert_eq!(layout.starts, starts);
    assert_eq!([exit(&level, 2, 3), exit(&level, 2, 6)], [Some(Some((2, 6))), Some(Some((2, 3)))]);
    assert_eq!(exit(&level, 6, 3), Some(Some((10, 5))));
    assert_eq!([exit(&level, 11, 3), exit(&level, 3, 5)], [Some(Some((1, 8))), Some(None)]);
}

#[test]
fn version_2_adds_a_look_and_nothing_else() {
    let text = include_str!("fixtures/version-2.level");
    let level = parse("a", text).unwrap();
    let pond = [(5, 3), (6, 3), (5, 4), (6, 4)].map(|(x, y)| Cell::new(x, y));
    assert_eq!(level.decor, Decor { scenery: Some(Scenery::Temple), second_material: pond.into() });
    assert_eq!(level.to_text(), text);

    let plain = text.replace("version = 2", "version = 1").replace("scenery = temple\n", "");
    let plain = plain.replace('~', "#");
    assert_eq!(parse("a", &plain).unwrap().layout, level.layout);
    assert_eq!(Level { decor: Decor::NONE, ..level }.to_text(), plain);
}

#[test]
fn nsnake_skips_comments_and_blank_rows_and_bends_the_body() {
    let level = parse("a.nsnake", NSNAKE).unwrap();
    let layout = &level.layout;
    assert_eq!(
        (&*layout.name, layout.size, layout.walls.len()),
        ("Two rooms", Size::new(12, 6), 35)
    );
    assert_eq!(layout.starts, [start(Right, &[(1, 2), (1, 1), (2, 1)])]);

    let without_start = parse("a.nsnake", &NSNAKE.replace('@', " ")).unwrap();
    assert_eq!(without_start.layout.starts[0].body[0], Cell::new(1, 1));
}

#[test]
fn nibbles_has_three_kinds_of_portal() {
    let level = parse("a.gnl", NIBBLES).unwrap();
    assert_eq!((level.layout.portals.len(), level.portal_count()), (16, 4));
    assert_eq!(
        [exit(&level, 2, 3), exit(&level, 13, 8)],
        [Some(Some((12, 7))), Some(Some((3, 4)))]
    );
    assert_eq!([exit(&level, 7, 5), exit(&level, 13, 6)], [Some(Some((13, 6))), None]);
    assert_eq!(exit(&level, 2, 7), Some(None));
    let starts = level.layout.starts.iter().map(|start| (start.heading, start.body.len()));
    assert_eq!(starts.collect::<Vec<_>>(), [(Right, 5), (Down, 5), (Up, 5), (Left, 5)]);
}

#[test]
fn a_nibbles_arrow_is_the_tail() {
    let starts = parse("a.gnl", NIBBLES).unwrap().layout.starts.clone();
    assert_eq!(starts[1], start(Down, &[(11, 6), (11, 5), (11, 4), (11, 3), (11, 2)]));
    assert_eq!(starts[3], start(Left, &[(3, 9), (4, 9), (5, 9), (6, 9), (7, 9)]));
    // This one has a wall three cells ahead.
    assert_eq!(starts[2].body[..2], [Cell::new(1, 8), Cell::new(1, 9)]);
}

#[test]
fn the_outer_ring_of_an_nsnake_board_is_wall_whatever_is_drawn_there() {
    let boxed = "start\n+------+\n|      |\n|   @  |\n| #    |\n|      |\n+------+\nend\n";
    let walled = boxed.replace(['+', '-', '|'], "#");
    assert_eq!(parse("a.nsnake", boxed), parse("a.nsnake", &walled));
    assert_eq!(parse("a.nsnake", boxed).unwrap().layout.walls.len(), 25);
    let on_the_ring = boxed.replace("|   @", "@    ");
    assert_eq!(refusal("a.nsnake", &on_the_ring), Some((4, 1, Cause::StartOnBorder)));
}

#[test]
fn floor_with_no_way_back_is_found() {
    let rooms = "##########\n#.....#..#\n#XXH.1#..#\n#.....#..#\n#.....#.2#\n##########\n";
    let stranded = |header: &str, rooms: &str| {
        parse("a", &format!("{header}\n{rooms}")).unwrap().floor_of_no_return()
    };
    let far_room = stranded("portal 1 = 8,3", &rooms.replace('2', "."));
    assert_eq!((far_room.len(), far_room[0]), (8, Cell::new(7, 1)));
    assert_eq!(stranded("portal 1 = 8,3\nportal 2 = 2,2", rooms), []);
    assert_eq!(stranded("portal 1 = 8,3\nportal 2 = random", rooms), []);
    assert_eq!(stranded("portal 1 = 8,3\nportal 2 = 8,2", rooms).len(), 7);
}

#[test]
fn old_nibbles_letters_mean_the_same() {
    let old = |glyph| {
        let mut letters = ".┃━┗┛┏┓┻┣┫┳╋▲◀▼▶".chars().zip('a'..='p');
        letters.find(|&(new, _)| new == glyph).map_or(glyph, |(_, letter)| letter)
    };
    let level = parse("a.gnl", &NIBBLES.chars().map(old).collect::<String>()).unwrap();
    assert_eq!(level, parse("a.gnl", NIBBLES).unwrap());
}

#[test]
fn the_format_is_found_whatever_the_file_is_called() {
    for (text, proper) in [(NIBBLES, "a.gnl"), (NSNAKE, "a.nsnake"), (ROOM, "a.level")] {
        let notepad = format!("C:\\Levels\\{proper}.TXT");
        for name in ["a", "some/where/a.txt", &notepad] {
            assert_eq!(parse(name, text).unwrap(), parse(proper, text).unwrap(), "{name}");
        }
    }
}

#[test]
fn a_lone_head_faces_the_room_and_a_cornered_one_crawls_out() {
    let starts = |row: &str| {
        let level = parse("a", &ROOM.replace("#.XXH..#", row)).unwrap();
        level.layout.starts.clone()
    };
    assert_eq!(starts("#..H...#"), [start(Right, &[(3, 2), (2, 2), (1, 2)])]);
    assert_eq!(starts("#.....H#"), [start(Left, &[(6, 2), (6, 3), (6, 4)])]);

    let burrow = parse("a", &ROOM.replace("......#\n#.XXH..#\n#...", "###...#\n#>.....#\n####"));
    assert_eq!(burrow.unwrap().layout.starts, [start(Right, &[(3, 2), (2, 2), (1, 2)])]);
}

#[test]
fn names_are_cleaned_and_imported_ones_are_cut() {
    let named = |file_name: &str, text: &str| parse(file_name, text).unwrap().layout.name.clone();
    assert_eq!(named("a", &format!("name = \u{1b}[2Ja\u{202e}b; c\n{ROOM}")), "[2Jab; c");
    assert_eq!(named(&format!("{}.level", "蛇".repeat(13)), ROOM), "蛇".repeat(12));
    assert_eq!(named("a.nsnake", &NSNAKE.replace("Two rooms", &"w".repeat(30))), "w".repeat(24));
}

#[test]
fn a_level_overrides_the_rules_that_it_names() {
    let twists = [Twist::Bonus].into_iter().collect();
    let base =
        Rules { first_stage: 4, constant_step_ms: Some(90), twists, ..Rules::new(Mode::Arcade) };
    let silent = parse("a", ROOM).unwrap().rules(base.clone());
    assert_eq!(Rules { arena: base.arena.clone(), ..silent }, base);

    let level = parse("a", &format!("mode = step\ntwists = zen\ngoal = 3\n{ROOM}")).unwrap();
    let rules = level.rules(base.clone());
    assert_eq!((rules.mode, rules.goal), (Mode::Step, Some(Goal::Eat(3))));
    assert!(rules.twists.iter().eq([Twist::Bonus, Twist::Zen]));
    assert!(Game::new(rules, 0).is_ok(), "the stage and the speed have no place in this mode");
    assert!(!level.rules(Rules { rivals: 1, ..base }).twists.has(Twist::Zen));
}

#[test]
fn bad_settings_are_refused_with_place_and_cause() {
    let bad_value = |key, value: &str| Cause::BadValue { key, value: value.into() };
    let cases = [
        ("lives = 3\nversion = 3", (2, 11, Cause::NewerVersion(3))),
        ("version = one", (1, 11, bad_value("version", "one"))),
        ("  gaol = 3", (1, 3, Cause::UnknownKey("gaol".into()))),
        ("goal = 3\ngoal = 4", (2, 1, Cause::RepeatedKey("goal".into()))),
        ("goal = 0", (1, 8, Cause::BadGoal("0".into()))),
        ("speed = 19", (1, 9, Cause::BadSpeed("19".into()))),
        ("speed = 2001", (1, 9, Cause::BadSpeed("2001".into()))),
        ("speed = 100\nmode = step", (2, 1, Cause::SpeedWithoutClock)),
        ("mode=fast", (1, 6, Cause::UnknownMode("fast".into()))),
        ("scenery = moon", (1, 11, Cause::UnknownScenery("moon".into()))),
        ("twists = zen, fog", (1, 10, Cause::UnknownTwist("fog".into()))),
        ("name = 一二三四五六七八九十一二三", (1, 8, Cause::NameTooLong)),
        ("snake = 5", (1, 9, bad_value("snake", "5"))),
        ("snake = 2,2", (1, 9, Cause::SnakeMismatch)),
        ("snake = 5,3 lu", (1, 9, Cause::SnakeMismatch)),
        ("portal 1 = 0,0", (1, 12, bad_value("portal", "0,0"))),
        ("portal 1 = 2,2", (1, 12, Cause::MisplacedPortal('1'))),
    ];
    for (header, expected) in cases {
        assert_eq!(refusal("a", &format!("{header}\n{ROOM}")), Some(expected), "{header}");
    }
}

#[test]
fn bad_boards_are_refused_with_place_and_cause() {
    let cases = [
        ("#.XXH.?#", (3, 7, Cause::UnknownCharacter('?'))),
        ("#H.....# now go", (3, 10, Cause::UnknownCharacter('n'))),
        ("########\n#>>#####\n########", (4, 3, Cause::NoRoom)),
        ("#.XX...#", (1, 1, Cause::NoStart)),
        ("HHHHHHH#", (3, 7, Cause::TooManyStarts)),
        ("#.XXH.X#", (3, 7, Cause::LooseBody)),
        ("#1XXH..#", (3, 2, Cause::UnpairedPortal('1'))),
        ("#11.H.1#", (3, 2, Cause::UnpairedPortal('1'))),
        ("#.XXH..#\n", (4, 1, Cause::AmbiguousBlankRow)),
        ("#.XXH\t...#", (3, 6, Cause::AmbiguousTab)),
        ("#.XXH..#\n########\n#$.....#", (5, 2, Cause::UnreachableFood)),
        ("########\n#XXH####\n########", (4, 4, Cause::NoRoom)),
        (&"H".repeat(257), (1, 1, Cause::BoardSize { width: 257, height: 6 })),
    ];
    for (row, expected) in cases {
        assert_eq!(refusal("a", &ROOM.replace("#.XXH..#", row)), Some(expected), "{row}");
    }
}

#[test]
fn bad_files_are_refused_with_place_and_cause() {
    let cases = [
        ("a", String::new(), (1, 1, Cause::NoBoard)),
        ("a", "#H.#".into(), (1, 1, Cause::BoardSize { width: 4, height: 1 })),
        ("a", format!("My level\n\n{ROOM}"), (1, 1, Cause::UnknownCharacter('M'))),
        ("a", "PNG\0\0\0\0IHDR".into(), (1, 1, Cause::NotText)),
        ("a.tanchi", r#"{"version":1}"#.into(), (1, 1, Cause::Json)),
        ("a", ROOM.to_owned() + &" ".repeat(MAX_BYTES), (1, 1, Cause::TooLarge)),
        ("a.nsnake", NSNAKE.replace("end", ""), (7, 1, Cause::NoEnd)),
        ("a.gnl", NIBBLES.replace('s', "."), (7, 9, Cause::UnpairedPortal('S'))),
        ("a.gnl", NIBBLES.replace('┣', "T"), (7, 1, Cause::MisplacedPortal('T'))),
        ("a.gnl", NIBBLES.replace('+', "#"), (5, 12, Cause::UnknownCharacter('#'))),
    ];
    for (file_name, text, expected) in cases {
        assert_eq!(refusal(file_name, &text), Some(expected));
    }
}

#[test]
fn a_twist_that_the_first_release_lacks_makes_a_level_version_2() {
    let text = include_str!("fixtures/version-2-twists.level");
    let level = parse("a", text).unwrap();
    assert_eq!(level.twists, Twists::from_iter([Twist::Wrap, Twist::Night, Twist::Crackers]));
    assert_eq!(level.to_text(), text);
    let older = Level { twists: Twists::from_iter([Twist::Wrap]), ..level };
    assert!(older.to_text().contains("version = 1\n"));
}

#[test]
fn version_2_places_keys_crates_currents_and_shields() {
    let text = include_str!("fixtures/version-2-things.level");
    let level = parse("a", text).unwrap();
    let (placed, at) = (&level.layout.placed, Cell::new);
    let pairs = Vec::from_iter(placed.locks.iter().map(|lock| (lock.key, lock.cell)));
    assert_eq!(pairs, [(at(2, 2), at(8, 4)), (at(3, 4), at(8, 2))]);
    assert_eq!((&placed.crates[..], &placed.marks[..]), (&[at(5, 3)][..], &[at(8, 5)][..]));
    assert!(placed.currents.iter().map(|it| it.way).eq([Right, Right, Down, Up, Left]));
    assert!(placed.shields[0].cell == at(5, 6) && placed.shields[0].open.iter().eq([Up, Left]));
    assert_eq!(level.to_text(), text);

    let in_order = parse("a", &text.replace("key = ", "; ")).unwrap();
    assert_eq!(in_order.layout.placed.locks[0].cell, at(8, 2));
    assert!(!in_order.to_text().contains("key ="));
}

#[test]
fn things_that_cannot_be_played_are_refused_where_they_stand() {
    let room = |settings: &str, rows: [&str; 3]| {
        let [a, b, c] = rows;
        refusal("a", &format!("{settings}\n########\n#XXH...#\n#{a}#\n#{b}#\n#{c}#\n########"))
    };
    let (bare, at) = ("......", Cell::new);
    assert_eq!(room("", [bare, ".K.K.P", bare]), Some((5, 5, Cause::UnpairedKey)));
    assert_eq!(room("", [bare, ".S....", bare]), Some((5, 3, Cause::NoOpenSide(at(2, 3)))));
    let mismatch = room("shield = 2,2 up", [bare; 3]).map(|(line, _, cause)| (line, cause));
    assert_eq!(mismatch, Some((1, Cause::ThingMismatch('S'))));
    let walled_in = Some((6, 2, Cause::UnreachableThing(at(1, 4))));
    assert_eq!(room("shield = 2,5 left down", [bare, bare, "S....."]), walled_in);
    assert_eq!(room("", [bare, "#.....", "K#..P."]), walled_in);
    assert_eq!(room("", [".RD...", ".UL...", bare]), Some((4, 3, Cause::Whirlpool(at(2, 2)))));
}
