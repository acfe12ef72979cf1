//! A board as students type or paste it is the board that they see, or is refused with the cause.

use tanchi_levels::{Cause, Level};

const ROWS: [&str; 7] =
    ["*********", "*       *", "* XXH   *", "*     $ *", "*  **   *", "*       *", "*********"];

fn rows(change: impl Fn(&str) -> String) -> String {
    ROWS.iter().map(|row| change(row) + "\n").collect()
}

fn cells(change: impl Fn(char) -> String) -> String {
    rows(|row| row.chars().map(&change).collect())
}

fn plain() -> String {
    rows(str::to_owned)
}

fn spaced() -> String {
    cells(|cell| format!("{cell} "))
}

fn strings() -> String {
    rows(|row| format!("    \"{row}\","))
}

fn characters(row: &str) -> String {
    row.chars().map(|cell| format!("'{cell}'")).collect::<Vec<_>>().join(", ")
}

/// Full-width marks, with `floor` between them.
fn wide(floor: &str) -> String {
    cells(|cell| match cell {
        ' ' => floor.to_owned(),
        _ => char::from_u32(cell as u32 + 0xfee0).unwrap_or(cell).to_string(),
    })
}

fn parse(text: &str) -> Result<Level, (usize, usize, Cause)> {
    Level::parse("a.level", text.as_bytes())
        .map_err(|error| (error.line, error.column, error.cause))
}

fn assert_boards_are(expected: &str, forms: &[String]) {
    let expected = parse(expected).map(|level| level.layout);
    assert!(expected.is_ok(), "{expected:?}");
    for form in forms {
        assert_eq!(parse(form).map(|level| level.layout), expected, "\n{form}");
    }
}

fn assert_refused(cause: Cause, cases: &[(String, usize, usize)]) {
    for (text, line, column) in cases {
        assert_eq!(parse(text).err(), Some((*line, *column, cause.clone())), "\n{text}");
    }
}

#[test]
fn an_array_in_a_program_is_its_rows() {
    let (strings, one_line) = (strings(), strings().replace('\n', ""));
    let forms = [
        format!("char board[7][10] = {{\n{strings}}};"),
        format!(
            "#include <stdio.h>\n#define N 9\nint n = 9;\nconst char *map[] =\n{{\n{strings}}};"
        ),
        format!("/* The board's\n   \"first\" level */\nchar b[7][10] = {{ // 地图\n{strings}}};"),
        format!("{{\n{strings}}}"),
        format!("{{{one_line}}}"),
        format!("String[] map = {{{one_line}}};"),
        format!("board = [\n{}]", rows(|row| format!("  '{row}',  # it's a row"))),
        format!("char b[7][9] = {{\n{}}};", rows(|row| format!("{{{}}},", characters(row)))),
        format!("int main() {{\n{}return 0;\n}}", rows(|row| format!("printf(\"{row}\\n\");"))),
        rows(|row| format!("puts(\"{row}\");")).replace('\n', " "),
        rows(|row| format!("cout << \"{row}\" << endl;")),
        rows(|row| format!("strcpy(map[y++], \"{row}\");")),
        format!("char *map =\n{};", rows(|row| format!("  \"{row}\\n\""))),
        format!("String map = \"\"\n{};", rows(|row| format!("  + \"{row}\\n\""))),
        format!("char *map = \"{}\";", ROWS.join("\\n")),
        rows(|row| format!("“{row}”，")),
        spaced().lines().map(|row| format!("\" {row}\",\n")).collect(),
        spaced().lines().map(|row| format!("\"{row}\",\n")).collect(),
    ];
    assert_boards_are(&plain(), &forms);
}

#[test]
fn quotes_keep_the_blank_margins_of_a_board_without_a_border() {
    let open = strings().replace('*', " ");
    assert_boards_are(&plain().replace(['*', ' '], "."), &[open]);
}

#[test]
fn settings_and_comments_round_an_array_are_kept() {
    let strings = strings().replacen(',', ", // 顶上", 1);
    let level = parse(&format!("goal = 3\nchar b[7][10] = {{\n{strings}}};\n; the end")).unwrap();
    assert_eq!(level.goal, Some(tanchi_rules::Goal::Eat(3)));
    assert_eq!(level.comments[..], ["char b[7][10] = {", "顶上", "the end"]);
    assert_eq!(
        parse(&format!("gaol = 3\n{strings}")).err(),
        Some((1, 1, Cause::UnknownKey("gaol".into())))
    );
}

#[test]
fn code_that_is_not_one_list_of_even_rows_is_refused() {
    let strings = strings();
    let unquoted = [
        (format!("{{\n{strings}}},\n{{\n{strings}}}"), 9, 1),
        (strings.replace("\"* XXH   *\",", "* XXH   *"), 3, 5),
        (strings.replace("H   *\"", "H   *"), 3, 5),
        (format!("{strings}*********"), 8, 1),
        (format!("char b[7][9] = {{\n{}}};", plain()), 2, 1),
        (format!("board = \"\"\"\n{}\"\"\"", plain()), 1, 11),
    ];
    assert_refused(Cause::UnquotedRow, &unquoted);
    let named_cell = rows(|row| format!("{{{}}},", characters(row))).replace("'$'", "FOOD");
    assert_refused(Cause::UnevenRow, &[(strings.replace("H ", "H"), 3, 6), (named_cell, 4, 3)]);
}

#[test]
fn blanks_between_the_cells_are_spacing() {
    let forms = [
        spaced(),
        spaced().replace(" \n", "\n\n"),
        cells(|cell| format!(" {cell} ")),
        cells(|cell| format!("{} ", if cell == ' ' { '.' } else { cell })),
    ];
    assert_boards_are(&plain(), &forms);
}

