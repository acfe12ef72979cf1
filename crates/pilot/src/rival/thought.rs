//! A move that can be thought out a little at a time, between frames.

use tanchi_rules::Direction;

use super::expert::Search;

/// A rival's next move. It comes out the same however the thinking is spread out.
#[derive(Clone)]
pub struct Thought {
    search: Option<Box<Search>>,
    /// A jump through a random portal, which is better than a sure loss.
    gamble: Option<Direction>,
    /// The move to make if no search finds one.
    fallback: Direction,
}

impl Thought {
    pub(super) fn settled(way: Direction) -> Self {
        Self { search: None, gamble: None, fallback: way }
    }

    pub(super) fn searching(
        search: Search,
        gamble: Option<Direction>,
        fallback: Direction,
    ) -> Self {
        Self { search: Some(Box::new(search)), gamble, fallback }
    }

    pub fn is_done(&self) -> bool {
        self.search.as_ref().is_none_or(|search| search.is_done())
    }

    /// Thinks for a small part of a frame.
    pub fn go_on(&mut self) {
        if let Some(search) = &mut self.search {
            search.go_on();
        }
    }

    /// Does whatever thinking is left.
    pub fn finish(mut self) -> Direction {
        while !self.is_done() {
            self.go_on();
        }
        let Some(search) = self.search else { return self.fallback };
        self.gamble.filter(|_| search.is_lost()).or(search.best()).unwrap_or(self.fallback)
    }
}
