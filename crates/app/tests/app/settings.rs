//! `settings.toml` as people edit it, and rebinding keys.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tanchi_app::{
    Choice, Command, Effect, Folder, FrontEnd, GameOptions, Language, Launch, MenuNode,
    SnakeColour, Theme,
};
use tanchi_rules::Mode;
use tanchi_sound::{Sound, Tune};

use crate::rig::{Rig, mode, new_disk, put};

fn with_file(bytes: impl Into<Vec<u8>>) -> Rig {
    let disk = new_disk();
    put(&disk, Folder::Config, "settings.toml", bytes);
    Rig::on(&disk, GameOptions::default())
}

fn file(rig: &Rig) -> String {
    rig.text(Folder::Config, "settings.toml")
}

fn choose_blue(rig: &mut Rig) -> &mut Rig {
    rig.run(Command::Choose(Choice::SnakeColour(SnakeColour::Blue)))
}

#[test]
fn comments_and_line_ends_survive_a_save() {
    let mut rig = with_file("# mine\r\nSnake_Color = \"red\"  # for now\r\n\r\n# the end\r\n");
    assert_eq!(
        file(choose_blue(&mut rig)),
        "# mine\r\nSnake_Color = \"blue\"  # for now\r\nversion = 1\r\n\r\n# the end\r\n"
    );
}

#[test]
fn notepads_encodings_and_common_slips_are_all_read() {
    let text = "theme = \"lcd\"\r\nname = \"贪吃蛇\"\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let files = [
        format!("\u{feff}{text}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        b"theme = \"lcd\"\r\nname = \"\xcc\xb0\xb3\xd4\xc9\xdf\"\r\n".to_vec(),
        "theme = \"液晶屏\"\nsound = \"50%\"\nlanguage = \"en_GB\"\nname = \"贪吃蛇\"".into(),
        "THEME = \"LCD\"\nName = '贪吃蛇'".into(),
        "theme = lcd # no quotes\nname ＝ “贪吃蛇”".into(),
        "[keys]\nup = \"I\"\ntheme = \"lcd\"\nname = \"贪吃蛇\"".into(),
    ];
    for bytes in files {
        let mut rig = with_file(bytes.clone());
        assert_eq!((rig.app.view().look.theme, rig.warnings()), (Theme::Lcd, vec![]), "{bytes:?}");
        rig.press("F2").eat(1).run(Command::EndGame);
        assert_eq!(rig.scores()[0][0].0, "贪吃蛇");
    }
}

#[test]
fn a_chinese_system_reads_a_name_of_one_character_in_its_own_encoding() {
    let disk = new_disk();
    disk.0.borrow_mut().locale = "zh-CN".into();
    put(&disk, Folder::Config, "settings.toml", b"name = \"\xc0\xee\"\r\n");
    let mut rig = Rig::on(&disk, GameOptions::default());
    rig.press("F2").eat(1).run(Command::EndGame);
    assert_eq!(rig.scores()[0][0].0, "李");
}

#[test]
fn one_bad_line_is_named_the_rest_are_used_and_a_save_keeps_it() {
    let mut rig = with_file(
        "grid = true\nmode = \"turbo\"\ntwists = [\"wrap\"\nspeeed = 3\ntheme = \"lcd\"\n",
    );
    let mut warnings = rig.warnings();
    warnings.sort();
    assert_eq!(
        warnings,
        [
            "config/settings.toml:2: mode can't be \"turbo\". Allowed: classic, arcade, step, sprint, steady",
            "config/settings.toml:3: this line can't be understood, so it is ignored",
            "config/settings.toml:4: there is no setting called \"speeed\"",
        ]
    );
    assert_eq!((rig.app.view().look.grid, rig.app.view().look.theme), (true, Theme::Lcd));
    assert!(
        file(choose_blue(&mut rig))
            .starts_with("grid = true\nmode = \"turbo\"\ntwists = [\"wrap\"\nspeeed = 3\n")
    );
}

#[test]
fn an_unclosed_quote_or_a_repeated_key_costs_only_its_own_line() {
    let mut rig = with_file(
        "name = \"\"\"x\ntwists = [\n  \"wrap\",\n]\ngrid = true\ngrid = false\ntheme = \"lcd\"\n",
    );
    assert_eq!(
        rig.warnings().iter().map(|warning| &warning[..23]).collect::<Vec<_>>(),
        ["config/settings.toml:1:", "config/settings.toml:6:"]
    );
    let look = choose_blue(&mut rig).next_run().app.view().look;
    assert_eq!((look.grid, look.theme, look.snake_colour), (true, Theme::Lcd, SnakeColour::Blue));
}

#[test]
fn a_newer_damaged_or_huge_file_is_reported_and_never_overwritten() {
    let padded = |size: usize| format!("grid = true\n#{}", "x".repeat(size - 13));
    for (text, cause) in [
        ("version = 3\n".into(), "newer"),
        ("\0\u{1}\0\0\0".into(), "damaged"),
        ("# a line\n".repeat(5_001), "damaged"),
        (format!("a = [{0}]\nb = [{0}]", "1,".repeat(8_000)), "damaged"),
        (padded((1 << 20) + 1), "1 MiB"),
    ] {
        let mut rig = with_file(text.clone());
        assert!(rig.notice().contains(cause), "{}", rig.notice());
        assert_eq!(choose_blue(&mut rig).app.view().look.snake_colour, SnakeColour::Blue);
        assert!(file(&rig) == text);
    }
    assert!(with_file(padded(1 << 20)).app.view().look.grid);
}

