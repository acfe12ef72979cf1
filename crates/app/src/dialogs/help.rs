//! How to play.

use tanchi_rules::{Direction, Mode, Twist};

use super::about;
use crate::keyboard::{Action, KEY_ORDER, Key};
use crate::layer::{Context, Cursor, Dialog, Layer, PageBuilder};
use crate::protocol::{Backdrop, Block, Command, Page, Pager, Screen};
use crate::settings::{FrontEnd, Setting};

const VI_ORDER: [Direction; 4] =
    [Direction::Left, Direction::Down, Direction::Up, Direction::Right];
/// The sheet about puzzles, replays, matches and the editor.
const LAST_SHEET: usize = 4;

pub(super) struct Help;

impl Dialog for Help {
    fn screen(&self) -> Screen {
        Screen::HowToPlay
    }

    /// Opens on the sheet about what is on screen.
    fn place_cursor(&self, cursor: &mut Cursor, cx: &Context) {
        if matches!(cx.situation().backdrop, Backdrop::Editor | Backdrop::Replay | Backdrop::Puzzle)
        {
            cursor.sheet = LAST_SHEET;
        }
    }
}

impl Layer for Help {
    fn page(&self, sheet: usize, builder: &PageBuilder) -> Option<Page> {
        let (cx, language) = (builder.cx, builder.cx.language());
        let (controls, replays, editor) = if cx.shell.uses_touch {
            (gestures(cx), language.replay_touch_help(), language.editor_touch_help())
        } else {
            (controls(cx), language.replay_help(), language.editor_help())
        };
        let modes = Mode::ALL.map(|mode| (language.mode(mode), language.mode_hint(mode)));
        let twists = Twist::ALL.map(|twist| (language.twist(twist), language.twist_hint(twist)));
        let (twists, more_twists) = twists.split_at(twists.len() / 2);
        let more = vec![
            (
                language.puzzles(),
                if cx.shell.uses_touch {
                    language.puzzle_touch_help()
                } else {
                    language.puzzle_help()
                },
            ),
            (language.replays(), replays),
            (language.versus(), language.match_rules()),
            (language.level_editor(), editor),
        ];
        let (text, facts) = (Block::Text, Block::Facts);
        let sheets: [_; LAST_SHEET + 1] = [
            (
                language.controls(),
                vec![text(language.the_aim()), facts(controls), text(about::version(language))],
            ),
            (language.modes(), vec![text(language.the_rules()), facts(modes.into())]),
            (language.twists(), vec![text(language.twists_hint()), facts(twists.into())]),
            (language.more_twists(), vec![facts(more_twists.into())]),
            (language.more_help(), vec![facts(more)]),
        ];
        let (label, body) = sheets.get(sheet)?.clone();
        let pager = Some(Pager { label, sheet, sheets: sheets.len() });
        Some(Page {
            pager,
            body,
            ..builder.dialog([], [Command::Back, Command::Open(Screen::About)])
        })
    }
}

fn gestures(cx: &Context) -> Vec<(String, String)> {
    let language = cx.language();
    let pad = (language.pad_setting(), language.where_the_pad_is());
    let pad = Setting::Pad.is_offered(cx.shell.front_end).then_some(pad);
    [(language.steer(), language.how_to_swipe())].into_iter().chain(pad).collect()
}

/// The keys as they are bound now.
fn controls(cx: &Context) -> Vec<(String, String)> {
    let (language, keymap) = (cx.language(), &cx.settings.keymap);
    let set = |nth| {
        // The third set comes from vi, and is known by its own order.
        let order = if nth == 2 { VI_ORDER } else { KEY_ORDER };
        let keys = order.iter().filter_map(|&way| keymap.keys(Action::Steer(way)).nth(nth));
        keys.map(|key| key.label(language)).collect::<String>()
    };
    let steering =
        (0..).map(set).take_while(|keys| !keys.is_empty()).collect::<Vec<_>>().join("  ");
    let commands = Action::general().filter(|&action| {
        Command::of_action(action, &cx.settings).is_some_and(|command| cx.offers(command))
    });
    let has_window = cx.shell.front_end != FrontEnd::Terminal;
    [(language.steer(), steering), (language.back_or_menu(), Key::Escape.label(language))]
        .into_iter()
        .chain(commands.map(|action| (action.label(language), keymap.list(action, language))))
        .chain(has_window.then(|| (language.window_keys(), "F10  F11".into())))
        .collect()
}
