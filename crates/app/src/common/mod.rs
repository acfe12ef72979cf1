//! The commands that belong to no one screen. A command comes here when no open screen has
//! described it.

pub(crate) mod bots;
pub(crate) mod choosing;
pub(crate) mod pace;
pub(crate) mod rewards;
pub(crate) mod rooms;
pub(crate) mod sharing;

use tanchi_levels::puzzles;
use tanchi_room::Kind;
use tanchi_rules::{Game, Rules};

use crate::keyboard::{Action, Key};
use crate::layer::{Context, News, Plan, Request, SpareCopy, Start};
use crate::protocol::{Backdrop, Command, Item, Menu, Prompt, Screen};
use crate::store::{File, Folder, Save};
use crate::text::Language;

pub(crate) fn item(command: Command, cx: &Context) -> Item {
    let (language, situation) = (cx.language(), cx.situation());
    let item = |label| Item::new(command, label);
    let no_game = |item: Item| item.refused(Some(language.no_game()));
    let busy = || situation.game_in_progress().map(|_| language.game_in_progress());
    let assist = |label| no_game(item(label).with_tick(false).with_hint(language.assist_hint()));
    match command {
        Command::Start | Command::StartDaily => item(language.start()),
        Command::QuickGame => {
            item(language.quick_game()).with_hint(language.quick_game_hint()).refused(busy())
        }
        Command::SetUp => item(language.set_up()).with_hint(language.set_up_hint()).refused(busy()),
        Command::StartVersus => item(language.start_match())
            .refused(why_no_match(&cx.settings.versus_rules(), language)),
        Command::WatchAutopilot => {
            item(language.watch_autopilot()).with_hint(language.watch_autopilot_hint())
        }
        Command::NewLevel => item(language.level_editor())
            .with_hint(language.level_editor_hint())
            .refused(why_no_editor(cx)),
        Command::NewPuzzle => item(language.new_puzzle())
            .with_hint(language.new_puzzle_hint())
            .refused(why_no_editor(cx)),
        Command::OpenRoom => item(language.open_room())
            .with_hint(language.open_room_hint())
            .refused(rooms::why_no_room(cx)),
        Command::OpenFile => item(language.open_file()).with_hint(language.open_file_hint()),

        // The Game menu always lists these, though only a game can run them.
        Command::Pause => no_game(item(language.pause())),
        Command::EndGame => no_game(item(language.end_game()).with_hint(language.end_game_hint())),
        Command::Restart => no_game(item(language.restart()).with_hint(language.end_game_hint())),
        Command::Hint => assist(language.hint()),
        Command::Autopilot => assist(language.autopilot()),

        Command::Open(screen) => screen_item(screen, cx),
        Command::Back => item(language.back()),
        Command::Accept => item(language.accept()),
        Command::TurnSheet { forward: true } => item(language.next_sheet()),
        Command::TurnSheet { forward: false } => item(language.previous_sheet()),
        Command::Title if situation.level.is_some() => item(language.back_to_editor()),
        Command::Title if situation.game_in_progress().is_some() => item(language.save_and_leave()),
        Command::Title => item(language.title_screen()),
        Command::Quit | Command::QuitNow => item(language.quit())
            .refused((!cx.offers(Command::Quit)).then(|| language.close_the_tab())),

        Command::Choose(choice) => choosing::choice_item(choice, cx),
        Command::Adjust { setting, .. } => {
            item(setting.name(language)).refused(choosing::why_locked(setting, cx))
        }
        Command::ToggleTwist(twist) => choosing::twist_item(twist, cx),

        // The rest are some screen's own, and do nothing while it is closed.
        _ => item(String::new()),
    }
}

pub(crate) fn run(command: Command, cx: &mut Context) {
    match command {
        Command::Start => cx.start(Plan::free(cx.settings.solo_rules(), &cx.settings)),
        Command::QuickGame => cx.start(Plan::quick(cx.shell.uses_touch)),
        Command::SetUp => cx.start(Start::SetUp),
        Command::StartVersus => {
            let plan = Plan::free(cx.settings.versus_rules(), &cx.settings);
            cx.start(Plan { starts_at_once: true, ..plan });
        }
        Command::StartDaily => cx.start(Plan::daily(cx.today())),
        Command::WatchAutopilot => {
            let rules = cx.settings.solo_rules();
            cx.start(Start::Watch(rules.clone(), cx.settings.decor_of(&rules)));
        }
        Command::NewLevel => cx.start(Start::NewLevel),
        Command::NewPuzzle => cx.start(Start::NewPuzzle),
        Command::StartPuzzle(place) if let Some(puzzle) = puzzles::all().nth(place) => {
            cx.start(Plan::on_level(&puzzle.board.level(), &cx.settings));
        }
        Command::OpenRoom => cx.start(Start::OpenRoom { kind: Kind::Match, rivals: 0 }),
        Command::OpenFile => sharing::pick_file(cx),
        Command::Title => cx.ask(Request::GoHome),
        Command::Quit => {
            try_to_keep_everything(cx);
            cx.open(Screen::ConfirmQuit);
        }
        Command::QuitNow => cx.ask(Request::Quit),
        Command::Choose(choice) => choosing::pick(choice, cx),
        Command::Adjust { setting, forward } => choosing::adjust(setting, forward, cx),
        Command::ToggleTwist(twist) => choosing::toggle_twist(twist, cx),
        _ => {}
    }
}

