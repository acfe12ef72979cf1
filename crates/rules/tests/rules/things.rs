//! Keys, crates, shields and currents: as a level places them, and as they fall by chance.

use tanchi_rules::{Death, Direction, Event, Game, Goal, Mode, Rules, Status, Thing, Twist};

use crate::drawn::{self, assert_shows, check, check_with, new_game, open, play};

fn death(game: &Game) -> Option<Death> {
    game.field().snakes()[0].crash().map(|crash| crash.death)
}

fn puzzle(rules: &mut Rules) {
    (rules.mode, rules.goal) = (Mode::Step, Some(Goal::All));
}

fn falling(twists: &[Twist], seed: u64) -> Game {
    let twists = twists.iter().copied().collect();
    new_game(Rules { twists, ..open(Mode::Steady, 20, 12) }, seed)
}

/// Goes round four cells, for so many steps.
fn circle(game: &mut Game, steps: u32) {
    for _ in 0..steps {
        game.step(&[Some(game.field().snakes()[0].heading().clockwise())]);
    }
}

#[test]
fn a_key_opens_its_own_lock_and_no_other() {
    let game = check(
        "R",
        "......  ......
         >AK.P.  .>A.$.
         ......  ......
         ..K.P.  ..K.P.
         ......  ......
         ......  ......",
    );
    assert!(matches!(game.events(), [Event::Unlocked { pair: 0, .. }]));
    assert_eq!((game.field().food_left(), game.field().snakes()[0].score()), (2, 0));
}

#[test]
fn a_lock_is_as_solid_as_a_wall() {
    let game = check(
        "R",
        "......  ......
         >AP.K.  >aP.K.
         ......  ......
         ......  ......
         ......  ......
         ......  ......",
    );
    assert_eq!(death(&game), Some(Death::Wall));
}

#[test]
fn a_crate_slides_before_the_head_and_is_a_food_on_a_mark() {
    let pictures = "
        ......  ......
        >AO.+.  ..>A$.
        ......  ......
        ......  ......
        ......  ......
        ......  ......";
    let mut game = check_with(puzzle, "R R", pictures);
    play(&mut game, "R");
    assert_eq!(game.field().status(), Status::Won);
}

#[test]
fn a_crate_goes_through_portals_and_across_the_edge() {
    check(
        "R R",
        "......  ......
         >AO1..  ..>1..
         ......  ......
         ....1.  O...1A
         ......  ......
         ..+...  ..+...",
    );
}

const BLOCKED: &str = "
    ......
    >AO#..
    ......
    ....+.
    ......
    ......";

#[test]
fn a_crate_that_cannot_give_way_breaks_and_another_food_falls() {
    let mut game = new_game(drawn::rules(BLOCKED), 1);
    play(&mut game, "R");
    assert!(matches!(game.events(), [Event::Smashed { .. }]));
    assert!(matches!(Vec::from_iter(game.field().things())[..], [Thing::Food(_)]));
    assert_eq!(death(&game), None);
}

#[test]
fn among_fixed_foods_a_crate_that_cannot_give_way_is_a_wall() {
    let mut rules = drawn::rules(BLOCKED);
    puzzle(&mut rules);
    let mut game = new_game(rules, 1);
    assert!(game.field().is_fatal(0, Direction::Right));
    play(&mut game, "R");
    assert_eq!(death(&game), Some(Death::Wall));
}

#[test]
fn a_cornered_crate_breaks_unless_the_food_is_fixed() {
    let picture = "...##. >AO.#. ...... ....+. ...... ......";
    let mut rules = drawn::rules(picture);
    let mut game = new_game(rules.clone(), 1);
    play(&mut game, "R");
    assert!(matches!(game.events(), [Event::Pushed { .. }, Event::Smashed { .. }]));
    puzzle(&mut rules);
    let mut game = new_game(rules, 1);
    play(&mut game, "R");
    assert_shows(&game, "...##. .>AO#. ...... ....+. ...... ......");
}

#[test]
fn two_crates_that_are_pushed_at_one_cell_both_break() {
    let mut game = new_game(drawn::rules("....... >AO.OB< ....... .+...+. ....... ......."), 1);
    play(&mut game, "RL");
    assert!(matches!(game.events(), [Event::Smashed { .. }, Event::Smashed { .. }]));
    assert!(game.field().snakes().iter().all(|snake| snake.is_alive()));
}

#[test]
fn a_shield_lets_a_head_in_only_at_an_open_side_and_out_at_any() {
    let picture = "...... ...... >AS... ...... ...... ......";
    let mut game = new_game(drawn::rules(picture), 1);
    play(&mut game, "R");
    assert_eq!(death(&game), Some(Death::Wall));
    let mut game = new_game(drawn::rules(picture), 1);
    play(&mut game, "U R D D");
    assert_eq!((death(&game), game.field().snakes()[0].foods()), (None, 1));
}

