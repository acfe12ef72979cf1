//! Large letters and figures, in pixels of half a character.

use ratatui_core::layout::Rect;
use ratatui_core::style::Color;
use tanchi_app::{Language, Theme};

use super::Frame;
use super::text::{centre, columns};

pub(super) const DIGIT_ROWS: u16 = 3;
const DIGIT_COLUMNS: u16 = 4;

const DIGITS: [&str; 6] = [
    "                                        ",
    "###  #  ### ### # # ### ### ### ### ### ",
    "# # ##    #   # # # #   #     # # # # # ",
    "# #  #  ### ### ### ### ###   # ### ### ",
    "# #  #  #     #   #   # # #   # # #   # ",
    "### ### ### ###   # ### ###   # ### ### ",
];

/// A star that is won, and one that isn't.
const STARS: [[&str; 2]; 6] = [
    ["   #     ", "         "],
    ["  ###    ", "         "],
    ["#######  ", "   #     "],
    [" #####   ", "   #     "],
    [" ## ##   ", "         "],
    [" #   #   ", "         "],
];

const TANCHI: [&str; 8] = [
    "######   ####   ##   ##   #####  ##  ##  ####",
    "  ##    ##  ##  ###  ##  ##      ##  ##   ## ",
    "  ##    ##  ##  #### ##  ##      ##  ##   ## ",
    "  ##    ##  ##  ## ####  ##      ######   ## ",
    "  ##    ######  ##  ###  ##      ##  ##   ## ",
    "  ##    ##  ##  ##   ##  ##      ##  ##   ## ",
    "  ##    ##  ##  ##   ##   #####  ##  ##  ####",
    "                                             ",
];

/// 贪吃蛇.
const TAN_CHI_SHE: [&str; 14] = [
    "        ##                     ##             ##        ##     ",
    "      ######          ######  ##              ##         ##    ",
    "   ####    ####       ##  ## ###########      ##    ###########",
    "####    ##    ####    ##  ####             ######## ##       ##",
    "    ##########        ##  ##               #  ##  # ##       ##",
    "          ###         ##  ##  ########     #  ##  #   ##       ",
    "   ############       ##  ##       ##      #  ##  #   ##    ## ",
    "   ##        ##       ##  ##      ##       ########   ##  ###  ",
    "   ##   ##   ##       ######    ###           ##      #####    ",
    "   ##   ##   ##               ##              ##  ##  ##     ##",
    "      ### ###                ##       ##      ####### ##     ##",
    "   ####     ####             ##       ##   ####    ## ##     ##",
    " ###           ###            #########                ####### ",
    "                                                               ",
];

/// The game's name, one string a row of pixels.
pub(super) fn logo(language: Language) -> &'static [&'static str] {
    match language {
        Language::English => &TANCHI,
        Language::Chinese => &TAN_CHI_SHE,
    }
}

/// Whether `figure` can be shown in large digits, in so many columns.
pub(super) fn fits(figure: &str, width: u16) -> bool {
    figure.bytes().all(|byte| byte.is_ascii_digit()) && columns(figure) <= width / DIGIT_COLUMNS
}

impl Frame<'_> {
    pub(super) fn has_lettering(&self) -> bool {
        self.display.has_half_blocks && self.palette.theme != Theme::Ascii
    }

    pub(super) fn can_letter(&self, figure: &str, width: u16) -> bool {
        self.has_lettering() && fits(figure, width)
    }

    pub(super) fn large_digits(&mut self, area: Rect, figure: &str) {
        let width = usize::from(DIGIT_COLUMNS);
        let line = |line: &str| {
            let digits = figure.chars().filter_map(|digit| digit.to_digit(10));
            let mut line: String =
                digits.map(|digit| &line[digit as usize * width..][..width]).collect();
            line.pop();
            line
        };
        let ink = self.palette.scheme.accent.at(self.palette.depth);
        self.letter(area, &DIGITS.map(line), |_| ink);
    }

    /// Out of three.
    pub(super) fn large_stars(&mut self, area: Rect, earned: u8) {
        let width = columns(STARS[0][0]);
        let area = centre(area, 3 * width - 2, DIGIT_ROWS);
        for star in 0..3 {
            let is_won = star < u16::from(earned);
            let ink = if is_won { self.palette.accent.fg } else { self.palette.quiet.fg };
            let place = Rect { x: area.x + star * width, width, ..area }.intersection(area);
            let pixels = STARS.map(|row| row[usize::from(!is_won)]);
            self.letter(place, &pixels, |_| ink.unwrap_or_default());
        }
    }

    /// Draws rows of pixels in the middle of `area`. `ink` gives each row of characters its colour.
    pub(super) fn letter(
        &mut self,
        area: Rect,
        pixels: &[impl AsRef<str>],
        ink: impl Fn(u16) -> Color,
    ) {
        let width = pixels.first().map_or(0, |row| columns(row.as_ref()));
        let area = centre(area, width, pixels.len().div_ceil(2) as u16);
        let is_set = |x: u16, y: u16| {
            let row = pixels.get(usize::from(y));
            row.is_some_and(|row| row.as_ref().as_bytes().get(usize::from(x)) == Some(&b'#'))
        };
        for at in area.positions() {
            let (x, y, cell) = (at.x - area.x, at.y - area.y, &mut self.buffer[at]);
            let paper = cell.bg;
            match (is_set(x, 2 * y), is_set(x, 2 * y + 1)) {
                (true, true) => cell.set_char(' ').set_bg(ink(y)),
                (true, false) => cell.set_char('▄').set_fg(paper).set_bg(ink(y)),
                (false, true) => cell.set_char('▄').set_fg(ink(y)),
                (false, false) => cell,
            };
            cell.modifier = Default::default();
        }
    }
}
