//! Each twist of the second edition by itself. `combinations` plays them together.

use tanchi_rules::{
    Cell, Cracker, Death, Direction, Event, Game, Mode, Rules, Skin, Thing, Tile, Twist,
};

use crate::drawn::{self, eat, new_game, open, play};

fn on(picture: &str, twists: &[Twist]) -> Game {
    new_game(Rules { twists: twists.iter().copied().collect(), ..drawn::rules(picture) }, 1)
}

fn on_open_board(twists: &[Twist], seed: u64) -> Game {
    new_game(
        Rules { twists: twists.iter().copied().collect(), ..open(Mode::Classic, 20, 12) },
        seed,
    )
}

fn death(game: &Game) -> Option<Death> {
    game.field().snakes()[0].crash().map(|crash| crash.death)
}

fn left(game: &Game, twist: Twist) -> u32 {
    game.field().gauge(twist, 0).expect("the twist is in play").left
}

/// Goes round four cells, for so many steps.
fn circle(game: &mut Game, steps: u32) {
    for _ in 0..steps {
        game.step(&[Some(game.field().snakes()[0].heading().clockwise())]);
    }
}

const YARD: &str = "
    ############
    #>A.......$#
    #..........#
    #..........#
    #..........#
    ############";

#[test]
fn health_lasts_for_the_longest_walk_the_length_and_ten_moves_more() {
    for twists in [&[Twist::Hunger][..], &[Twist::Hunger, Twist::Zen]] {
        let mut game = on(YARD, twists);
        assert_eq!(left(&game, Twist::Hunger), 12 + 2 + 10);
        circle(&mut game, 23);
        assert_eq!((left(&game, Twist::Hunger), death(&game)), (1, None));
        circle(&mut game, 1);
        assert_eq!((left(&game, Twist::Hunger), death(&game)), (0, Some(Death::Starved)));
    }
}

#[test]
fn a_meal_on_the_last_move_restores_all_health() {
    let mut game = on(YARD, &[Twist::Hunger]);
    circle(&mut game, 16);
    play(&mut game, "R R R R R R R R");
    assert_eq!((left(&game, Twist::Hunger), death(&game)), (12 + 3 + 10, None));
}

#[test]
fn a_quick_meal_scores_double() {
    for (dawdling, score) in [(0, 2), (4, 1)] {
        let mut game = on(YARD, &[Twist::Hunger]);
        circle(&mut game, dawdling);
        play(&mut game, "R R R R R R R R");
        assert_eq!(game.field().snakes()[0].score(), score);
    }
}

#[test]
fn a_moth_moves_on_every_second_step_along_a_diagonal_and_bounces() {
    let mut game = on(
        "##############
         #>A#.........#
         #..#.........#
         #..#....$....#
         #............#
         ##############",
        &[Twist::Moths],
    );
    let (mut path, mut bounces) = (vec![game.field().food()[0]], 0);
    for _ in 0..4 {
        play(&mut game, if path.len() % 2 == 1 { "D" } else { "U" });
        assert_eq!(game.field().food(), &path[path.len() - 1..]);
        play(&mut game, if path.len() % 2 == 1 { "L" } else { "R" });
        path.push(game.field().food()[0]);
        bounces += game.events().iter().filter(|it| matches!(it, Event::Bounced { .. })).count();
    }
    let is_diagonal =
        |it: &[Cell]| (it[0].x.abs_diff(it[2].x), it[0].y.abs_diff(it[2].y)) == (1, 1);
    assert!(path.windows(3).all(is_diagonal), "{path:?}");
    for _ in 0..12 {
        circle(&mut game, 1);
        bounces += game.events().iter().filter(|it| matches!(it, Event::Bounced { .. })).count();
    }
    assert!(bounces > 0);
}

#[test]
fn a_moth_that_is_aimed_at_from_close_by_keeps_still() {
    let mut game = on(&YARD.replace(">A.......$", ">A...$...."), &[Twist::Moths]);
    play(&mut game, "R R R R");
    assert_eq!(game.field().snakes()[0].foods(), 1);
}

#[test]
fn a_magnet_turns_a_near_miss_into_a_meal() {
    let picture = "############ #>A........# #.....$....# #..........# #..........# ############";
    for (twists, foods) in [(&[][..], 0), (&[Twist::Magnet], 1)] {
        let mut game = on(picture, twists);
        play(&mut game, "R R R R");
        assert_eq!(game.field().snakes()[0].foods(), foods);
    }
}

