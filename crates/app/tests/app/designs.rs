//! Whoever knows one of the five designs finds its features under their own names.

use tanchi_app::{
    Block, Choice, Command, Folder, FrontEnd, GameOptions, Language, Launch, MenuNode, Theme,
};
use tanchi_rules::{Mode, Size};

use crate::rig::{Rig, mode, new_disk, put};

fn in_chinese(game: GameOptions) -> Rig {
    Rig::launch(&new_disk(), Launch { game, ..Launch::new(FrontEnd::Window, Language::Chinese) })
}

/// The labels on the title, and on every page within two steps of it.
fn within_two_steps(mode: Mode) -> String {
    let after = |steps: &[&String]| {
        let mut rig = in_chinese(GameOptions::default());
        rig.run(Command::Choose(Choice::Mode(mode)));
        steps.iter().for_each(|label| _ = rig.pick(label));
        let items = rig.app.view().page.map(|page| page.items).unwrap_or_default();
        items.into_iter().map(|item| item.label).collect::<Vec<_>>()
    };
    let mut labels = after(&[]);
    for first in after(&[]) {
        for second in after(&[&first]) {
            labels.extend(after(&[&first, &second]));
            labels.push(second);
        }
    }
    labels.join(" ")
}

#[test]
fn the_designs_words_are_within_two_steps_of_the_title() {
    for (mode, words) in [
        (
            Mode::Classic,
            "开始 退出 初级 中级 高级 蛇体颜色 食物颜色 蛇体宽度 初始大小 放大两倍 放大三倍 网格线",
        ),
        (Mode::Arcade, "选择关卡 速度 英雄榜 音乐 原版画面：液晶屏"),
        (Mode::Step, "原版画面：字符版 最大长度"),
    ] {
        let labels = within_two_steps(mode);
        words.split(' ').for_each(|word| assert!(labels.contains(word), "{word}"));
    }
}

#[test]
fn step_mode_offers_the_board_of_characters_under_its_row() {
    let mut rig = Rig::title();
    rig.pick("Set up").pick("Mode").pick("Step").press("Down Enter");
    assert_eq!(rig.app.view().look.theme, Theme::Ascii);
    assert_eq!(rig.press("Enter").app.view().look.theme, Theme::Garden);
}

#[test]
fn stages_boosts_and_results_are_in_the_designs_words() {
    let mut rig = in_chinese(mode(Mode::Arcade));
    assert_eq!((rig.eat(5).banner(), rig.stat("关卡")), ("第 2 关".into(), "2".into()));
    let mut rig = in_chinese(mode(Mode::Classic));
    assert_eq!((rig.eat(3).banner(), rig.stat("加速")), ("一级加速中".into(), "1".into()));
    let page = in_chinese(mode(Mode::Steady)).eat(1).finish("").page();
    let score = Block::Headline { label: "游戏得分".into(), value: "1".into() };
    assert_eq!((page.title.as_str(), &page.body[0]), ("游戏结束", &score));
}

#[test]
fn the_menu_bar_names_the_classic_keys() {
    let bar = Rig::title().app.menu_bar();
    let rows: Vec<&MenuNode> = bar.iter().flat_map(|menu| &menu.children).collect();
    for (label, key) in [("Start", "F2"), ("Pause", "Space"), ("How to play", "F3"), ("Quit", "F4")]
    {
        let row = rows.iter().find(|row| row.item.label == label).unwrap();
        assert!(row.item.shortcut.as_ref().unwrap().contains(key), "{label}");
    }
}

#[test]
fn a_settings_file_may_name_a_value_by_its_former_label() {
    let open = |text: &str| {
        let disk = new_disk();
        put(&disk, Folder::Config, "settings.toml", text);
        let mut rig = Rig::on(&disk, GameOptions::default());
        assert_eq!(rig.warnings(), [""; 0], "{text}");
        let field = rig.press("Enter").field();
        (field.board().size(), field.step_ms(), rig.app.view().look.theme)
    };
    let old = open("size = '3×'\nstep_ms = '跟随模式'\ntheme = '字符'");
    assert_eq!(old, (Size::new(20, 12), Some(250), Theme::Ascii));
    let old = open("size = '1×'\nstep_ms = '150 毫秒'\ntheme = '花园'");
    assert_eq!(old, (Size::new(60, 36), Some(150), Theme::Garden));
    assert_eq!(open("step_ms = '80 ms'").1, Some(80));
}
