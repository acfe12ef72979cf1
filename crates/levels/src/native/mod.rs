//! Our own format: optional `key = value` lines, and the board as it looks.

mod header;
mod portals;
mod snakes;
mod write;

use header::Header;
use tanchi_rules::{Cell, Direction, limits};
pub(crate) use write::write;

use crate::decor::Decor;
use crate::error::{Cause, LevelError};
use crate::level::Level;
use crate::name::is_invisible;
use crate::sketch::Sketch;
use crate::text::{Grid, Line, folded};

/// The newest version of the format. Version 2 added the decor.
pub const VERSION: u32 = 2;

/// Portals are drawn as digits, so a file tells this many groups apart.
pub const PORTAL_GROUPS: u8 = 10;

/// All that a board is drawn with. The last three count as floor: they are what `--plain` prints
/// for poison, the bonus and a one-way portal.
const GLYPHS: &str = ".*#~$xh^>v<0123456789!%&";

/// A wall of the second material.
const SECOND_WALL: char = '~';
const WALLS: [char; 3] = ['#', '*', SECOND_WALL];

/// Heads that show their heading, in the order of [`Direction::ALL`].
const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

/// The steps of a `snake` line, in the same order.
const STEPS: [char; 4] = ['u', 'r', 'd', 'l'];

/// So many comments, each this long, still fit in a file with the largest board.
const MOST_COMMENTS: usize = 200;
const LONGEST_COMMENT: usize = 500;

/// How the line under a board of `--plain` begins, in each language.
const STATUS_LINES: [&str; 4] = ["score", "得分", "game over", "游戏结束"];

pub(crate) fn read(lines: &[Line], stem: String) -> Result<Level, LevelError> {
    let (mut settings, mut rows, mut comments) = (Vec::new(), Vec::new(), Vec::new());
    for &line in lines {
        let text = folded(line.text);
        if STATUS_LINES.iter().any(|start| text.starts_with(start)) {
            if rows.iter().any(|row: &Line| !row.is_blank()) {
                break;
            }
        } else if is_comment(&text) {
            comments.extend(comment(line));
        } else {
            match line.without_comment().setting().and(line.setting()) {
                Some(setting) if header::is_note(&setting) => comments.extend(comment(line)),
                Some(setting) => settings.push(setting),
                None => rows.push(line.without_comment()),
            }
        }
    }
    let header = Header::read(&settings)?;
    // Before the board is measured, so that a stray line of prose is blamed and not the board.
    rows.iter().try_for_each(|row| row.check(GLYPHS))?;
    let grid = Grid::new(&rows)?;
    let layout = sketch(&grid, &header)?.finish(&grid, header.name.unwrap_or(stem))?;
    let Header { author, scenery, mode, twists, goal, step_ms, .. } = header;
    let second_material = grid.size.cells().filter(|&cell| grid.at(cell) == SECOND_WALL).collect();
    let decor = Decor { scenery, second_material };
    comments.truncate(MOST_COMMENTS);
    Ok(Level { layout, decor, author, comments, mode, twists, goal, step_ms })
}

/// A comment's own words, if it has any.
fn comment(line: Line) -> Option<String> {
    let visible = line.text.chars().filter(|&character| !is_invisible(character));
    let words = visible.skip_while(|&c| c.is_whitespace() || ";；/#`".contains(c));
    let text: String = words.take(LONGEST_COMMENT).collect();
    Some(text.trim_end().to_owned()).filter(|text| !text.is_empty())
}

/// A comment starts with `;`. Habit brings the others, and Markdown its fences.
fn is_comment(text: &str) -> bool {
    // `#` is a wall too, and a row with a slip in it must not vanish as a comment.
    let is_prose = |rest: &str| {
        let words =
            rest.chars().filter(|&letter| letter.is_alphabetic() && !GLYPHS.contains(letter));
        rest.trim_start().starts_with(char::is_alphabetic)
            && !rest.contains('#')
            && words.count() > 1
    };
    [";", "//", "```"].iter().any(|start| text.starts_with(start))
        || text.strip_prefix('#').is_some_and(is_prose)
}

fn sketch(grid: &Grid, header: &Header) -> Result<Sketch, LevelError> {
    let mut sketch = Sketch::default();
    let (mut heads, mut body) = (Vec::new(), Vec::new());
    let mut doors: [Vec<Cell>; PORTAL_GROUPS as usize] = Default::default();
    for cell in grid.size.cells() {
        match grid.at(cell).to_ascii_lowercase() {
            wall if WALLS.contains(&wall) => sketch.walls.push(cell),
            '$' => sketch.food.push(cell),
            'x' => body.push(cell),
            'h' => heads.push((cell, None)),
            digit @ '0'..='9' => doors[usize::from(digit as u8 - b'0')].push(cell),
            arrow if ARROWS.contains(&arrow) => heads.push((cell, direction(ARROWS, arrow))),
            _floor => {}
        }
    }
    if let Some(&(extra, _)) = heads.get(limits::SNAKES) {
        return Err(grid.error(extra, Cause::TooManyStarts));
    }
    sketch.portals = portals::connect(grid, &doors, &header.exits)?;
    if !heads.is_empty() {
        sketch.snakes = snakes::trace(grid, heads, body, &header.snakes, &sketch.portals)?;
    }
    Ok(sketch)
}

/// The direction that `glyph` stands for among [`ARROWS`] or [`STEPS`].
fn direction(glyphs: [char; 4], glyph: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&way| glyphs[way as usize] == glyph)
}
