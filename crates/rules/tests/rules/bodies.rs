//! The two twists that change what a body is: `mirror` and `gaps`.

use tanchi_rules::{
    Cell, Death, Direction, Event, Finish, Game, Mode, Rules, RulesError, Status, Thing, Tile,
    Twist, Twists,
};

use crate::drawn::{self, new_game, open, play};
use crate::model::assert_consistent;

fn rules(picture: &str, twist: Twist) -> Rules {
    Rules { twists: Twists::from_iter([twist]), ..drawn::rules(picture) }
}

fn after(moves: &str, twist: Twist, picture: &str) -> Game {
    let mut game = new_game(rules(picture, twist), 1);
    play(&mut game, moves);
    assert_consistent(game.field());
    game
}

fn deaths(game: &Game) -> Vec<Option<Death>> {
    game.field().snakes().iter().map(|snake| Some(snake.crash()?.death)).collect()
}

const HALL: &str = "
    ........
    .>>A....
    ........
    ........
    ..$.....
    ........";

#[test]
fn the_twin_lies_and_heads_opposite_the_snake() {
    let twin = after("D", Twist::Mirror, HALL).field().twin().unwrap();
    assert_eq!(Vec::from_iter(twin.cells()), [Cell::new(4, 3), Cell::new(4, 4), Cell::new(5, 4)]);
    assert_eq!(twin.heading(), Direction::Up);
    assert!(after("D", Twist::Gaps, HALL).field().twin().is_none());
}

#[test]
fn a_meal_by_either_head_scores_once_and_grows_both() {
    for (moves, is_twins) in [("R R", true), ("U L U U", false)] {
        let game = after(moves, Twist::Mirror, HALL);
        let (snake, cell) = (&game.field().snakes()[0], Cell::new(2, 4));
        assert_eq!(game.events()[0], Event::Ate { seat: 0, cell, points: 1 });
        assert_eq!(game.events().contains(&Event::TwinAte), is_twins);
        assert_eq!((snake.score(), snake.length(), game.field().food().len()), (1, 4, 1));
        assert_eq!(game.field().twin().unwrap().length(), 4);
    }
}

#[test]
fn the_twins_body_is_fatal_but_the_cell_that_its_tail_leaves_is_free() {
    assert_eq!(after("D D R", Twist::Mirror, HALL).field().finish(), Some(Finish::HitTwin));
    let ring = "
        ......
        ......
        ..>A..
        ......
        ......
        $.....";
    assert_eq!(deaths(&after("D L U R D", Twist::Mirror, ring)), [None]);
}

#[test]
fn walls_and_portals_are_reflected_and_the_very_centre_is_a_wall() {
    let picture = "
        .#.....
        .>A....
        1...1..
        .......
        .......
        .......
        ......$";
    let game = after("", Twist::Mirror, picture);
    let board = game.field().board();
    assert_eq!(Vec::from_iter(board.walls()), [Cell::new(1, 0), Cell::new(3, 3), Cell::new(5, 6)]);
    let reflected = board.portal_at(Cell::new(6, 4)).unwrap();
    assert_eq!((reflected.exit, reflected.group), (Some(Cell::new(2, 4)), 2));
}

#[test]
fn a_level_must_leave_room_for_the_twin() {
    let game = Game::new(rules(&HALL.replace("$..", "$.#"), Twist::Mirror), 1);
    assert_eq!(game.err(), Some(RulesError::NoRoomForTwin));
}

#[test]
fn food_in_the_twins_own_room_is_the_twins_to_eat() {
    let rooms = "
        ########
        #>A....#
        ########
        ########
        #.$....#
        ########";
    let game = after("R R R", Twist::Mirror, rooms);
    assert!(game.events().contains(&Event::TwinAte));
}

#[test]
fn every_mode_starts_clear_of_its_twin_and_sees_each_danger_on_both_sides() {
    let twists = Twists::from_iter([Twist::Mirror, Twist::Poison]);
    for (mode, side) in Mode::ALL.into_iter().flat_map(|mode| [(mode, 12), (mode, 13)]) {
        let game = new_game(Rules { twists, ..open(mode, side, side) }, 1);
        let field = game.field();
        assert_consistent(field);
        assert!(field.is_safe(0, field.snakes()[0].heading()), "{mode:?}");
        let poisons = field.things().filter(|thing| matches!(thing, Thing::Poison(_)));
        assert_eq!(
            poisons.count(),
            field.board().tiles().iter().filter(|&&it| it == Tile::Poison).count()
        );
    }
}

const LONG: &str = "
    ..........
    ..........
    >>>>>>>A..
    ..........
    ..........
    .........$";

#[test]
fn a_head_passes_through_every_second_cell_and_no_other() {
    let game = after("U L L D D", Twist::Gaps, LONG);
    assert_eq!((deaths(&game), game.field().snakes()[0].head()), (vec![None], Cell::new(5, 3)));
    assert_eq!(deaths(&after("U L D", Twist::Gaps, LONG)), [Some(Death::Itself)]);
}

#[test]
fn a_gap_stays_taken_until_the_last_segment_on_it_has_left() {
    let mut game = after("U L L D", Twist::Gaps, LONG);
    let tile = |game: &Game| game.field().board().tile(Cell::new(5, 2));
    play(&mut game, "D L L L L U U");
    assert_eq!(tile(&game), Tile::Hollow);
    play(&mut game, "U");
    assert_eq!(tile(&game), Tile::Free);
}

#[test]
fn only_the_first_crossing_between_meals_scores() {
    let crossed = |x, y, points| [Event::Crossed { seat: 0, cell: Cell::new(x, y), points }];
    let mut game = after("U L L D", Twist::Gaps, LONG);
    assert_eq!(game.events(), crossed(5, 2, 1));
    play(&mut game, "D L U R");
    assert_eq!((game.events(), game.field().snakes()[0].score()), (&crossed(5, 2, 0)[..], 1));
}

#[test]
fn a_rival_can_be_crossed_but_heads_still_meet() {
    let picture = "
        ...v....
        ...B....
        >>>>>A..
        ........
        ........
        $......$";
    assert_eq!(deaths(&after("-- --", Twist::Gaps, picture)), [None, None]);
    let facing = "
        ........
        ..>AB<..
        ........
        ........
        ........
        $......$";
    assert_eq!(deaths(&after("--", Twist::Gaps, facing)), [Some(Death::Snake); 2]);
}

#[test]
fn either_head_may_leave_by_the_exit() {
    let picture = "
        ########
        #>A....#
        #......#
        #......#
        #......#
        ###E####";
    let field = after("R R U", Twist::Mirror, picture).field().clone();
    assert_eq!((field.status(), field.finish()), (Status::Won, Some(Finish::Left)));
    assert_eq!(field.things().filter(|thing| matches!(thing, Thing::Exit(_))).count(), 2);
}
