//! A duel, and each boss's trick.

use tanchi_rules::{Boss, Cell, Finish, Game, Goal, Rules, RulesError, Status, Thing, Twist};

use crate::drawn::{new_game, play, rules};

/// A wide board with no border. The player's row and the boss's begin as they are given.
fn duel_rules(boss: Boss, goal: u32, [players_row, bosses_row]: [&str; 2]) -> Rules {
    let row = |y| match y {
        1 => format!("{players_row:.<60} "),
        14 => format!("{bosses_row:.<60} "),
        _ => ".".repeat(60) + " ",
    };
    let board = rules(&(0..30).map(row).collect::<String>());
    Rules { players: 1, rivals: 1, boss: Some(boss), goal: Some(Goal::Eat(goal)), ..board }
}

/// The game after both snakes have gone straight on for so many steps.
fn after(steps: usize, boss: Boss, rows: [&str; 2]) -> Game {
    let mut game = new_game(duel_rules(boss, 9, rows), 1);
    play(&mut game, &"-- ".repeat(steps));
    game
}

fn count(game: &Game, is_it: fn(&Thing) -> bool) -> usize {
    game.field().things().filter(is_it).count()
}

const BOSS_EATS: [&str; 2] = [">>A", ">>B$"];
const PLAYER_EATS: [&str; 2] = [">>A$", ">>B"];

#[test]
fn a_duel_ends_with_the_race_or_with_a_crash() {
    let end = |rows| {
        let mut game = new_game(duel_rules(Boss::Inkfin, 1, rows), 1);
        play(&mut game, "-- --");
        (game.field().status(), game.field().finish().unwrap())
    };
    assert_eq!(end(PLAYER_EATS), (Status::Won, Finish::Met(Goal::Eat(1))));
    assert_eq!(end([">>A", ">>B$$"]), (Status::Lost, Finish::OutEaten(Boss::Inkfin)));
    assert_eq!(end([">>A", ">>B#"]), (Status::Won, Finish::Outwitted(Boss::Inkfin)));
    assert_eq!(end([">>A#", ">>B#"]).0, Status::Lost);
}

#[test]
fn a_boss_needs_a_race_between_two() {
    let duel = duel_rules(Boss::RedBoy, 5, BOSS_EATS);
    for bad in [
        Rules { rivals: 0, ..duel.clone() },
        Rules { players: 2, rivals: 0, ..duel.clone() },
        Rules { goal: Some(Goal::All), ..duel.clone() },
        duel_rules(Boss::RedBoy, 5, [">>A.E", ">>B"]),
    ] {
        assert_eq!(Game::new(bad, 1).err(), Some(RulesError::NoDuel));
    }
    let zen = Rules { twists: [Twist::Zen].into_iter().collect(), ..duel };
    assert_eq!(Game::new(zen, 1).err(), Some(RulesError::TwistIsSolo(Twist::Zen)));
}

#[test]
fn only_the_masons_own_meals_raise_bricks() {
    let bricks = |rows| count(&after(1, Boss::OldMason, rows), |it| matches!(it, Thing::Brick(_)));
    assert_eq!([bricks(BOSS_EATS), bricks(PLAYER_EATS)], [3, 0]);
}

#[test]
fn ink_comes_with_inkfins_meal_and_then_clears() {
    let is_dark = |steps, rows| after(steps, Boss::Inkfin, rows).field().light().is_some();
    assert!(is_dark(1, BOSS_EATS) && is_dark(20, BOSS_EATS));
    assert!(!is_dark(0, BOSS_EATS) && !is_dark(25, BOSS_EATS) && !is_dark(1, PLAYER_EATS));
}

#[test]
fn the_lodestar_draws_food_but_not_from_under_the_players_nose() {
    let game = after(4, Boss::Lodestar, [">>A.....$", ">>B.................$"]);
    assert_eq!(game.field().food(), [Cell::new(8, 1), Cell::new(19, 14)]);
}

#[test]
fn red_boy_and_lady_white_need_no_meal() {
    let idle = [">>A", ">>B"];
    assert_eq!(count(&after(36, Boss::RedBoy, idle), |it| matches!(it, Thing::Cracker(_))), 2);
    let game = after(30, Boss::LadyWhite, idle);
    let skins = game.field().things().filter(|it| matches!(it, Thing::Skin(_)));
    assert_eq!(skins.map(|skin| skin.cell().y).collect::<Vec<_>>(), [14; 12]);
}

#[test]
fn the_dragon_king_alone_grows_by_four() {
    let game = after(6, Boss::DragonKing, [">>A$", ">>B$"]);
    assert!(game.field().snakes().iter().map(|snake| snake.length()).eq([4, 7]));
}
