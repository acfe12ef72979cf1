//! Each case of Battlesnake's rules, on a drawn board.
//!
//! `A`, `B` and `C` are heads, an arrow is a cell of a body and points toward its head, and `$` is
//! food. A picture is the top left of a board of 7x7. No level can hold such a start, so these
//! tests lay the board themselves.

use crate::board::Board;
use crate::{Arena, Cell, Death, Direction, Game, RoundResult, Rules, Size, Snake, Start, Tile};
use crate::{Status, Twist, Twists, limits};

const SIZE: Size = Size::new(7, 7);
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

fn drawn_with(twists: Twists, picture: &str) -> Game {
    let rows: Vec<Vec<char>> =
        picture.split_whitespace().map(|row| row.chars().collect()).collect();
    let at = |cell: Cell| rows.get(usize::from(cell.y))?.get(usize::from(cell.x)).copied();
    let find = |wanted| SIZE.cells().filter(move |&cell| at(cell) == Some(wanted));
    let behind = |cell, way: Direction| SIZE.beside_wrapping(cell, way.opposite());
    let way_in = |cell| {
        Direction::ALL.into_iter().find(|&way| at(behind(cell, way)) == Some(ARROWS[way as usize]))
    };
    let heads: Vec<Cell> = "ABC".chars().flat_map(find).collect();
    let rules = Rules { arena: Arena::Open(SIZE), twists, ..Rules::battlesnake(heads.len()) };
    let mut game = Game::new(rules, 1).unwrap();
    let ground = game.ground_mut();
    ground.board = Board::new(SIZE, twists.has(Twist::Wrap));
    ground.food.clear();
    find('$').for_each(|cell| ground.put_food(cell));
    for ((snake, head), seat) in ground.snakes.iter_mut().zip(heads).zip(0..) {
        let body = std::iter::successors(Some(head), |&cell| Some(behind(cell, way_in(cell)?)));
        let start = Start { body: body.collect(), heading: way_in(head).unwrap_or(Direction::Up) };
        let Snake { body, heading, .. } = Snake::new(&start, SIZE);
        *snake =
            Snake { stacked: 3usize.saturating_sub(body.len()), body, heading, ..snake.clone() };
        snake.cells().for_each(|cell| ground.board.set(cell, Tile::Body(seat)));
    }
    game
}

fn drawn(picture: &str) -> Game {
    drawn_with(Twists::NONE, picture)
}

/// A step for each word of `moves`, with a letter of `URDL` for each seat.
fn play(mut game: Game, moves: &str) -> Game {
    for word in moves.split_whitespace() {
        let turn = |letter| "URDL".find(letter).map(|way| Direction::ALL[way]);
        game.step(&Vec::from_iter(word.chars().map(turn)));
    }
    game
}

fn on_last_health(mut game: Game, seat: usize) -> Game {
    game.ground_mut().snakes[seat].health.as_mut().unwrap().left = 1;
    game
}

fn deaths(game: &Game) -> Vec<Option<Death>> {
    game.field().snakes().iter().map(|snake| Some(snake.crash()?.death)).collect()
}

/// The cells that the snake in `seat` covers, its length and its health.
fn measures(game: &Game, seat: usize) -> (usize, usize, u32) {
    let snake = &game.field().snakes()[seat];
    (snake.cells().len(), snake.length(), game.field().health(seat).unwrap().left)
}

#[test]
fn a_coiled_snake_may_leave_any_way_and_stretches_out() {
    for way in ["U", "R", "D", "L"] {
        let mut game = drawn("... ... ... ...A..$");
        assert_eq!(measures(&game, 0), (1, 3, 100));
        for expected in [(2, 3, 99), (3, 3, 98)] {
            game = play(game, way);
            assert_eq!((measures(&game, 0), deaths(&game)), (expected, vec![None]));
        }
    }
}

#[test]
fn turning_back_is_fatal_once_there_is_a_neck() {
    assert_eq!(deaths(&play(drawn("... .A."), "R L")), [Some(Death::Itself)]);
    assert_eq!(deaths(&play(drawn(">>A"), "L")), [Some(Death::Itself)]);
}

#[test]
fn the_tail_leaves_on_the_step_of_a_meal_and_stays_on_the_next() {
    let game = play(drawn(">>A.$"), "R R");
    assert_eq!((measures(&game, 0), game.field().snakes()[0].tail().x), ((3, 4, 100), 2));
    let game = play(game, "D");
    assert_eq!((measures(&game, 0), game.field().snakes()[0].tail().x), ((4, 4, 99), 2));
}

#[test]
fn the_tail_of_a_snake_that_is_eating_is_free() {
    assert_eq!(deaths(&play(drawn(">>A$ B<<."), "RU")), [None, None]);
}

#[test]
fn the_tail_of_a_snake_that_has_just_eaten_kills() {
    let game = play(drawn(">>A$. ..B<<"), "RL");
    assert!(!game.field().is_safe(1, Direction::Up));
    assert_eq!(deaths(&play(game, "RU")), [None, Some(Death::Snake)]);
}

