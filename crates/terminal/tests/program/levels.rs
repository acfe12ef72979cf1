//! `tanchi level`, and `--level`.

use serde_json::json;

use crate::home::Home;

#[test]
fn check_counts_a_levels_parts_or_says_where_it_is_wrong() {
    let home = Home::new().with_snack();
    let summary =
        json!({"name": "snack", "width": 8, "height": 6, "walls": 25, "portals": 0, "starts": 1});
    assert_eq!(home.run("level check snack.level --json", "").json(), summary);
    home.write("bad.level", "######\n#XH..#\n#..?.#\n#....#\n#....#\n######\n");
    home.run("level check bad.level", "").assert_fails(1, "bad.level:3:4: \"?\"");
    home.run("sim --level nowhere", "").assert_fails(1, "tanchi level list");
}

#[test]
fn check_warns_of_floor_with_no_way_back() {
    let home = Home::new();
    let rooms = "#########\n#.....#.#\n#XXH.1#.#\n#.....#.#\n#.....#.#\n#########\n";
    home.write("trap.level", &format!("portal 1 = 8,3\n{rooms}"));
    let run = home.run("level check trap.level", "");
    assert!(run.out.starts_with("trap: 9×6"), "{}", run.out);
    assert!(run.err.contains("column 8, row 2 can't come back"), "{}", run.err);
}

#[test]
fn the_scenery_flag_changes_no_game_and_names_what_it_allows() {
    let home = Home::new();
    let game =
        |flag: &str| home.run(&format!("--plain --seed 1 --level orbit{flag}"), "d\nd\n").out;
    assert_eq!(game(" --scenery sea"), game(""));
    home.run("--scenery moon", "").assert_fails(2, "auto, garden, sea");
}

#[test]
fn an_imported_level_is_listed_and_played_by_name() {
    let home = Home::new().with_snack();
    home.run("level import missing.level snack.level", "").assert_fails(1, "missing.level");
    let list = home.run("level list", "").out;
    assert!(list.contains("first-bite") && list.contains("Your levels\n  snack"), "{list}");
    std::fs::remove_file(home.path("snack.level")).unwrap();
    assert_eq!(home.run("sim --level snack", "\n").json()["snakes"][0]["score"], 5);
}

#[test]
fn a_board_printed_by_plain_is_a_level() {
    let home = Home::new();
    for language in ["en", "zh"] {
        let out = home.run(&format!("--plain --seed 3 --lang {language}"), "dd").out;
        home.write("copied.txt", &out.lines().skip(26).take(13).collect::<Vec<_>>().join("\n"));
        let (state, played) = (
            home.run("sim --level copied.txt", "").json(),
            home.run("sim --mode step --seed 3", "\n\n").json(),
        );
        let inside = |cell: &serde_json::Value| {
            json!([cell[0].as_u64().unwrap() + 1, cell[1].as_u64().unwrap() + 1])
        };
        assert_eq!(state["snakes"][0]["body"][0], inside(&played["snakes"][0]["body"][0]));
        assert_eq!(
            (&state["food"][0], state["walls"].as_array().unwrap().len()),
            (&inside(&played["food"][0]), 44 + 3)
        );
    }
}

/// A level of that name, told from the others by where its one inner wall is.
fn variant(name: &str, wall: usize) -> String {
    let row = format!("#{}#{}#", ".".repeat(wall), ".".repeat(19 - wall));
    let (edge, floor) = ("#".repeat(22), format!("#{}#", ".".repeat(20)));
    format!("name = {name}\n\n{edge}\n#XH{}#\n{floor}\n{floor}\n{row}\n{edge}\n", ".".repeat(18))
}

#[test]
fn imports_of_one_name_that_race_all_survive() {
    const RACERS: usize = 12;
    let home = Home::new();
    (0..RACERS).for_each(|racer| home.write(&format!("{racer}.txt"), &variant("Race", racer)));
    for _ in 0..5 {
        let import = |racer| home.command(&format!("level import {racer}.txt")).spawn().unwrap();
        let racers: Vec<_> = (0..RACERS).map(import).collect();
        for (racer, process) in racers.into_iter().enumerate() {
            let said = String::from_utf8(process.wait_with_output().unwrap().stdout).unwrap();
            let id = said.rsplit(' ').next().unwrap().trim_end_matches(['`', '\n']);
            let walls = home.run(&format!("sim --level {id}"), "").json()["walls"].clone();
            assert!(walls.as_array().unwrap().contains(&json!([racer + 1, 4])), "{said}");
        }
        std::fs::remove_dir_all(home.path("levels")).unwrap();
    }
}

