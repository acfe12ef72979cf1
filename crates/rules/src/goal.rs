//! What a lone snake is asked to do, and the words for it in files.

use std::fmt;
use std::str::FromStr;

/// What wins a game. On a board with an exit it opens the exit instead, and leaving wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Eat this many foods.
    Eat(u32),
    /// Eat all the foods of the level. They lie there from the start, and no other falls.
    All,
    /// The same, but each is unripe and solid until the one before it is eaten.
    InOrder,
    /// Stay alive for this many steps.
    Survive(u32),
}

impl Goal {
    /// Whether the level's own foods are all that there will ever be.
    pub fn fixes_the_food(self) -> bool {
        matches!(self, Self::All | Self::InOrder)
    }

    /// The foods to eat, for the one kind of goal that the first edition has.
    pub fn meals(self) -> Option<u32> {
        if let Self::Eat(foods) = self { Some(foods) } else { None }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Eat(foods) => write!(formatter, "{foods}"),
            Self::All => write!(formatter, "all"),
            Self::InOrder => write!(formatter, "order"),
            Self::Survive(steps) => write!(formatter, "survive {steps}"),
        }
    }
}

impl FromStr for Goal {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let count = |word: &str| word.parse().ok().filter(|&count| count > 0).ok_or(());
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["all"] => Ok(Self::All),
            ["order"] => Ok(Self::InOrder),
            ["survive", steps] => count(steps).map(Self::Survive),
            [foods] => count(foods).map(Self::Eat),
            _ => Err(()),
        }
    }
}

/// How far a goal has got, in foods or in steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u32,
    pub needed: u32,
}