#[test]
fn thousands_of_slips_and_statements_of_several_lines_are_all_read() {
    let words: String = (0..4_900).map(|place| format!("old_{place} = word\n")).collect();
    let long = "twists = [ # ]\n  'wrap', \"feast\",\n]\nname = \"\"\"\nBo\"\"\"\nkeys = { up = [\n'I'] }\n";
    let mut rig = with_file(format!("{long}{words}theme = lcd\n"));
    assert_eq!(rig.app.view().look.theme, Theme::Lcd);
    assert!(rig.warnings().iter().all(|warning| warning.contains("old_")));
    assert!(rig.press("F2").app.view().caption.contains("Wrap"));
}

#[test]
fn a_save_never_takes_a_file_past_a_limit() {
    let most_bytes = format!("grid = true\n#{}", "x".repeat((1 << 20) - 13));
    let most_lines = format!("grid = true\n{}", "#\n".repeat(4_999));
    for text in [most_bytes, most_lines] {
        let mut rig = with_file(text.clone());
        assert!(choose_blue(&mut rig).notice().contains("at its limit"), "{}", rig.notice());
        assert!(file(&rig) == text && rig.next_run().app.view().look.grid);
    }
}

#[test]
fn a_long_file_may_repeat_a_key_as_often_as_a_short_one() {
    let old: String = (0..1_000).map(|place| format!("old_{place} = 1\n")).collect();
    assert!(with_file(old + &"grid = true\n".repeat(33)).app.view().look.grid);
}

#[test]
fn flags_hold_for_one_run_and_are_not_saved() {
    let launch = Launch {
        game: mode(Mode::Sprint),
        theme: Some(Theme::Ascii),
        mute: true,
        ..Launch::new(FrontEnd::Terminal, Language::English)
    };
    let mut rig = Rig::launch(&new_disk(), launch);
    assert_eq!(file(choose_blue(&mut rig)), "version = 1\nsnake_colour = \"blue\"\n");
}

#[test]
fn two_copies_keep_each_others_changes() {
    let mut one = Rig::title();
    let mut other = one.next_run();
    choose_blue(&mut one);
    let look = other.run(Command::Choose(Choice::Grid(true))).next_run().app.view().look;
    assert_eq!((look.snake_colour, look.grid), (SnakeColour::Blue, true));
}

#[test]
fn the_language_follows_the_locale_and_switches_at_once() {
    let mut rig = Rig::launch(
        &new_disk(),
        Launch::new(FrontEnd::Terminal, Language::of_locale("zh_CN.UTF-8")),
    );
    assert_eq!(rig.pick("设置").pick("语言 Language").pick("English").page().title, "Settings");
}

#[test]
fn music_is_on_by_default_in_the_window_only_and_it_draws_no_terminal_theme() {
    let disk = with_file("theme = \"blocks\"").disk;
    let start = |face| {
        let mut rig = Rig::launch(&disk, Launch::new(face, Language::English));
        (
            rig.app.take_effects().contains(&Effect::Sound(Sound::Music(Some(Tune::Title)))),
            rig.app.view().look.theme,
        )
    };
    assert_eq!(
        [start(FrontEnd::Terminal), start(FrontEnd::Window)],
        [(false, Theme::Blocks), (true, Theme::Garden)]
    );
}

#[test]
fn a_key_can_be_rebound_but_not_to_one_that_is_fixed() {
    let mut rig = Rig::title();
    rig.pick("Settings").pick("Keys").pick("Up").press("Down");
    assert_eq!(rig.notice(), "↓ is already the key for \"Down\"");
    rig.press("E");
    let heads = ["e", "Up", "w"].map(|key| rig.next_run().press("Enter").press(key).head());
    assert_eq!(heads, [(4, 7), (4, 7), (4, 8)]);
    assert_eq!(rig.pick("Restore the default keys").next_run().press("Enter w").head(), (4, 7));
}

#[test]
fn keys_may_swap_in_the_file_and_a_conflict_there_is_named() {
    assert_eq!(with_file("[keys]\nup = \"S\"\ndown = [\"w\"]").press("Enter s").head(), (4, 7));
    let mut rig = with_file("[keys]\nmute = \"Space\"");
    assert_eq!(
        rig.warnings(),
        ["config/settings.toml:2: Space is already the key for \"Pause, resume\""]
    );
}

fn leaves(nodes: Vec<MenuNode>) -> Vec<MenuNode> {
    nodes
        .into_iter()
        .flat_map(|node| if node.children.is_empty() { vec![node] } else { leaves(node.children) })
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, cases: 60, ..ProptestConfig::default() })]

    #[test]
    fn any_choices_are_there_next_time(picks in prop::collection::vec(any::<prop::sample::Index>(), 0..20)) {
        let mut rig = Rig::title();
        for pick in picks {
            let commands = leaves(rig.app.menu_bar()).into_iter().map(|node| node.item.command);
            let choices: Vec<_> = commands.filter(|command| matches!(command, Command::Choose(_) | Command::ToggleTwist(_))).collect();
            rig.run(*pick.get(&choices));
        }
        prop_assert_eq!(rig.next_run().app.menu_bar(), rig.app.menu_bar());
        prop_assert!(rig.next_run().warnings().is_empty());
    }

    #[test]
    fn a_save_keeps_every_comment_of_any_file(lines in prop::collection::vec("(grid|x|\\[keys\\]|up)?( ?= ?)?[a-z\"\\[\\]0-9]{0,4}", 0..8)) {
        let text: String = lines.iter().enumerate().map(|(place, line)| format!("# note {place}\n{line}\n")).collect();
        let saved = file(choose_blue(&mut with_file(text)));
        let is_kept = |place| saved.contains(&format!("# note {place}\n"));
        prop_assert!((0..lines.len()).all(is_kept), "{}", saved);
    }
}