#[test]
fn a_snake_may_follow_its_own_tail() {
    assert_eq!(deaths(&play(drawn(">v A<"), "U R")), [None]);
}

#[test]
fn the_last_point_of_health_is_enough_for_a_meal_and_for_nothing_else() {
    let hungry = || on_last_health(drawn(">>A$"), 0);
    assert_eq!(measures(&play(hungry(), "R"), 0), (3, 4, 100));
    for way in ["D", "U", "L"] {
        let game = play(hungry(), way);
        assert_eq!(deaths(&game), [Some(Death::Starved)]);
        assert_eq!((measures(&game, 0).2, game.field().status()), (0, Status::Lost));
    }
}

#[test]
fn the_starved_and_those_off_the_board_block_nobody() {
    let picture = ">>>A .B<<";
    assert_eq!(deaths(&play(drawn(picture), "RU")), [None, Some(Death::Snake)]);
    assert_eq!(deaths(&play(drawn(picture), "UU")), [Some(Death::Wall), None]);
    let starved = play(on_last_health(drawn(picture), 0), "RU");
    assert_eq!(deaths(&starved), [Some(Death::Starved), None]);
    assert_eq!(starved.field().board().tile(Cell::new(1, 0)), Tile::Body(1));
    let met = play(on_last_health(drawn(">>>A.B< ......^"), 0), "RL");
    assert_eq!(deaths(&met), [Some(Death::Starved), None]);
}

#[test]
fn a_snake_that_collides_still_blocks_on_that_step() {
    let game = play(drawn(">>>A .B<<"), "LU");
    assert_eq!(deaths(&game), [Some(Death::Itself), Some(Death::Snake)]);
    assert_eq!(game.field().round_result(), Some(RoundResult::Draw));
}

#[test]
fn the_longer_wins_a_meeting_and_equals_both_lose() {
    let lost = Some(Death::HeadToHead);
    assert_eq!(deaths(&play(drawn(">>A.B<< ......^"), "RL")), [lost, None]);
    assert_eq!(deaths(&play(drawn(">>A.B<<"), "RL")), [lost, lost]);
    let three = ">>A.B<< ...C..^ ...^<..";
    assert_eq!(deaths(&play(drawn(three), "RLU")), [lost, None, lost]);
}

#[test]
fn what_is_stacked_counts_in_a_meeting() {
    let game = play(drawn("v....v. >A..$B."), "RL RL");
    assert_eq!(deaths(&game), [Some(Death::HeadToHead), None]);
}

#[test]
fn heads_that_swap_places_each_hit_a_body() {
    assert_eq!(deaths(&play(drawn(">>>AB<<"), "RL")), [Some(Death::Snake); 2]);
}

#[test]
fn heads_that_meet_on_food_eat_it_whoever_survives() {
    let won = play(drawn(">>A$B<< ......^"), "RL");
    assert_eq!((won.field().winner(), measures(&won, 1)), (Some(1), (4, 5, 100)));
    let both_out = play(drawn(">>A$B<< . . >>C...$"), "RLR");
    assert_eq!(both_out.field().winner(), Some(2));
    assert!(!both_out.field().food().contains(&Cell::new(3, 0)));
    assert_eq!(both_out.field().board().tile(Cell::new(3, 0)), Tile::Free);
}

#[test]
fn a_wrapped_board_lets_a_head_through_to_whatever_lies_beyond() {
    let wrapped = |picture| drawn_with(Twists::from_iter([Twist::Wrap]), picture);
    assert_eq!(play(wrapped(">>A"), "U").field().snakes()[0].head(), Cell::new(2, 6));
    assert_eq!(deaths(&play(wrapped("v...>>A v B"), "RD")), [None, None]);
    assert_eq!(deaths(&play(wrapped("v...... v...>>A B"), "RD")), [Some(Death::Snake), None]);
}

#[test]
fn a_round_has_no_step_limit() {
    let mut game = drawn(">v.>v .A..B");
    while game.field().steps() <= limits::ROUND_STEPS {
        game = play(game, "LL UU RR DD");
        assert_eq!((deaths(&game), game.field().is_over()), (vec![None; 2], false));
        for snake in &mut game.ground_mut().snakes {
            snake.health.as_mut().unwrap().left = 100;
        }
    }
}

#[test]
fn a_lone_snake_plays_on_where_no_food_can_fall() {
    let mut game = drawn(">>>>>>v v<<<<<< >>>>>>v v<<<<<< >>>>>>v v<<<<<< >>>>A..");
    game.ground_mut().snakes[0].stacked = 1;
    let game = play(game, "R");
    assert_eq!((game.field().food(), game.field().status()), (&[][..], Status::Playing));
    assert_eq!(play(game, "R").field().food(), [Cell::new(0, 0)]);
}
