//! The pilots under Battlesnake's rules.

use tanchi_pilot::{Autopilot, Rival, Strength};
use tanchi_rules::{Death, Game, Rules};

fn duel(strengths: [Strength; 2], seed: u64) -> Game {
    let mut game = Game::new(Rules::battlesnake(2), seed).expect("playable rules");
    let mut rivals = strengths.map(Rival::new);
    while !game.field().is_over() {
        game.step(&[0, 1].map(|seat| Some(rivals[seat].choose(game.field(), seat))));
    }
    game
}

#[test]
fn each_strength_beats_the_one_below_and_none_starves_often() {
    const GAMES: u64 = 20;
    for pair in [[Strength::Medium, Strength::Easy], [Strength::Hard, Strength::Medium]] {
        let games: Vec<Game> = (0..GAMES).map(|seed| duel(pair, seed)).collect();
        let won = games.iter().filter(|game| game.field().winner() == Some(0)).count();
        let crashes = games.iter().flat_map(|it| it.field().snakes()).filter_map(|it| it.crash());
        let starved = crashes.filter(|crash| crash.death == Death::Starved).count();
        assert!(won >= 14 && starved <= 1, "{pair:?} won {won}, and {starved} starved");
    }
}

#[test]
fn the_autopilot_grows_over_most_of_the_board_along_the_path_that_it_hints() {
    let length = |seed| {
        let mut game = Game::new(Rules::battlesnake(1), seed).unwrap();
        let mut autopilot = Autopilot::new();
        while !game.field().is_over() {
            let hint = autopilot.clone().path(game.field());
            game.step(&[Some(autopilot.choose(game.field()))]);
            let snake = &game.field().snakes()[0];
            assert!(!snake.is_alive() || hint.first() == Some(&snake.head()));
        }
        game.field().snakes()[0].length()
    };
    let lengths: Vec<usize> = (0..8).map(length).collect();
    assert!(lengths.iter().all(|&length| length > 60), "{lengths:?}");
}
