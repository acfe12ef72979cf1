//! Numbers that are not meant as portals: a size above the board, a ruler, or a board of zeros
//! and ones.

use tanchi_rules::Size;

use super::{SHORTEST_SIDE, WALLS};
use crate::error::{Cause, LevelError};
use crate::text::{Line, folded};

/// Takes out a first line that may be the board's size, and refuses other numbers round the board.
pub(super) fn take_size_line<'a>(
    lines: &mut Vec<Line<'a>>,
) -> Result<Option<Line<'a>>, LevelError> {
    let mut rows: Vec<Line> = lines.iter().copied().filter(|line| !line.is_blank()).collect();
    let size_line = begins_with_numbers(&rows).then(|| rows.remove(0));
    lines.retain(|line| size_line.is_none_or(|size_line| size_line.number != line.number));

    let row_number = |row: &Line| {
        let text = folded(row.text);
        text.chars().take_while(char::is_ascii_digit).last()
    };
    if begins_with_numbers(&rows) || counts_up(rows.iter().map(row_number)) {
        return Err(rows[0].start().error(Cause::StrayNumbers));
    }
    rows.reverse();
    if begins_with_numbers(&rows) {
        return Err(rows[0].start().error(Cause::StrayNumbers));
    }
    Ok(size_line)
}

/// A size line has both sides, either way round, or the one side of a square.
pub(super) fn check_size(line: Line, size: Size) -> Result<(), LevelError> {
    let [width, height] = [size.width, size.height].map(|side| side.to_string());
    let agrees = match &numbers(line)[..] {
        [side] => *side == width && *side == height,
        [one, other] => [(&width, &height), (&height, &width)].contains(&(one, other)),
        _ => false,
    };
    if agrees { Ok(()) } else { Err(line.start().error(Cause::StrayNumbers)) }
}

/// The refusal for a board that has numbers where its walls and floor should be.
pub(super) fn board_of_numbers(lines: &[Line]) -> Option<LevelError> {
    let count = |line: &Line, counts: fn(&char) -> bool| {
        line.marks().map(|mark| mark.glyph).filter(counts).count()
    };
    let total = |counts| lines.iter().map(|line| count(line, counts)).sum::<usize>();
    let (digits, terrain) =
        (total(char::is_ascii_digit), total(|&c| c == '.' || WALLS.contains(&c)));
    let first_row = lines.iter().find(|line| count(line, char::is_ascii_digit) >= SHORTEST_SIDE)?;
    (digits >= SHORTEST_SIDE * (SHORTEST_SIDE - 1) && digits > 4 * terrain)
        .then(|| first_row.start().error(Cause::BoardOfNumbers))
}

/// The numbers on a line such as `10 10`, `10,10` or `10x10`. None if it holds anything else.
fn numbers(line: Line) -> Vec<String> {
    let text = folded(line.text);
    let is_number = |word: &&str| word.chars().all(|c| c.is_ascii_digit());
    let spaced = text.replacen(['x', '×', '*'], " ", 1);
    let words: Vec<&str> = spaced.split([' ', '\t', ',']).filter(|word| !word.is_empty()).collect();
    let has_digit_ends = text.trim_matches(|c: char| !c.is_ascii_digit()) == text;
    if has_digit_ends && words.iter().all(is_number) {
        words.into_iter().map(String::from).collect()
    } else {
        Vec::new()
    }
}

/// Whether the first of `rows` is only numbers, and doesn't look like a row of portals.
fn begins_with_numbers(rows: &[Line]) -> bool {
    let [first, next, ..] = *rows else { return false };
    if numbers(first).is_empty() {
        return false;
    }
    let border = folded(next.text);
    let is_outside_the_border =
        border.len() >= SHORTEST_SIDE && border.chars().all(|glyph| WALLS.contains(&glyph));
    let length = |row: Line| row.text.trim_end().chars().count();
    let is_short = folded(first.text).len() > 1
        && Some(length(first)) < rows.iter().copied().map(length).max()
        && Some(first.start().column) == rows.iter().map(|row| row.start().column).min();
    let digits = first.marks().filter(|mark| !mark.is_blank()).map(|mark| Some(mark.glyph));
    is_outside_the_border || is_short || counts_up(digits)
}

/// Whether there is a digit for each cell of a side, each one more than the last, as on a ruler.
fn counts_up(digits: impl Iterator<Item = Option<char>>) -> bool {
    let values: Option<Vec<u32>> = digits.map(|digit| digit?.to_digit(10)).collect();
    values.is_some_and(|values| {
        values.len() >= SHORTEST_SIDE && values.windows(2).all(|pair| (pair[0] + 1) % 10 == pair[1])
    })
}
