//! The lobby and the boards of a race, at every size.

use tanchi_app::{Invitation, Page, RosterRow, SmallBoard};

use super::*;

const SIZES: [(u16, u16); 7] =
    [(50, 14), (51, 40), (79, 20), (80, 24), (104, 24), (120, 30), (250, 70)];

fn lobby(app: &App, people: usize) -> Page {
    let person = |number| RosterRow {
        colour: SnakeColour::ALL[number % 6],
        name: format!("名{number}{}", "字".repeat(number % 10)),
        result: "120".into(),
        status: "Ready".into(),
        is_ready: true,
    };
    let code = (0..33).map(|y| (0..33).map(|x| (x + y) % 3 == 0).collect()).collect();
    let link = "http://192.168.100.200:8642/#room=AB23CD".into();
    let invitation = Invitation { link, code, notes: vec!["Listening on 0.0.0.0:8642".into()] };
    let body =
        vec![Block::Roster((0..people).map(person).collect()), Block::Invitation(invitation)];
    Page {
        kind: PageKind::Lobby,
        body,
        items: vec![app.item(Command::Start); 7],
        ..Page::default()
    }
}

#[test]
fn a_lobby_always_shows_its_link_and_what_listens_and_has_its_code_at_the_usual_size() {
    let app = app_after(Language::English, &[]);
    for (people, (width, height)) in
        [1, 6, 48].into_iter().flat_map(|it| SIZES.map(|size| (it, size)))
    {
        let view = View { page: Some(lobby(&app, people)), ..app.view() };
        let text = rows(&render_view(&view, COLOUR, width, height).0).join("\n");
        assert!(
            ["#room=AB23CD", "Listening on", "> Start", "名0"].iter().all(|it| text.contains(it)),
            "{text}"
        );
        assert_eq!(text.contains('▄'), width >= 79, "{text}");
        assert_eq!(text.contains("Enlarge the window"), width < 79, "{text}");
    }
}

#[test]
fn every_racer_has_a_board_in_sight() {
    let app = app_after(Language::English, &[Command::Start]);
    let field = app.view().scene.expect("a board").field;
    let board = |number: u32| SmallBoard {
        field,
        name: String::new(),
        score: 100 + number,
        colour: SnakeColour::Red,
        has_stopped: number == 1,
    };
    for (racers, (width, height)) in
        [2, 7, 40].into_iter().flat_map(|it| SIZES.map(|size| (it, size)))
    {
        for is_racing in [false, true] {
            let mut view = View { small_boards: (0..racers).map(board).collect(), ..app.view() };
            view.scene.take_if(|_| !is_racing);
            let text = rows(&render_view(&view, COLOUR, width, height).0).join("\n");
            let shown =
                (0..racers).filter(|number| text.contains(&format!("{}", 100 + number))).count();
            assert_eq!(shown as u32, if is_racing && width < 104 { 0 } else { racers }, "{text}");
        }
    }
}
