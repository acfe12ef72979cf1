//! The flags that both programs take, their `--help`, and what is said about a bad call.

use std::ffi::OsString;
use std::fmt::Display;
use std::ops::RangeInclusive;

use clap::builder::PossibleValuesParser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};
use tanchi_app::{
    FrontEnd, Language, Scenery, Snack, SnakeSkin, Store, Theme, printable, saved_language,
};
use tanchi_pilot::Strength;
use tanchi_rules::{CellSize, Difficulty, Mode, Rulebook, Twist, by_id, limits};
use unicode_width::UnicodeWidthStr;

use crate::disk::Disk;
use crate::failure::Failure;

/// What the flags leave of an 80-column terminal for their help.
const HELP_COLUMNS: usize = 53;
const IDS_A_LINE: usize = 6;

/// A bot's time for a move. Bots written for Battlesnake expect this much.
pub const DEFAULT_MOVE_MS: u64 = 500;

/// The commands that must give the same output whoever runs them.
const IGNORE_SETTINGS: [&str; 4] = ["sim", "solve", "match", "replay"];

/// The language to answer a call in: its `--lang`, or the saved one, or the system's. It is
/// needed before the flags are parsed, as their help and their errors are written in it.
pub fn language_of_call(arguments: &[OsString]) -> Language {
    let words: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    let flagged = words.iter().enumerate().rev().find_map(|(place, word)| {
        let id =
            if word == "--lang" { words.get(place + 1)? } else { word.strip_prefix("--lang=")? };
        by_id(&Language::ALL, Language::id, id)
    });
    let uses_settings = !words.iter().any(|word| IGNORE_SETTINGS.contains(&word.as_ref()));
    let saved = || uses_settings.then(|| saved_language(&mut Store::new(Disk::locate()))).flatten();
    flagged.or_else(saved).unwrap_or_else(system_language)
}

/// The language of the system's locale.
pub fn system_language() -> Language {
    Language::of_locale(&system_locale())
}

pub(crate) fn system_locale() -> String {
    // sys-locale heeds these variables everywhere but on Windows and macOS.
    let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
    variables
        .filter(|_| cfg!(any(windows, target_os = "macos")))
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
        .or_else(sys_locale::get_locale)
        .unwrap_or_default()
}

/// A command whose `--help` is wholly in `language`.
pub fn command(name: &'static str, about: String, language: Language) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    Command::new(name)
        .about(about)
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            language.usage_heading()
        ))
        .subcommand_help_heading(language.commands_heading())
        .next_help_heading(language.options_heading())
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .arg(help.help(language.flag_help()))
}

/// Ends a command's help with examples: each a command line, and what it does.
pub fn with_examples(command: Command, examples: &[(&str, String)], language: Language) -> Command {
    let Some(width) = examples.iter().map(|(line, _)| line.len()).max() else { return command };
    let lines = examples.iter().map(|(line, what)| format!("\n  {line:width$}  # {what}"));
    command.after_help(language.examples_heading() + &lines.collect::<String>())
}

/// A whole program, which plays when it is given no command.
pub fn program(
    name: &'static str,
    about: String,
    examples: &[(&str, String)],
    front_end: FrontEnd,
    language: Language,
) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    with_examples(command(name, about, language), examples, language)
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .args([version.help(language.flag_version()), name_arg(language)])
        .args(game_args(language))
        .args(bot_args(language))
        .args(hosting_args(language))
        .args(look_args(front_end, language))
}

/// The whole call of `tanchi-window`.
pub fn window_command(language: Language) -> Command {
    let examples = [
        ("tanchi-window", language.example_title()),
        ("tanchi-window --mode arcade --stage 3", language.example_arcade()),
        ("tanchi-window --rivals 2", language.example_versus()),
        ("tanchi-window --bot ./bot", language.example_bot()),
    ];
    program("tanchi-window", language.about_window(), &examples, FrontEnd::Window, language)
        .arg(link_arg(language).long("join").help_heading(language.rooms_heading()))
}