#[test]
fn a_current_turns_the_head_whatever_is_pressed() {
    check(
        "R U U -",
        "......  ......
         >AD...  ..D...
         ..R...  ..R>A.
         $.....  $.....
         ......  ......
         ......  ......",
    );
}

#[test]
fn a_current_cannot_be_entered_against_its_flow() {
    let mut game = new_game(drawn::rules("...... >AL... ...... ...... ...... ......"), 1);
    assert!(game.field().is_fatal(0, Direction::Right));
    play(&mut game, "R");
    assert_eq!(death(&game), Some(Death::Wall));
}

#[test]
fn with_no_clock_a_current_waits_for_its_own_key() {
    let mut rules = drawn::rules("...... >AD... ...... ....$. ...... ......");
    puzzle(&mut rules);
    let mut game = new_game(rules, 1);
    play(&mut game, "R R U L");
    assert_eq!(game.field().steps(), 1);
    play(&mut game, "D");
    assert_eq!(game.field().steps(), 2);
}

#[test]
fn a_tail_that_becomes_a_head_on_a_current_is_not_driven_into_its_neck() {
    let mut rules = drawn::rules("....... >AR$... ....... ....... ....... .......");
    (rules.twists, rules.max_length) = ([Twist::Flip].into_iter().collect(), Some(2));
    let mut game = new_game(rules, 1);
    play(&mut game, "R R U");
    assert_eq!((death(&game), game.field().snakes()[0].head().y), (None, 0));
}

#[test]
fn a_food_that_is_left_alone_is_freed_unless_it_is_fixed() {
    let picture = |thing: &str| format!(">A...... ........ ........ ...{thing}. ........ ........");
    // Twice round the board, and the snake's length.
    let patience = 4 * (8 + 6) + 2;
    let is_bare =
        |game: &Game| matches!(Vec::from_iter(game.field().things())[..], [Thing::Food(_)]);
    for thing in ["K..P", "O..+", "S..."] {
        let mut rules = drawn::rules(&picture(thing));
        let mut game = new_game(rules.clone(), 1);
        circle(&mut game, patience - 1);
        assert!(!is_bare(&game), "{thing}");
        circle(&mut game, 1);
        assert!(is_bare(&game), "{thing}");

        puzzle(&mut rules);
        let mut game = new_game(rules, 1);
        let things = Vec::from_iter(game.field().things());
        circle(&mut game, 4 * patience);
        assert_eq!((Vec::from_iter(game.field().things()), death(&game)), (things, None));
    }
}

#[test]
fn the_full_fingerprint_tells_where_a_crate_has_been_left() {
    let after = |moves| {
        let mut rules = drawn::rules(">A..... ..O.... ....... ....... .....+. .......");
        puzzle(&mut rules);
        let mut game = new_game(rules, 1);
        play(&mut game, moves);
        (game.fingerprint(), game.full_fingerprint())
    };
    let (pushed, passed) = (after("R D L D D D"), after("D L D R D D"));
    assert_eq!(pushed.0, passed.0, "the snakes lie alike");
    assert_ne!(pushed.1, passed.1);
}

#[test]
fn each_twist_puts_its_things_on_an_open_board() {
    for seed in 0..30 {
        let things = |twist| Vec::from_iter(falling(&[twist], seed).field().things());
        assert!(
            matches!(things(Twist::Keys)[..], [key @ Thing::Key { .. }, lock @ Thing::Lock { .. }]
            if (4..=12).contains(&key.cell().distance(lock.cell())))
        );
        assert!(matches!(things(Twist::Crates)[..], [Thing::Mark(_), Thing::Crate(_)]));
        assert!(matches!(things(Twist::Shields)[..], [Thing::Food(cell), Thing::Shield(shield)]
            if shield.cell == cell && (1..=2).contains(&shield.open.iter().count())));
        let arrows = things(Twist::Currents).into_iter();
        assert!(arrows.filter(|it| matches!(it, Thing::Current(_))).count() >= 6);
    }
}

#[test]
fn twists_that_guard_food_take_turns() {
    let twists = [Twist::Keys, Twist::Crates, Twist::Shields].into_iter().collect();
    let game = new_game(Rules { twists, foods: 3, ..open(Mode::Steady, 30, 18) }, 1);
    let count = |kind: fn(&Thing) -> bool| game.field().things().filter(kind).count();
    assert_eq!(count(|it| matches!(it, Thing::Lock { .. })), 1);
    assert_eq!(count(|it| matches!(it, Thing::Crate(_))), 1);
    assert_eq!(count(|it| matches!(it, Thing::Shield(_))), 1);
}