#[test]
fn a_food_between_two_equal_magnets_stays() {
    let picture = "########### #>A.....B<# #.........# #....$....# #.........# ###########";
    let mut game = on(picture, &[Twist::Magnet]);
    play(&mut game, "-- --");
    assert_eq!(game.field().food()[0], Cell::new(5, 3));
}

#[test]
fn the_light_sinks_until_a_meal_and_day_breaks_at_the_end() {
    let mut game = on(YARD, &[Twist::Night]);
    let is_lit = |game: &Game, x, y| game.field().light().unwrap().falls_on(Cell::new(x, y));
    assert!(is_lit(&game, 7, 4));
    circle(&mut game, 40);
    assert!(is_lit(&game, 5, 1) && !is_lit(&game, 6, 1) && !is_lit(&game, 7, 4));
    assert!(is_lit(&game, 10, 1), "food glimmers");
    play(&mut game, "R R R R R R R R");
    assert!(is_lit(&game, 3, 1));
    play(&mut game, "R");
    assert_eq!(game.field().light(), None);
}

fn skins(game: &Game) -> Vec<Cell> {
    let is_skin = |thing: &Thing| matches!(thing, Thing::Skin(_));
    game.field().things().filter(is_skin).map(Thing::cell).collect()
}

#[test]
fn a_meal_leaves_six_cells_of_skin_which_crumble_in_their_order() {
    let row = |middle: &str| format!("#{middle:.<18}# ");
    let picture =
        ["#".repeat(20) + " ", row(""), row(""), row("..>A$"), row(""), row(""), "#".repeat(20)];
    let rules = drawn::rules(&picture.concat());
    let twists = [Twist::Moult].into_iter().collect();
    let mut game = new_game(Rules { twists, max_length: Some(3), ..rules }, 1);
    play(&mut game, &"R ".repeat(12));
    let laid = Vec::from_iter((3..3 + Skin::LENGTH as u16).map(|x| Cell::new(x, 3)));
    assert_eq!(skins(&game), laid);
    circle(&mut game, 2 * (20 + 7) - 10);
    assert_eq!(skins(&game), laid[1..]);
    circle(&mut game, 5);
    assert!(skins(&game).is_empty());
}

/// A game in which a snake is about to light a firecracker, on its way along the row above it.
fn about_to_pass_a_cracker() -> (Game, Cell) {
    let found = (0..500).find_map(|seed| {
        let mut game = on_open_board(&[Twist::Crackers], seed);
        eat(&mut game, 1);
        let cell = game.field().things().find(|it| matches!(it, Thing::Cracker(_)))?.cell();
        let snake = &game.field().snakes()[0];
        let head = snake.head();
        let is_ahead =
            snake.heading() == Direction::Right && head.y + 1 == cell.y && head.x < cell.x;
        play(&mut game, &"R ".repeat(usize::from(cell.x.checked_sub(head.x + 3)?)));
        (is_ahead && game.field().snakes()[0].foods() == 1).then_some((game, cell))
    });
    found.expect("some seed drops one there")
}

#[test]
fn a_head_can_run_past_the_fuse_that_it_lights_but_its_body_is_singed() {
    let (mut game, cell) = about_to_pass_a_cracker();
    assert_eq!(game.field().lit_crackers().count(), 0);
    play(&mut game, "R");
    assert!(game.field().lit_crackers().eq([Cracker { cell, fuse: Some(Cracker::FUSE) }]));
    play(&mut game, "R R R R");
    let snake = &game.field().snakes()[0];
    assert_eq!((snake.is_alive(), snake.length(), snake.score()), (true, 3, 0));
    assert_eq!(game.field().board().tile(cell), Tile::Free);
}

#[test]
fn a_head_that_turns_away_is_unhurt_and_one_that_lingers_is_killed() {
    let (mut game, _) = about_to_pass_a_cracker();
    let mut lingering = game.clone();
    play(&mut game, "R U R R R");
    assert!(game.events().iter().any(|event| matches!(event, Event::Banged { .. })));
    assert_eq!((death(&game), game.field().snakes()[0].length()), (None, 6));
    play(&mut lingering, "R R R R");
    assert!(!lingering.field().is_safe(0, Direction::Down));
    play(&mut lingering, "D");
    assert_eq!(death(&lingering), Some(Death::Blast));
}
