//! Changing a setting from a menu, and when that is allowed.

use tanchi_rules::battlesnake::{self, Misfit};
use tanchi_rules::{Mode, Rulebook, Twist, Twists};

use super::rewards;
use crate::layer::{Context, GameAtHand, News, PageBuilder, Request};
use crate::protocol::{Command, Item, Menu, Screen};
use crate::settings::file::Change;
use crate::settings::{Choice, Group, Setting};

/// A setting as a row: a switch, or the way to its list of choices.
pub(crate) fn setting_item(setting: Setting, builder: &PageBuilder) -> Item {
    let current = builder.cx.settings.get(setting);
    let other =
        setting.choices(builder.cx.shell.front_end).into_iter().find(|&other| other != current);
    builder.item(match other {
        Some(opposite) if current.switch().is_some() => Command::Choose(opposite),
        _ => Command::menu(Menu::Choices(setting)),
    })
}

/// The item that opens a setting's choices, with the one in force.
pub(super) fn with_current(item: Item, setting: Setting, cx: &Context) -> Item {
    let current = match setting {
        Setting::Mode => Choice::Mode(mode_in_force(cx)),
        _ => chosen(setting, cx),
    };
    let item = item.with_value(current.label(cx.language())).refused(why_locked(setting, cx));
    Item { hint: current.hint(cx.language()), ..item }
}

/// The choice that a setting's list ticks. In the editor, the scenery is the level's.
pub(crate) fn chosen(setting: Setting, cx: &Context) -> Choice {
    match cx.situation().edited_level() {
        Some(level) if setting == Setting::Scenery => Choice::Scenery(level.scenery),
        _ => cx.settings.get(setting),
    }
}

/// A resumed game, or a level, may be in another mode than the settings say.
fn mode_in_force(cx: &Context) -> Mode {
    let situation = cx.situation();
    let repeated = |game: &&GameAtHand| game.repeats_its_rules && !situation.is_setting_up_match;
    let game = situation.game_in_progress().or(situation.game.as_ref().filter(repeated));
    game.map_or_else(|| cx.settings.solo_rules().mode, |game| game.rules.mode)
}

pub(super) fn choice_item(choice: Choice, cx: &Context) -> Item {
    let (language, setting) = (cx.language(), choice.setting());
    let current = chosen(setting, cx);
    let (label, is_ticked) = match current.switch() {
        Some(is_on) => (setting.name(language), is_on),
        None => (choice.label(language), choice == current),
    };
    let item = Item::new(Command::Choose(choice), label).with_tick(is_ticked);
    let item = match choice {
        // Larger cells make a smaller board, which nobody would guess.
        Choice::Size(size) => item.with_value(language.board(size.board())),
        _ => item,
    };
    Item { hint: choice.hint(language), ..item.refused(why_locked(setting, cx)) }
}

pub(crate) fn twist_item(twist: Twist, cx: &Context) -> Item {
    let language = cx.language();
    let is_misplaced = !twist.suits_versus() && cx.situation().is_setting_up_match;
    let is_misfit = cx.settings.rulebook == Rulebook::Battlesnake
        && !battlesnake::allows_twist(twist)
        && cx.situation().edited_level().is_none();
    let refusal = why_rules_are_fixed(cx)
        .or_else(|| is_misplaced.then(|| language.twist_is_solo(twist)))
        .or_else(|| is_misfit.then(|| language.misfit(Misfit::Twist(twist))));
    Item::new(Command::ToggleTwist(twist), language.twist(twist))
        .with_tick(twists(cx).has(twist))
        .with_hint(language.twist_hint(twist))
        .refused(refusal)
}

/// The twists that the Twists menu is about: the level's in the editor, or else the player's.
pub(super) fn twists(cx: &Context) -> Twists {
    cx.situation().edited_level().map_or(cx.settings.twists, |level| level.twists)
}