#[test]
fn an_import_names_an_id_that_plays_that_very_level() {
    let home = Home::new();
    // 24 columns of Thai, whose marks take none, are more bytes than a file's name may have.
    let names = ["Orbit".to_owned(), "กิิิ".repeat(24), "Plain".to_owned()];
    for (place, name) in names.iter().enumerate() {
        home.write(&format!("{place}.txt"), &variant(name, place));
    }
    let ran = home.run("level import 0.txt 1.txt 2.txt", "");
    assert_eq!((ran.code, ran.out.lines().count()), (Some(0), 3), "{}", ran.err);
    for line in ran.out.lines() {
        let id = line.rsplit(' ').next().unwrap().trim_end_matches('`');
        assert_eq!(home.run(&format!("sim --level {id}"), "").json()["width"], 22, "{line}");
    }
}

#[test]
fn what_a_killed_copy_left_half_written_is_cleared_away() {
    let home = Home::new().with_snack();
    std::fs::create_dir(home.path("levels")).unwrap();
    let names = [".tmpA1b2C3", ".tmp-tanchi-A1b2C3", ".tmp.level"];
    names.iter().for_each(|name| home.write(&format!("levels/{name}"), "#"));
    home.run("level import snack.level", "");
    assert_eq!(names.map(|name| home.path("levels").join(name).exists()), [false, false, true]);
}

#[test]
fn a_players_level_keeps_its_name_from_all_but_the_first_built_in_levels() {
    let home = Home::new();
    let width = |name: &str| home.run(&format!("sim --level {name}"), "").json()["width"].clone();
    assert_eq!([width("whirlpool"), width("orbit")], [29, 34]);
    for name in ["Whirlpool", "Orbit"] {
        let room = "######\n#XH..#\n#....#\n#....#\n#....#\n######\n";
        home.write("own.level", &format!("name = {name}\n{room}"));
        home.run("level import own.level", "");
    }
    assert_eq!([width("whirlpool"), width("漩涡"), width("orbit")], [6, 29, 34]);
}

#[test]
fn sim_tells_a_bot_the_goal_and_the_boss() {
    let state = |level: &str| Home::new().run(&format!("sim --level {level}"), "").json();
    let (regatta, duel) = (state("regatta"), state("red-boy"));
    assert_eq!(regatta["goal"], json!({"kind": "order", "done": 0, "needed": 14}));
    assert_eq!(regatta["unripe"][0], json!([16, 6]));
    assert_eq!(state("moon-gate")["exit"], json!({"cell": [13, 1], "open": false}));
    assert_eq!(duel["boss"], json!({"name": "red-boy", "done": 0, "needed": 21}));
    assert_eq!(duel["crackers"], json!([]));
}

#[test]
fn solve_gives_a_puzzles_shortest_solution_which_sim_wins_with() {
    let home = Home::new();
    let out = home.run("solve --level first-steps --record solved", "").out;
    assert_eq!(out, "This puzzle can be solved in 9 steps.\nRight x3, Down x3, Left x2, Down\n");
    assert_eq!(home.run("replay solved/solution.tanchi --json", "").json()["status"], "won");

    let answer = home.run("solve --level first-steps --json", "").json();
    let moves = answer["moves"].as_array().unwrap().iter().map(|way| way.as_str().unwrap());
    let lines: String = moves.flat_map(|way| [way, "\n"]).collect();
    assert_eq!(home.run("sim --level first-steps", &lines).json()["status"], "won");
}

#[test]
fn solve_says_when_a_puzzle_has_no_solution_or_it_gave_up() {
    let home = Home::new();
    let rows = "###E###\n#.....#\n#XXH..#\n###.###\n###$###\n#######\n";
    home.write("pit.level", &format!("mode = step\ngoal = all\n{rows}"));
    assert_eq!(home.run("solve --level pit.level", "").out, "This puzzle can't be solved.\n");
    let answer = home.run("solve --level pit.level --positions 3 --json", "").json();
    assert_eq!((&answer["result"], &answer["positions"]), (&json!("gave_up"), &json!(3)));
    home.run("solve --level pit.level --games 2", "").assert_fails(2, "--games means nothing");
    home.run("solve --positions 9", "").assert_fails(2, "--positions is only for");
}