/// The key to show beside a command, unless the screen that owns it names another.
pub(crate) fn shortcut(command: Command, cx: &Context) -> Option<Key> {
    let keymap = &cx.settings.keymap;
    let runs_it = |&action: &Action| Command::of_action(action, &cx.settings) == Some(command);
    match command {
        // On a page, Enter runs whatever is selected.
        Command::Start => keymap.keys(Action::Start).last(),
        Command::Back => Some(Key::Escape),
        Command::Accept => Some(Key::Enter),
        _ => keymap.keys(Action::general().find(runs_it)?).next(),
    }
}

/// With no room to show anything, not even a question, the only key that works is Quit.
pub(crate) fn press_without_room(key: Key, cx: &mut Context) {
    if cx.settings.keymap.general_action(key) == Some(Action::Quit) {
        try_to_keep_everything(cx);
        cx.ask(Request::QuitUnlessLosing);
    }
}

/// The question before quitting says what has been kept, and the disk may have room by now.
fn try_to_keep_everything(cx: &mut Context) {
    cx.store.flush();
    cx.tell(News::Hidden);
}

/// Whether quitting now would lose something that couldn't be stored.
pub(crate) fn would_lose_work(cx: &Context) -> bool {
    cx.store.has_unwritten_scores()
        || !cx.store.is_written(Folder::Saves)
        || matches!(cx.situation().spare_copy(), Some(SpareCopy::NotKept(_)))
}

/// Goes on with a saved game as it stands now, since another copy may have played on.
pub(crate) fn resume(save: &Save, cx: &mut Context) {
    match cx.store.refresh_save(save) {
        Some(save) => cx.start(Start::Continue(Box::new(save))),
        None => cx.reply(cx.language().save_is_gone()),
    }
    cx.tell(News::FilesMayHaveChanged);
}

/// Puts a name on a stored game.
pub(crate) fn rename_score(file: &File, name: &str, cx: &mut Context) {
    if cx.store.rename_game(file, name) {
        cx.tell(News::Renamed(file.clone(), name.to_owned()));
    } else {
        cx.reply(cx.language().score_is_gone());
    }
}

fn screen_item(screen: Screen, cx: &Context) -> Item {
    let language = cx.language();
    let item = Item::new(Command::Open(screen), screen.name(language));
    let item = Item { hint: screen.hint(language), ..item };
    match screen {
        Screen::Menu(Menu::Choices(setting)) => choosing::with_current(item, setting, cx),
        Screen::Prompt(Prompt::Number(setting)) => item.refused(choosing::why_locked(setting, cx)),
        Screen::Menu(Menu::Twists) => item
            .with_value(language.twist_count(choosing::twists(cx)))
            .refused(choosing::why_rules_are_fixed(cx)),
        Screen::Menu(Menu::Versus) => {
            item.refused(cx.situation().game_in_progress().map(|_| language.locked_in_play()))
        }
        Screen::Menu(Menu::Together) | Screen::Prompt(Prompt::RoomLink) => {
            item.refused(rooms::why_no_room(cx))
        }
        // The game in progress has a save too, which is its own to replace.
        Screen::Saves => {
            item.refused(cx.situation().game_in_progress().map(|_| language.game_in_progress()))
        }
        Screen::Rebind(action) => item.with_value(cx.settings.keymap.list(action, language)),
        _ => item,
    }
}

/// Back, for an activity in which it opens a menu.
pub(crate) fn menu_item(backdrop: Backdrop, cx: &Context) -> Option<Item> {
    cx.situation()
        .is_uncovered(backdrop)
        .then(|| Item::new(Command::OpenMenu, cx.language().menu()))
}

/// Pause, for an activity that has something to pause.
pub(crate) fn pause_item(is_paused: bool, language: Language) -> Item {
    if is_paused {
        Item::new(Command::Resume, language.resume())
    } else {
        Item::new(Command::Pause, language.pause())
    }
}

pub(crate) fn why_no_match(rules: &Rules, language: Language) -> Option<String> {
    if !rules.is_versus() {
        return Some(language.needs_two_snakes());
    }
    Game::new(rules.clone(), 0).err().map(|error| language.rules_error(error))
}

/// There is one editor, and a level that is unsaved keeps it.
pub(crate) fn why_no_editor(cx: &Context) -> Option<String> {
    cx.situation().has_unsaved_level().then(|| cx.language().level_unsaved())
}
