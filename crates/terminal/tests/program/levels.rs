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