/// A flag with no value.
pub fn switch(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

pub fn name_arg(language: Language) -> Arg {
    Arg::new("name").long("name").value_name("NAME").help(language.flag_name())
}

fn one_of(name: &'static str, help: String, ids: &[&'static str], language: Language) -> Arg {
    let in_a_line = language.with_allowed(&help, language.list(ids));
    let fits = in_a_line.width() <= HELP_COLUMNS;
    let lines: Vec<String> = ids.chunks(IDS_A_LINE).map(|line| line.join("|")).collect();
    let help = if fits { in_a_line } else { format!("{help}\n[{}]", lines.join("|\n ")) };
    Arg::new(name)
        .long(name)
        .value_name("NAME")
        .help(help)
        .value_parser(PossibleValuesParser::new(ids))
        .ignore_case(true)
        .hide_possible_values(true)
}

fn number(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).value_name("N").help(help).allow_negative_numbers(true)
}

fn number_in(
    name: &'static str,
    help: String,
    range: RangeInclusive<impl Display>,
    language: Language,
) -> Arg {
    number(name, language.with_allowed(help, language.range(range.start(), range.end())))
}

/// The flags that describe a game.
pub fn game_args(language: Language) -> impl Iterator<Item = Arg> {
    let board = Arg::new("board").long("board").value_name("WxH");
    let level =
        Arg::new("level").long("level").value_name("FILE|NAME").value_hint(ValueHint::FilePath);
    [
        one_of("mode", language.flag_mode(), &Mode::ALL.map(Mode::id), language),
        one_of(
            "difficulty",
            language.flag_difficulty(),
            &Difficulty::ALL.map(Difficulty::id),
            language,
        ),
        one_of("size", language.flag_size(), &CellSize::ALL.map(CellSize::id), language)
            .value_name("N"),
        board.help(language.with_allowed(language.flag_board(), language.board_range())),
        number_in("stage", language.flag_stage(), limits::FIRST_STAGE, language),
        number_in("step-ms", language.flag_step_ms(), limits::STEP_MS, language),
        number("max-length", language.flag_max_length()),
        Arg::new("foods")
            .long("foods")
            .value_name("N")
            .help(language.with_allowed(language.flag_foods(), language.list(limits::FOODS))),
        number("seed", language.flag_seed()),
        level
            .help(language.flag_level())
            .value_parser(value_parser!(OsString))
            .conflicts_with("board"),
        one_of("twist", language.flag_twist(), &Twist::ALL.map(Twist::id), language)
            .action(ArgAction::Append),
        one_of("rules", language.flag_rules(), &Rulebook::ALL.map(Rulebook::id), language),
        number_in("players", language.flag_players(), limits::PLAYERS, language),
        number_in("rivals", language.flag_rivals(), limits::RIVALS, language),
        one_of("strength", language.flag_strength(), &Strength::ALL.map(Strength::id), language),
    ]
    .into_iter()
    .map(move |arg| arg.help_heading(language.game_heading()))
}

/// The flags that bring bots to a game.
pub fn bot_args(language: Language) -> [Arg; 3] {
    let bot = Arg::new("bot").long("bot").value_name("BOT").action(ArgAction::Append);
    [
        bot.help(language.flag_bot()).value_hint(ValueHint::CommandString),
        number("move-ms", language.flag_move_ms(DEFAULT_MOVE_MS)),
        number("max-steps", language.flag_max_steps()),
    ]
    .map(|arg| arg.help_heading(language.bots_heading()))
}

/// The flags for a server, should one be started.
pub fn hosting_args(language: Language) -> [Arg; 2] {
    let site = Arg::new("site").long("site").value_name("DIR").value_hint(ValueHint::DirPath);
    [
        Arg::new("bind").long("bind").value_name("ADDRESS:PORT").help(language.flag_bind()),
        site.help(language.flag_site()).value_parser(value_parser!(OsString)),
    ]
    .map(|arg| arg.help_heading(language.rooms_heading()))
}

