//! The pilots look ahead on a model that is faster than the engine. This holds the two together,
//! under every twist that there is.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchi_rules::{
    Arena, Death, Direction, Event, Field, Game, Mode, Random, Rulebook, Rules, Size, Snake, Tile,
    Twist,
};

use super::position::{Moves, Position};
use super::{Rival, Strength};
use crate::body::Body;
use crate::knowledge::Effect;
use crate::maze::{Maze, Stride};

const STEPS: usize = 200;

pub(super) fn any_rules() -> impl Strategy<Value = Rules> {
    let battlesnake = (1..5usize, any::<bool>()).prop_map(|(snakes, wraps)| Rules {
        twists: wraps.then_some(Twist::Wrap).into_iter().collect(),
        ..Rules::battlesnake(snakes)
    });
    prop_oneof![7 => our_rules(), 1 => battlesnake]
}

fn our_rules() -> impl Strategy<Value = Rules> {
    let up_to = |most| prop::sample::subsequence(Twist::ALL.to_vec(), 0..=most);
    let twists = prop_oneof![up_to(3), up_to(Twist::ALL.len())];
    (twists, 0..4usize, prop::option::of(4..9u32)).prop_map(|(twists, rivals, max_length)| Rules {
        arena: Arena::Open(Size::new(12, 9)),
        twists: twists.into_iter().filter(|twist| rivals == 0 || twist.suits_versus()).collect(),
        rivals,
        max_length,
        ..Rules::new(Mode::Steady)
    })
}

/// A rival's move for each snake, so that there are meals, and now and then any move at all.
fn headings(field: &Field, random: &mut Random) -> Vec<Direction> {
    let heading = |seat| {
        let whim = random.pick(&Direction::ALL).filter(|_| random.below(12) == 0);
        let turn = whim.unwrap_or_else(|| Rival::new(Strength::Medium).choose(field, seat));
        let snake = &field.snakes()[seat];
        if snake.is_backward(turn) { snake.heading() } else { snake.heading_after(Some(turn)) }
    };
    (0..field.snakes().len()).map(heading).collect()
}

/// Makes one step in the engine and in the model, and compares the snakes.
fn assert_step_is_foreseen(game: &mut Game, maze: &Maze, headings: &[Direction]) {
    let before = Position::new(game.field(), maze);
    let mut moves = Moves::default();
    for racer in &before.racers {
        let (head, way) = (racer.body.head(), headings[racer.seat]);
        // As in the search, a snake that leaves the floor crashes where it stands.
        moves[racer.seat] =
            Some(maze.next(head.spot, way).map_or(head, |spot| Stride { spot, way }));
    }
    let foreseen = before.after(maze, &moves);
    game.step(&Vec::from_iter(headings.iter().copied().map(Some)));

    let is_dead = |seat: usize| !game.field().snakes()[seat].is_alive();
    let finds = |seat: usize| moves[seat].map(|next| maze.tile(next.spot));
    // The model takes a useless push for a crash, and so misses a meeting on that crate too.
    let is_on_crate = |cell| maze.tile(maze.spot(cell)) == Tile::Crate;
    let met_on_crate = |seat: usize| {
        let crash = game.field().snakes()[seat].crash();
        crash.is_some_and(|it| it.death == Death::Snake && it.cell.is_some_and(is_on_crate))
    };
    for seat in before.racers.iter().map(|racer| racer.seat).filter(|&seat| !met_on_crate(seat)) {
        let Some(racer) = foreseen.racer(seat) else {
            // The model errs towards caution in three ways. It takes a wait and a useless push for
            // crashes, and doesn't count on the tail of a snake that dies as it reaches for food.
            let waited = game.events().contains(&Event::Waited { seat });
            let was_lucky = matches!(finds(seat), Some(Tile::Body(owner))
                if is_dead(owner.into()) && finds(owner.into()) == Some(Tile::Food));
            // Under Battlesnake's rules, nor does it count on any body going first.
            let went_first = |other: &Snake| {
                other.crash().is_some_and(|it| matches!(it.death, Death::Wall | Death::Starved))
            };
            let was_spared = game.field().rules().rulebook == Rulebook::Battlesnake
                && game.field().snakes().iter().any(went_first);
            let pushed = is_on_crate(game.field().snakes()[seat].head());
            assert!(
                is_dead(seat) || waited || was_lucky || pushed || was_spared,
                "seat {seat} should have crashed"
            );
            continue;
        };
        assert!(!is_dead(seat), "seat {seat} should have lived");
        let real = Body::new(game.field(), seat, maze);
        // Poison and blasts only shorten a snake, which leaves more room than was planned.
        let is_singed =
            |event: &Event| matches!(*event, Event::Singed { seat: own, .. } if own == seat);
        let is_hurt = finds(seat) == Some(Tile::Poison) || game.events().iter().any(is_singed);
        let length = if is_hurt { &real } else { &racer.body }.length();
        let expected: Vec<Stride> = racer.body.strides().take(length as usize).collect();
        assert_eq!(Vec::from_iter(real.strides()), expected, "seat {seat}");
    }
}

/// Plans take the board to stand still between meals, but for a bonus that leaves, unless a
/// twist is known to shift it.
fn assert_board_is_foreseen(game: &Game, maze: &Maze) {
    let field = game.field();
    if Effect::Shifts.is_in(field.rules()) {
        return;
    }
    let ate = game.events().iter().any(|event| matches!(event, Event::Ate { .. }));
    for (spot, &now) in field.board().tiles().iter().enumerate() {
        let before = maze.tile(spot);
        let is_expected = match (before, now) {
            _ if before == now => true,
            (_, Tile::Body(_) | Tile::Hollow) => before.is_floor(),
            (Tile::Food, _) => ate || field.rules().rulebook == Rulebook::Battlesnake,
            (Tile::Body(_) | Tile::Hollow | Tile::Bonus, Tile::Free) => true,
            (_, Tile::Food) if field.rules().rulebook == Rulebook::Battlesnake => true,
            // Food that had no room falls as soon as there is some.
            (_, Tile::Food) if !ate => !(0..maze.area()).any(|spot| maze.tile(spot) == Tile::Free),
            _ if now.is_floor() => ate && before.is_floor(),
            _ => ate && Effect::RaisesWalls.is_in(field.rules()),
        };
        assert!(is_expected, "{before:?} became {now:?}");
    }
}

/// Plays a game, and leaves each step to `step`, with a survey of the board and the snakes' moves.
pub(super) fn play(rules: Rules, seed: u64, step: impl Fn(&mut Game, &Maze, &[Direction])) {
    let mut game = Game::new(rules, seed).expect("the rules can be played");
    let (mut maze, mut random) = (Maze::default(), Random::new(seed));
    for _ in 0..STEPS {
        if game.field().is_over() {
            break;
        }
        maze.survey(game.field());
        let headings = headings(game.field(), &mut random);
        step(&mut game, &maze, &headings);
    }
}

pub(super) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2026);
    ProptestConfig { rng_seed, failure_persistence: None, cases, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_model_foresees_what_the_engine_does(rules in any_rules(), seed: u64) {
        play(rules, seed, |game, maze, headings| {
            assert_step_is_foreseen(game, maze, headings);
            assert_board_is_foreseen(game, maze);
        });
    }
}