pub(super) fn why_locked(setting: Setting, cx: &Context) -> Option<String> {
    let locked = match setting.group() {
        Group::Rule => why_rules_are_fixed(cx),
        Group::Colour | Group::Match => why_locked_in_play(cx),
        Group::Preference => None,
    };
    let is_overruled = setting == Setting::Size && cx.settings.open_board.is_some();
    locked
        .or_else(|| setting.why_useless(cx.settings.mode, cx.language()))
        .or_else(|| why_not_in_the_rulebook(setting, cx))
        .or_else(|| is_overruled.then(|| cx.language().board_is_chosen()))
}

/// Why the chosen rulebook passes over `setting`, if it does.
pub(crate) fn why_not_in_the_rulebook(setting: Setting, cx: &Context) -> Option<String> {
    let language = cx.language();
    match setting {
        _ if cx.settings.rulebook == Rulebook::Tanchi => None,
        Setting::Board | Setting::Size | Setting::Arena => {
            Some(language.battlesnake_has_own_board(language.board(battlesnake::USUAL_BOARD)))
        }
        Setting::Rulebook if cx.settings.has_server => Some(language.server_needs_its_rules()),
        Setting::MaxLength => Some(language.misfit(Misfit::MaxLength)),
        _ => None,
    }
}

/// Why no setting could change the rules of the board on screen.
pub(super) fn why_rules_are_fixed(cx: &Context) -> Option<String> {
    let (language, game) = (cx.language(), cx.situation().game_with_own_rules());
    let reason = |game: &GameAtHand| {
        if game.is_opened_level { language.level_is_open() } else { language.has_own_rules() }
    };
    why_locked_in_play(cx).or_else(|| game.map(reason))
}

fn why_locked_in_play(cx: &Context) -> Option<String> {
    cx.situation().game_in_progress().map(|_| cx.language().locked_in_play())
}

/// Makes a choice, and closes the list that it was picked from.
pub(super) fn pick(choice: Choice, cx: &mut Context) {
    choose(choice, cx);
    if cx.situation().dialog == Some(Screen::Menu(Menu::Choices(choice.setting()))) {
        cx.ask(Request::Close);
    }
}

pub(super) fn adjust(setting: Setting, forward: bool, cx: &mut Context) {
    let choices = setting.choices(cx.shell.front_end);
    let current = choices.iter().position(|&choice| choice == chosen(setting, cx));
    let stride = if forward { 1 } else { choices.len() - 1 };
    choose(choices[current.map_or(0, |place| (place + stride) % choices.len())], cx);
}

fn choose(choice: Choice, cx: &mut Context) {
    if let (Choice::Scenery(scenery), Some(_)) = (choice, cx.situation().edited_level()) {
        return cx.tell(News::LevelScenery(scenery));
    }
    if let Some(reason) = rewards::refusal(choice, cx) {
        return cx.reply(reason);
    }
    cx.settings.set(choice);
    cx.save_setting(Change::Choice(choice));
    if let Some(bare) = uncovering(choice.setting(), cx) {
        choose(bare, cx);
    }
    // The player has asked for another board than the flags did.
    if matches!(
        choice,
        Choice::Mode(_)
            | Choice::Size(_)
            | Choice::Board(_)
            | Choice::Arena(_)
            | Choice::Rulebook(_)
    ) {
        (cx.settings.board, cx.settings.level) = (None, None);
    }
    match choice {
        Choice::Mute(true) => cx.reply(cx.language().muted()),
        Choice::Mute(false) => cx.reply(cx.language().unmuted()),
        _ if matches!(choice.setting().group(), Group::Rule | Group::Match) => {
            cx.tell(News::RulesChanged)
        }
        _ => {}
    }
}

/// The choice that would let a colour be seen, if a skin or a food hides it.
pub(crate) fn uncovering(setting: Setting, cx: &Context) -> Option<Choice> {
    match setting {
        Setting::SnakeColour => cx.settings.skin.map(|_| Choice::Skin(None)),
        Setting::FoodColour => cx.settings.snack.map(|_| Choice::Snack(None)),
        _ => None,
    }
}

pub(super) fn toggle_twist(twist: Twist, cx: &mut Context) {
    cx.settings.twists = cx.settings.twists.toggled(twist);
    cx.save_setting(Change::Twist(twist, cx.settings.twists.has(twist)));
    cx.tell(News::RulesChanged);
}