#[test]
fn the_ascii_theme_can_be_pasted_with_its_gaps_exits_and_marked_tail() {
    let screen =
        spaced().replace("*   X X H       *", ":   h X H   _   :").replacen("* * *", "* : *", 1);
    let board = plain().replace("* XXH   *", ". XXH   .").replacen("***", "*.*", 1);
    assert_boards_are(&board, &[screen]);
    assert_refused(
        Cause::UnknownCharacter('_'),
        &[(plain().replace("*********", "_________"), 1, 1)],
    );
    assert_refused(Cause::UnknownCharacter(':'), &[(plain().replace('$', ":"), 4, 7)]);
    assert_refused(
        Cause::UnknownCharacter('='),
        &[(plain().replace("*********", "========="), 1, 1)],
    );
}

#[test]
fn spacing_that_could_be_floor_is_refused() {
    let pillars = "* * * * * *\n           \n".repeat(4).replacen('*', "H", 1);
    let cases = [(spaced().replace("X X H", "XXH  "), 3, 6), (pillars, 1, 2)];
    assert_refused(Cause::AmbiguousSpacing, &cases);
}

#[test]
fn a_board_with_little_or_no_border_is_read_as_it_stands() {
    let with_dots = |board: &str| board.replace(' ', ".");
    let dashed = format!("# # # # # #\n{}# # # # # #", "#....H....#\n".repeat(4));
    let lanes = format!("#    #    #\n#  H #    #\n{}", "#    #    #\n".repeat(4));
    let bare = format!("     1 \n#      \n   Ｈ   \n1  ##  \n      #\n{}", "   #   \n".repeat(2));
    for board in [dashed, lanes, bare] {
        assert_boards_are(&with_dots(&board), &[board]);
    }
}

#[test]
fn full_width_marks_are_one_cell_whether_counted_or_lined_up_by_eye() {
    let forms = [
        wide("  "),
        wide(".."),
        wide(" "),
        wide("\u{3000}"),
        wide("  ").replace('Ｈ', "H "),
        wide("\u{3000}").replace('Ｈ', "H"),
        plain().replace('$', "￥"),
    ];
    assert_boards_are(&plain(), &forms);
}

#[test]
fn full_width_marks_that_do_not_line_up_are_refused() {
    let open_side = format!("{0}\n{1}{0}", "＃".repeat(8), "＃  Ｈ\n".repeat(4));
    let cases = [
        (wide("  ").replace("ＸＸＨ", "XXH   "), 3, 4),
        (wide("  ").replace("  ＄  ", " ＄   "), 4, 10),
        (plain().replace("$ ", "￥"), 4, 7),
        (open_side, 2, 2),
    ];
    assert_refused(Cause::AmbiguousWidth, &cases);
}

#[test]
fn a_line_that_gives_the_size_is_no_row() {
    let sizes = ["9 7", "7 9", "9,7", "9x7", "9 × 7", "9*7\n", "   9 7 ; columns, rows"];
    assert_boards_are(&plain(), &sizes.map(|size| format!("{size}\n{}", plain())));
    assert_boards_are(&plain(), &[format!("9 7\n{}", spaced())]);
}

#[test]
fn other_numbers_round_the_board_are_refused() {
    let dots = plain().replace(['*', ' '], ".");
    let numbered = ROWS.iter().zip(1..).map(|(row, number)| format!("{number} {row}\n")).collect();
    let cases = [
        (format!("8 8\n{}", plain()), 1, 1),
        (format!("8 8\n{dots}"), 1, 1),
        (format!("10\n10\n{}", plain()), 2, 1),
        (format!("{}3 3", plain()), 8, 1),
        (format!("012345678\n{dots}"), 1, 1),
        (numbered, 1, 1),
    ];
    assert_refused(Cause::StrayNumbers, &cases);
}

#[test]
fn portals_may_lie_in_the_top_row() {
    let open = plain().replace("*********\n*       *", "1       1\n*       *");
    assert_eq!(parse(&open).map(|level| level.portal_count()), Ok(2));
}

#[test]
fn a_board_of_numbers_is_refused_as_that() {
    let number = |cell| if cell == '*' { 1 } else { 0 };
    let braces = cells(|cell| format!("{},", number(cell))).replace(",\n", "},\n{");
    let digits = cells(|cell| number(cell).to_string());
    let cases = [
        (digits.clone(), 1, 1),
        (digits.replacen('0', "H", 1), 1, 1),
        (cells(|cell| format!("{} ", number(cell))), 1, 1),
        (format!("{{{{{braces}}}}}"), 1, 1),
        (format!("int map[7][9] = {{\n{{{braces}}}}};"), 2, 1),
        (digits.lines().map(|row| format!("\"{row}\",\n")).collect(), 1, 1),
    ];
    assert_refused(Cause::BoardOfNumbers, &cases);
}

#[test]
fn a_first_row_that_was_pasted_with_another_indent_is_refused() {
    let indented = rows(|row| format!("    {row}"));
    let cases = [(indented.trim_start().to_owned(), 1, 1), (format!("  {}", plain()), 1, 3)];
    assert_refused(Cause::ShiftedRow, &cases);
}

#[test]
fn walls_drawn_with_x_are_no_snake() {
    let walls_of_x = "XXXXXX\nXH   X\nX    X\nX    X\nX    X\nXXXXXX\n";
    assert_refused(Cause::LooseBody, &[(walls_of_x.to_owned(), 1, 1)]);
}
