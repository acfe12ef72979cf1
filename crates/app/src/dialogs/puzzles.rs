//! The built-in puzzles, a sheet for each chapter. All of them are open from the start.

use tanchi_levels::puzzles::{self, CHAPTERS, Chapter};

use crate::layer::{Context, Cursor, Dialog, Layer, News, PageBuilder};
use crate::protocol::{Command, Item, Page, PageKind, Pager, Screen, Thumbnail};
use crate::store::Store;

/// How the player stands with the puzzles.
pub(crate) struct PuzzleRecord {
    /// For each puzzle; 0 until it is solved.
    stars: Vec<u8>,
}

impl PuzzleRecord {
    pub(crate) fn load(store: &mut Store) -> Self {
        Self { stars: store.stars_of(puzzles::all().map(|puzzle| &puzzle.board)) }
    }

    /// The stars that have been earned, and all that there are.
    pub(crate) fn tally(&self) -> (usize, usize) {
        (self.stars.iter().copied().map(usize::from).sum(), 3 * self.stars.len())
    }

    /// The place of the first puzzle that is unsolved, or else of the first with fewest stars.
    pub(crate) fn next(&self) -> usize {
        (0..self.stars.len()).min_by_key(|&place| self.stars[place]).unwrap_or(0)
    }
}

pub(super) struct Puzzles(pub(super) PuzzleRecord);

impl Dialog for Puzzles {
    fn screen(&self) -> Screen {
        Screen::Puzzles
    }

    /// Opens on the puzzle in hand, or else on the next to solve.
    fn place_cursor(&self, cursor: &mut Cursor, cx: &Context) {
        let in_hand = cx.situation().game.as_ref().and_then(|game| puzzles::find(&game.rules));
        let place = in_hand.map_or(self.0.next(), |(place, _)| place);
        *cursor = Cursor { sheet: place / Chapter::LENGTH, selected: place % Chapter::LENGTH };
    }
}

impl Layer for Puzzles {
    fn hear(&mut self, news: &News, cx: &mut Context) {
        if matches!(news, News::FilesMayHaveChanged) {
            self.0 = PuzzleRecord::load(&mut cx.store);
        }
    }

    fn page(&self, sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (cx, language, chapter) = (builder.cx, builder.cx.language(), CHAPTERS.get(sheet)?);
        let tiles = (sheet * Chapter::LENGTH..).zip(&chapter.puzzles).map(|(place, puzzle)| Item {
            hint: Some(language.puzzle_brief(puzzle.par)),
            thumbnail: Some(Thumbnail::new(&puzzle.board.level(), &cx.settings)),
            stars: self.0.stars.get(place).copied(),
            label: format!("{} {}", place + 1, language.of(puzzle.board.name)),
            ..builder.item(Command::StartPuzzle(place))
        });
        let (earned, all) = self.0.tally();
        Some(Page {
            kind: PageKind::Gallery,
            title: language.puzzle_stars(earned, all),
            pager: Some(Pager { label: language.of(chapter.name), sheet, sheets: CHAPTERS.len() }),
            items: tiles.chain([builder.item(Command::Back)]).collect(),
            ..Page::default()
        })
    }
}
