//! A level as people really save it is the same level.

use encoding_rs::{BIG5, GB18030, GBK, WINDOWS_1252};
use tanchi_levels::{Cause, Level, decode};

const CLEAN: &str = "\
goal = 12
twists = feast, zen

************
*XXH       *
*      $   *
*1  **     *
            \n\
*         1*
************
";

fn assert_same(how: &str, bytes: &[u8]) {
    let clean = Level::parse("a.level", CLEAN.as_bytes());
    assert!(clean.as_ref().is_ok_and(|level| level.layout.size.height == 7));
    let read = Level::parse("a.level", bytes).map(|level| Level { comments: [].into(), ..level });
    assert_eq!(read, clean, "{how}");
}

#[test]
fn comments_survive_being_written_again() {
    let level =
        Level::parse("a.level", format!("# My first level\ndate = today\n{CLEAN}").as_bytes())
            .unwrap();
    assert!(level.to_text().starts_with("; My first level\n; date = today\n"));
    assert_eq!(Level::parse("a.level", level.to_text().as_bytes()), Ok(level));
}

#[test]
fn no_comment_is_dropped_wherever_it_stands_and_however_many_there_are() {
    let long = "long ".repeat(200) + "indeed 👩\u{200d}🔬";
    let many: Vec<String> = (0..1000).map(|place| format!("note {place}")).collect();
    let text = CLEAN
        .replace("goal = 12", "goal = 12 ; twelve")
        .replace("zen", "zen ＃ 慢慢来")
        .replace("1*", "1* ; the far door");
    let text = format!("name = a; b\n; {long}\n{text}Score: 3\n; {}", many.join("\n; "));
    let level = Level::parse("a", text.as_bytes()).unwrap();
    assert_eq!(level.comments[..4], [&long, "goal: twelve", "twists: 慢慢来", "the far door"]);
    assert_eq!(level.comments[4..], many);
    assert_eq!(Level::parse("a", level.to_text().as_bytes()), Ok(level));
}

fn each_line(change: impl Fn(&str) -> String) -> String {
    CLEAN.lines().map(|line| change(line) + "\n").collect()
}

fn full_width(text: &str) -> String {
    let wide = |character: char| match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(character as u32 + 0xfee0).unwrap_or(character),
        _ => character,
    };
    text.chars().map(wide).collect()
}

fn utf_16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn however_it_is_typed() {
    let (header, board) = CLEAN.split_once("\n\n").unwrap();
    let forms = [
        ("Windows line ends", CLEAN.replace('\n', "\r\n")),
        ("old Mac line ends", CLEAN.replace('\n', "\r")),
        ("line ends converted twice", CLEAN.replace('\n', "\r\r\n")),
        ("double spacing", CLEAN.replace('\n', "\n\n")),
        ("no last line end", CLEAN.trim_end().to_owned()),
        ("blank lines round it", format!("\n \n{CLEAN}\n\t\n\u{1a}")),
        ("trailing blanks", each_line(|line| format!("{line} \t "))),
        ("an indent", each_line(|line| format!("   {line}"))),
        ("an indent of tabs", each_line(|line| format!("\t{line}"))),
        ("tabs for spaces", CLEAN.replace("*XXH       *", "*XXH\t   *")),
        ("no-break spaces", CLEAN.replace(' ', "\u{a0}")),
        ("spaces of no width", CLEAN.replace('*', "*\u{200b}")),
        ("small letters", CLEAN.to_lowercase()),
        ("capitals", CLEAN.to_uppercase()),
        ("the other glyphs", format!("{header}\n{}", board.replace('*', "#").replace(' ', "."))),
        ("full width", full_width(CLEAN)),
        (
            "Chinese punctuation",
            format!("{header}\n{}", board.replace(' ', "。").replace('$', "￥")),
        ),
        ("Chinese separators", CLEAN.replace(" = ", "：").replace(", ", "、")),
        ("quotes and comments", CLEAN.replace("12", "\"12\" ; a dozen")),
        ("comments", format!("; a = b\n# My first level\n// Try it\n{CLEAN}")),
        ("a Markdown fence", format!("```\n{CLEAN}```\n")),
        ("settings last", format!("{board}\n{header}")),
        ("the status line", format!("{CLEAN}Score: 3. Food at column 7, row 4.\n")),
        ("the Chinese status line", format!("{CLEAN}得分：3。食物在第 7 列，第 4 行。\n")),
    ];
    for (how, text) in forms {
        assert_same(how, text.as_bytes());
    }
}

#[test]
fn however_it_is_encoded() {
    for text in [CLEAN.to_owned(), full_width(CLEAN)] {
        let marked = format!("\u{feff}{text}");
        assert_same("UTF-8 with a mark", marked.as_bytes());
        assert_same("GBK", &GBK.encode(&text).0);
        assert_same("UTF-16 LE", &utf_16(&marked, u16::to_le_bytes));
        assert_same("UTF-16 BE", &utf_16(&marked, u16::to_be_bytes));
    }
}

#[test]
fn chinese_and_western_names_are_told_apart() {
    for name in ["蛇", "贪吃蛇", "S形", "第1关", "貪吃蛇", "迷宫🐍", "level关卡"] {
        let text = format!("name = {name}\n");
        assert_eq!(decode(&GB18030.encode(&text).0, "zh-CN"), text);
    }
    for name in ["Café", "Höhle", "Größe", "Ação", "créé", "Été", "Ærø", "“Snake” – 5€", "GRÖSSE"]
    {
        let text = format!("name = {name}\n");
        assert_eq!(decode(&WINDOWS_1252.encode(&text).0, "de_DE.UTF-8"), text);
    }
}

#[test]
fn a_short_name_is_read_as_the_system_wrote_it() {
    let text = format!("name = 龍\n{CLEAN}");
    for (locale, encoding) in
        [("zh_CN.UTF-8", GBK), ("zh", GBK), ("zh-Hant-TW", BIG5), ("zh-HK", BIG5)]
    {
        let level = Level::parse_in(locale, "a.level", &encoding.encode(&text).0).unwrap();
        assert_eq!(level.layout.name, "龍", "{locale}");
    }
}

#[test]
fn floor_and_food_beyond_ascii_are_read_on_the_system_that_saved_them() {
    let (header, board) = CLEAN.split_once("\n\n").unwrap();
    let systems = [
        ("zh-CN", GBK, "·", "￥"),
        ("en-US", WINDOWS_1252, "·", "¥"),
        ("fr", WINDOWS_1252, "\u{a0}", "$"),
    ];
    for (locale, encoding, floor, food) in systems {
        let text = format!("{header}\n{}", board.replace(' ', floor).replace('$', food));
        let level = Level::parse_in(locale, "a.level", &encoding.encode(&text).0);
        assert_eq!(level, Level::parse("a.level", CLEAN.as_bytes()), "{locale}");
    }
}

#[test]
fn utf_16_without_its_mark_is_refused() {
    let error = Level::parse("a.level", &utf_16(CLEAN, u16::to_le_bytes)).unwrap_err();
    assert_eq!(error.cause, Cause::NotText);
}

#[test]
fn short_rows_end_in_floor() {
    let parse = |row: &str| Level::parse("a", CLEAN.replace("*      $   *", row).as_bytes());
    assert_eq!(parse("*      $").unwrap(), parse("*......$....").unwrap());
}
