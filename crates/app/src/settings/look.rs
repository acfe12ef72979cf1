//! Colours and themes, by name. Each front end has its own palette for them.

use super::Face;

/// The player chooses among the first four. The rest are for a fifth and a sixth snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnakeColour {
    Green,
    Red,
    Blue,
    Black,
    Pink,
    White,
}

/// The colour of the food, in the themes that have colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoodColour {
    Orange,
    Yellow,
    Purple,
}

/// The look of the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Garden,
    Lcd,
    Contrast,
    Blocks,
    Ascii,
}

impl SnakeColour {
    pub const ALL: [Self; 6] =
        [Self::Green, Self::Red, Self::Blue, Self::Black, Self::Pink, Self::White];

    pub(super) fn id(self) -> &'static str {
        ["green", "red", "blue", "black", "pink", "white"][self as usize]
    }
}

impl FoodColour {
    pub const ALL: [Self; 3] = [Self::Orange, Self::Yellow, Self::Purple];

    pub(super) fn id(self) -> &'static str {
        ["orange", "yellow", "purple"][self as usize]
    }
}

impl Theme {
    const ALL: [Self; 5] = [Self::Garden, Self::Lcd, Self::Contrast, Self::Blocks, Self::Ascii];

    /// The themes that a front end can draw. The last two are made of characters.
    pub fn offered(face: Face) -> &'static [Self] {
        if face == Face::Terminal { &Self::ALL } else { &Self::ALL[..3] }
    }

    pub fn id(self) -> &'static str {
        ["garden", "lcd", "contrast", "blocks", "ascii"][self as usize]
    }
}
