//! The title, the set-up screen, the goal and the results, at 80 by 24.

use tanchi_app::{Page, Stat, Weight};

use super::*;

fn text_of(view: &View) -> String {
    rows(&render_view(view, COLOUR, 80, 24).0).join("\n")
}

/// The command of a click on the first place where `words` are shown.
fn click(view: &View, words: &str) -> Option<Command> {
    let (buffer, drawn) = render_view(view, COLOUR, 80, 24);
    let find =
        |(y, row): (u16, &String)| Some(Position::new(row[..row.find(words)?].width() as u16, y));
    match drawn.targets.at((0..).zip(&rows(&buffer)).find_map(find)?)? {
        Target::Item { command, .. } | Target::Button(command) => Some(command),
        _ => None,
    }
}

#[test]
fn the_fullest_title_shows_all_that_is_waiting_and_takes_clicks() {
    for (language, streak) in [
        (Language::English, "Today 120, streak 14"),
        (Language::Chinese, "今日 120 分，连续 14 天"),
    ] {
        let app = app_after(language, &[]);
        let mut page = app.view().page.unwrap();
        let saved = page.items[..2].iter().zip(["Go on", "All saves"]).map(|(like, label)| {
            tanchi_app::Item { label: label.into(), command: Command::Continue, ..like.clone() }
        });
        page.items = saved.chain(page.items.clone()).collect();
        let daily = page.items.iter_mut().find(|item| item.command == Command::Open(Screen::Daily));
        daily.unwrap().value = Some(streak.into());
        let view = View { page: Some(page.clone()), ..app.view() };
        let text = text_of(&view);
        for item in &page.items {
            assert!(text.contains(&item.label), "{text}");
            if item.weight == Weight::Card {
                assert_eq!(
                    click(&view, item.value.as_ref().unwrap()),
                    Some(item.command),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn the_logo_is_large_and_chinese_has_its_own() {
    let lit_rows = |language| {
        let buffer =
            render(&app_after(language, &[]), Display { depth: Depth::None, ..COLOUR }, 80, 24).0;
        let is_lit = |y: u16| {
            (0..160).any(|x| {
                board::dot_at(&buffer, x, 2 * y) == Some(ratatui_core::style::Color::White)
            })
        };
        (0..48).skip_while(|&y| !is_lit(y)).take_while(|&y| is_lit(y)).count()
    };
    assert_eq!(Language::ALL.map(lit_rows), [7, 13]);
}

#[test]
fn set_up_shows_a_preview_and_every_choice_of_the_selected_row() {
    for language in Language::ALL {
        let app = app_after(language, &[Command::SetUp]);
        let page = app.view().page.unwrap();
        for (selected, item) in page.items.iter().enumerate() {
            let view = View { page: Some(Page { selected, ..page.clone() }), ..app.view() };
            let (buffer, drawn) = render_view(&view, COLOUR, 80, 24);
            assert!(drawn.placement.is_some());
            let offered = |command| {
                let mut targets = buffer.area.positions().filter_map(|at| drawn.targets.at(at));
                targets.any(|target| matches!(target, Target::Button(its) if its == command))
            };
            assert!(
                item.choices.iter().all(|choice| offered(choice.command)),
                "{}",
                text_of(&view)
            );
        }
    }
}

#[test]
fn a_goal_is_a_bar_that_is_full_only_at_the_end() {
    let app = app_after(Language::English, &[Command::Start]);
    let bar = |share| {
        let goal = Stat { label: "Goal".into(), value: "".into(), seat: None, bar: Some(share) };
        let text = text_of(&View { stats: vec![goal], ..app.view() });
        ['━', '·'].map(|part| {
            text.lines().find(|row| row.contains("Goal")).unwrap().matches(part).count()
        })
    };
    assert_eq!([0.0, 0.5, 0.99, 1.0].map(bar), [[0, 14], [7, 7], [13, 1], [14, 0]]);
}

#[test]
fn a_result_leads_with_its_score_and_gives_up_large_figures_before_it_scrolls() {
    let app = app_after(Language::English, &[Command::Start, Command::Start, Command::EndGame]);
    let with_facts = |count| {
        let mut page = app.view().page.unwrap();
        page.body.truncate(1);
        page.body.extend([Block::Stars(2), Block::Facts(vec![("Fact".into(), "1".into()); count])]);
        let text = text_of(&View { page: Some(page.clone()), ..app.view() });
        assert!(page.items.iter().all(|item| text.contains(&item.label)), "{text}");
        assert!(
            text.find("Score  0").is_some_and(|score| Some(score) < text.find("Fact")),
            "{text}"
        );
        text.contains("★★☆")
    };
    assert_eq!([2, 12].map(with_facts), [false, true]);
}