/// The link of a room to join.
pub fn link_arg(language: Language) -> Arg {
    Arg::new("join").value_name("LINK").value_hint(ValueHint::Url).help(language.flag_link())
}

/// The flags for how a game looks and sounds. They may stand before a command or after it.
fn look_args(front_end: FrontEnd, language: Language) -> [Arg; 6] {
    let skins: Vec<_> = SnakeSkin::ALL.iter().map(|skin| skin.id()).chain(["none"]).collect();
    let snacks: Vec<_> = Snack::ALL.iter().map(|snack| snack.id()).chain(["none"]).collect();
    let sceneries = [&["auto"][..], &Scenery::ALL.map(Scenery::id)].concat();
    let themes: Vec<_> = Theme::offered(front_end).iter().map(|theme| theme.id()).collect();
    [
        one_of("theme", language.flag_theme(), &themes, language),
        one_of("scenery", language.flag_scenery(), &sceneries, language),
        one_of("skin", language.flag_skin(), &skins, language),
        one_of("snack", language.flag_snack(), &snacks, language),
        one_of("lang", language.flag_lang(), &Language::ALL.map(Language::id), language),
        switch("mute", language.flag_mute()),
    ]
    .map(|arg| arg.help_heading(language.look_heading()).global(true))
}

/// Parses a call. Help and the version come back as [`Failure::Answered`].
pub fn parse(
    command: Command,
    arguments: &[OsString],
    language: Language,
) -> Result<ArgMatches, Failure> {
    let name = command.get_name().to_owned();
    let try_help = language.try_help(&name);
    // Left to itself, clap would call the program `tanchi.exe` on Windows.
    let command = command.bin_name(name);
    command.try_get_matches_from(arguments).map_err(|error| match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => Failure::Answered(error.to_string()),
        _ => Failure::BadCall(format!("{}\n{try_help}", explain(&error, language))),
    })
}

/// clap's own messages are in English only, so its findings are put into our words.
fn explain(error: &clap::Error, language: Language) -> String {
    let found = |kind| match error.get(kind) {
        Some(ContextValue::Strings(texts)) => language.list(texts),
        Some(value) => printable(&value.to_string()),
        None => String::new(),
    };
    let argument = found(ContextKind::InvalidArg);
    let flag = argument.split(' ').next().unwrap_or_default();
    let (value, allowed) = (found(ContextKind::InvalidValue), found(ContextKind::ValidValue));
    let mistake = match error.kind() {
        ErrorKind::InvalidValue if allowed.is_empty() => language.needs_value(flag),
        ErrorKind::InvalidValue if value.is_empty() => language.needs_one_of(flag, allowed),
        ErrorKind::InvalidValue => return language.bad_value(flag, value, allowed),
        ErrorKind::UnknownArgument => language.unknown_argument(&argument),
        ErrorKind::InvalidSubcommand => {
            language.unknown_argument(found(ContextKind::InvalidSubcommand))
        }
        ErrorKind::TooManyValues => language.unknown_argument(format!("{flag}={value}")),
        ErrorKind::MissingRequiredArgument => language.missing_argument(&argument),
        ErrorKind::MissingSubcommand => {
            language.missing_command(found(ContextKind::ValidSubcommand))
        }
        ErrorKind::ArgumentConflict => {
            language.conflicting_arguments(&argument, found(ContextKind::PriorArg))
        }
        _ => language.bad_call(),
    };
    let likeliest_command = match error.get(ContextKind::SuggestedSubcommand) {
        Some(ContextValue::Strings(worst_first)) => worst_first.last().cloned().unwrap_or_default(),
        _ => found(ContextKind::SuggestedSubcommand),
    };
    match found(ContextKind::SuggestedArg) + &likeliest_command {
        suggestion if suggestion.is_empty() => mistake,
        suggestion => language.did_you_mean(mistake, suggestion),
    }
}
