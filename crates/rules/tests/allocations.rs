//! A step allocates nothing. This is a program of its own, as it replaces the allocator.

use tanchi_rules::{
    Arena, Direction, Field, Game, Mode, Random, Rules, Size, Thing, Twist, Twists,
};

/// A safe move towards the food, now and then a safe move at random, or else straight on.
fn turn(field: &Field, seat: usize, random: &mut Random) -> Option<Direction> {
    let snake = field.snakes().get(seat).filter(|snake| snake.is_alive())?;
    let ways = Direction::ALL.into_iter().filter(|&way| snake.heading_after(Some(way)) == way);
    let safe = ways.filter(|&way| field.is_safe(seat, way));
    safe.min_by_key(|&way| {
        let next = field.board().beside(snake.head(), way).unwrap_or(snake.head());
        let nearest =
            field.things().filter(Thing::is_sought).map(|it| it.cell().distance(next)).min();
        nearest.unwrap_or(0) as usize + random.below(4)
    })
}

/// Plays one round with every step counted, and returns the foods that were eaten.
fn play_counted(rules: &Rules, seed: u64) -> u32 {
    let mut game = Game::new(rules.clone(), seed).expect("the rules can be played");
    let mut random = Random::new(seed);
    while !game.field().is_over() && game.field().steps() < 600 {
        let turns: [_; 6] = std::array::from_fn(|seat| turn(game.field(), seat, &mut random));
        let counted = allocation_counter::measure(|| game.step(&turns));
        assert_eq!(counted.count_total, 0, "step {} of {rules:?}", game.field().steps());
    }
    game.field().snakes().iter().map(|snake| snake.foods()).sum()
}

/// Each twist, each pair, and larger sets at random.
fn sets_of_twists() -> impl Iterator<Item = Twists> {
    let pairs = Twist::ALL.into_iter().flat_map(|one| {
        Twist::ALL
            .into_iter()
            .take(one as usize + 1)
            .map(move |other| Twists::from_iter([one, other]))
    });
    let larger = (0..150).map(|seed| {
        let mut random = Random::new(seed);
        Twist::ALL.into_iter().filter(|_| random.below(2) == 0).collect()
    });
    pairs.chain(larger).chain([Twists::NONE])
}

#[test]
fn a_lone_snake_steps_without_allocating() {
    let mut foods = 0;
    for (seed, twists) in (0..).zip(sets_of_twists()) {
        for mode in Mode::ALL {
            let arena = Arena::Open(Size::new(12, 8));
            foods += play_counted(&Rules { arena, twists, ..Rules::new(mode) }, seed);
        }
    }
    assert!(foods > 10_000, "only {foods} meals were tried");
}

#[test]
fn six_snakes_step_without_allocating() {
    let sets = sets_of_twists().filter(|twists| twists.iter().all(Twist::suits_versus));
    let versus = Rules { rivals: 5, ..Rules::new(Mode::Classic) };
    let play = |(seed, twists)| play_counted(&Rules { twists, ..versus.clone() }, seed);
    let foods: u32 = (0..).zip(sets).map(play).sum();
    assert!(foods > 5_000, "only {foods} meals were tried");
}

#[test]
fn battlesnakes_step_without_allocating() {
    let play = |seed| play_counted(&Rules::battlesnake(1 + seed as usize % 6), seed);
    let foods: u32 = (0..120).map(play).sum();
    assert!(foods > 1_000, "only {foods} meals were tried");
}

#[test]
fn the_counter_sees_allocations() {
    let counted = allocation_counter::measure(|| drop(Game::new(Rules::new(Mode::Classic), 0)));
    assert!(counted.count_total > 0);
}
