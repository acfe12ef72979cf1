//! How to play, and About.

use tanchi_rules::{Direction, Mode, Twist};

use crate::app::App;
use crate::command::{Command, Screen};
use crate::input::Key;
use crate::keymap::{Action, KEY_ORDER};
use crate::settings::Face;
use crate::view::{Backdrop, Block, Page, Pager};

const VI_ORDER: [Direction; 4] =
    [Direction::Left, Direction::Down, Direction::Up, Direction::Right];
const VERSION: &str = env!("CARGO_PKG_VERSION");
const RELEASE_DATE: &str = "2026-12-25";
/// The sheet about replays, matches and the editor.
const LAST_SHEET: usize = 3;

impl App {
    /// Opens on the sheet about what is on screen.
    pub(super) fn open_help(&mut self) {
        if matches!(self.backdrop(), Backdrop::Editor | Backdrop::Replay) {
            self.screens.top_mut().sheet = LAST_SHEET;
        }
    }

    pub(super) fn help_page(&self, sheet: usize) -> Page {
        let language = self.language();
        let (controls, replays, editor) = if self.uses_touch {
            (self.gestures(), language.replay_touch_help(), language.editor_touch_help())
        } else {
            (self.controls(), language.replay_help(), language.editor_help())
        };
        let sheets: [_; LAST_SHEET + 1] = [
            (
                language.controls(),
                vec![
                    Block::Text(language.the_aim()),
                    Block::Facts(controls),
                    Block::Text(language.version(VERSION, RELEASE_DATE)),
                ],
            ),
            (
                language.modes(),
                vec![
                    Block::Text(language.the_rules()),
                    Block::Facts(
                        Mode::ALL
                            .map(|mode| (language.mode(mode), language.mode_hint(mode)))
                            .into(),
                    ),
                ],
            ),
            (
                language.twists(),
                vec![
                    Block::Text(language.twists_hint()),
                    Block::Facts(
                        Twist::ALL
                            .map(|twist| (language.twist(twist), language.twist_hint(twist)))
                            .into(),
                    ),
                ],
            ),
            (
                language.more_help(),
                vec![Block::Facts(vec![
                    (language.replays(), replays),
                    (language.versus(), language.match_rules()),
                    (language.level_editor(), editor),
                ])],
            ),
        ];
        let (label, body) = sheets[sheet % sheets.len()].clone();
        let pager = Some(Pager { label, sheet, sheets: sheets.len() });
        Page { pager, body, ..self.dialog([], [Command::Back, Command::Open(Screen::About)]) }
    }

    fn gestures(&self) -> Vec<(String, String)> {
        let language = self.language();
        let pad = (language.pad_setting(), language.where_the_pad_is());
        let pad = (self.face == Face::Web).then_some(pad);
        [(language.steer(), language.how_to_swipe())].into_iter().chain(pad).collect()
    }

    /// The keys as they are bound now.
    fn controls(&self) -> Vec<(String, String)> {
        let language = self.language();
        let set = |nth| {
            // The third set comes from vi, and is known by its own order.
            let order = if nth == 2 { VI_ORDER } else { KEY_ORDER };
            let keys = order
                .iter()
                .filter_map(|&way| self.settings.keymap.keys(Action::Steer(way)).nth(nth));
            keys.map(|key| language.key(key)).collect::<String>()
        };
        let steering =
            (0..).map(set).take_while(|keys| !keys.is_empty()).collect::<Vec<_>>().join("  ");
        let commands = Action::general().filter(|&action| {
            self.command_of(action).is_some_and(|command| self.is_offered(command))
        });
        [(language.steer(), steering), (language.back_or_menu(), language.key(Key::Escape))]
            .into_iter()
            .chain(commands.map(|action| (language.action(action), self.key_list(action))))
            .chain(
                (self.face != Face::Terminal).then(|| (language.window_keys(), "F10  F11".into())),
            )
            .collect()
    }

    pub(super) fn about_page(&self) -> Page {
        let language = self.language();
        let mut page = self.dialog(
            [language.version(VERSION, RELEASE_DATE), language.about_game(), language.licence()],
            [Command::Back],
        );
        page.body.insert(0, Block::Highlight(language.full_name()));
        page
    }
}
