//! The results of many games. Every sum is a whole number, so the order of the games can't
//! change a figure.

use crate::referee::{Played, Showing, Verdict};

/// How many of a bot's worst games are remembered.
const WORST: usize = 3;
/// The normal distribution has 95% of its weight within this many standard deviations.
const Z: f64 = 1.96;

/// How a match stands.
#[derive(Clone, Debug)]
pub struct Standings {
    /// One a bot, in the order of the flags.
    pub bots: Vec<Standing>,
    /// The games that reached the step limit.
    pub stopped: u64,
}

/// One bot's results.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
    pub faults: u64,
    scores: u128,
    squared_scores: u128,
    /// The verdict, score, steps and seed of each, the worst first.
    worst: Vec<(Verdict, u32, u64, u64)>,
}

impl Standings {
    pub fn new(bots: usize) -> Self {
        Self { bots: vec![Standing::default(); bots], stopped: 0 }
    }

    pub fn add(&mut self, played: &Played) {
        let game = played.game.game();
        self.stopped += u64::from(!game.field().is_over());
        for (standing, &showing) in self.bots.iter_mut().zip(&played.showings) {
            standing.add(showing, game.seed());
        }
    }
}

impl Standing {
    fn add(&mut self, Showing { verdict, score, steps, faults }: Showing, seed: u64) {
        match verdict {
            Verdict::Won => self.won += 1,
            Verdict::Drawn => self.drawn += 1,
            Verdict::Lost => self.lost += 1,
        }
        self.faults += faults;
        self.scores += u128::from(score);
        self.squared_scores += u128::from(score).pow(2);
        self.worst.push((verdict, score, steps, seed));
        self.worst.sort_unstable();
        self.worst.truncate(WORST);
    }

    fn games(&self) -> u64 {
        self.won + self.drawn + self.lost
    }

    /// The share of the games that it won.
    pub fn win_rate(&self) -> f64 {
        self.won as f64 / self.games() as f64
    }

    /// Wilson's 95% interval for the win rate, which holds for few games and for no wins too.
    pub fn win_rate_interval(&self) -> [f64; 2] {
        let (games, rate) = (self.games() as f64, self.win_rate());
        let centre = rate + Z * Z / (2.0 * games);
        let reach = Z * (rate * (1.0 - rate) / games + (Z / (2.0 * games)).powi(2)).sqrt();
        [centre - reach, centre + reach].map(|end| (end / (1.0 + Z * Z / games)).clamp(0.0, 1.0))
    }

    pub fn mean_score(&self) -> f64 {
        self.scores as f64 / self.games() as f64
    }

    /// How far Student's 95% interval reaches on either side of the mean score. One game has none.
    pub fn score_margin(&self) -> Option<f64> {
        let games = u128::from(self.games());
        let freedom = self.games().checked_sub(1).filter(|&freedom| freedom > 0)?;
        let spread = (games * self.squared_scores - self.scores.pow(2)) as f64;
        Some(students_t(freedom) * (spread / freedom as f64).sqrt() / games as f64)
    }

    /// The seeds of its worst games: losses first, and among those the lowest scores.
    pub fn worst_seeds(&self) -> impl Iterator<Item = u64> {
        self.worst.iter().map(|&(.., seed)| seed)
    }
}

/// What takes the place of [`Z`] in a small sample. Past the table, a series is within 0.4%.
fn students_t(freedom: u64) -> f64 {
    let series = Z + 2.373 / freedom as f64 + 2.823 / (freedom as f64).powi(2);
    [12.706, 4.303, 3.182, 2.776, 2.571, 2.447].get(freedom as usize - 1).copied().unwrap_or(series)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game for each score, with its place as its seed. A score above 7 wins.
    fn standing(scores: &[u32]) -> Standing {
        let mut standing = Standing::default();
        for (&score, seed) in scores.iter().zip(0..) {
            let verdict = if score > 7 { Verdict::Won } else { Verdict::Lost };
            standing.add(Showing { verdict, score, ..Showing::default() }, seed);
        }
        standing
    }

    #[test]
    fn the_intervals_agree_with_the_textbook() {
        let ten = standing(&[5, 1, 9, 3, 10, 2, 4, 6, 7, 8]);
        let [low, high] = ten.win_rate_interval();
        assert_eq!(format!("{low:.3} {high:.3}"), "0.108 0.603");
        assert_eq!(format!("{} {:.2}", ten.mean_score(), ten.score_margin().unwrap()), "5.5 2.16");
        assert_eq!(ten.worst_seeds().collect::<Vec<_>>(), [1, 5, 3]);

        assert_eq!(format!("{:.2}", standing(&[1, 3]).score_margin().unwrap()), "12.71");
        assert_eq!(standing(&[1]).score_margin(), None);
        assert_eq!(format!("{:.3?}", standing(&[0; 10]).win_rate_interval()), "[0.000, 0.278]");
    }
}
