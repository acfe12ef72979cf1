//! Writes man pages and shell completions into a `share` folder. They come from the programs'
//! own definitions of their flags, so they can't fall out of step with `--help`.
//!
//! This is apart from `cargo xtask`, so that its other chores needn't build the game.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use tanchi_app::Language;

/// The manual's section for games.
const SECTION: &str = "6";

/// The headings that clap_mangen writes, and what each is in English and in Chinese.
const HEADINGS: [(&str, [&str; 2]); 6] = [
    ("NAME", ["NAME", "名称"]),
    ("SYNOPSIS", ["SYNOPSIS", "概要"]),
    ("DESCRIPTION", ["DESCRIPTION", "描述"]),
    ("OPTIONS", ["OPTIONS", "选项"]),
    ("EXTRA", ["NOTES", "备注"]),
    ("VERSION", ["VERSION", "版本"]),
];

fn main() -> io::Result<()> {
    let share = env::args_os().nth(1).ok_or_else(|| io::Error::other("give a folder"))?;
    for (path, content) in files()? {
        let path = Path::new(&share).join(path);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, content)?;
    }
    Ok(())
}

/// Each file's path under `share`, and its content.
type Files = Vec<(PathBuf, Vec<u8>)>;

fn files() -> io::Result<Files> {
    let mut files = Files::new();
    for program in [tanchi::command, tanchi_host::window_command] {
        for language in Language::ALL {
            let mut command = program(language);
            // Building gives each subcommand its full name, and the global flags.
            command.build();
            add_pages(&command, language, &mut files)?;
        }
        files.extend(completions(program(Language::English)));
    }
    Ok(files)
}

/// A page for `command`, and one for each command under it.
fn add_pages(command: &Command, language: Language, files: &mut Files) -> io::Result<()> {
    let source = concat!("Tanchi ", env!("CARGO_PKG_VERSION"));
    let man = Man::new(command.clone()).section(SECTION).source(source);
    let mut page = Vec::new();
    man.render(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for (written, wanted) in HEADINGS {
        let wanted = wanted[language as usize];
        page = page.replace(&format!(".SH {written}\n"), &format!(".SH {wanted}\n"));
    }
    let folder = if language == Language::Chinese { "man/zh_CN" } else { "man" };
    files.push((format!("{folder}/man{SECTION}/{}", man.get_filename()).into(), page.into()));
    command.get_subcommands().try_for_each(|command| add_pages(command, language, files))
}

fn completions(mut command: Command) -> [(PathBuf, Vec<u8>); 3] {
    let name = command.get_name().to_owned();
    [
        (Shell::Bash, format!("bash-completion/completions/{name}")),
        (Shell::Fish, format!("fish/vendor_completions.d/{name}.fish")),
        (Shell::Zsh, format!("zsh/vendor-completions/_{name}")),
    ]
    .map(|(shell, path)| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, &name, &mut script);
        (path.into(), script)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_command_is_described_in_each_language_and_shell() -> io::Result<()> {
        let files = files()?;
        for (path, text) in [
            ("man/man6/tanchi.6", r"tanchi\-sim(6)"),
            ("man/man6/tanchi-level-check.6", r"\-\-json"),
            ("man/man6/tanchi-match.6", r"\-\-move\-ms"),
            ("man/man6/tanchi-window.6", "in a window"),
            ("fish/vendor_completions.d/tanchi-window.fish", "-l bot"),
            ("man/zh_CN/man6/tanchi.6", ".SH 名称"),
            ("man/zh_CN/man6/tanchi-window.6", "窗口版"),
            ("bash-completion/completions/tanchi", "classic arcade step"),
            ("fish/vendor_completions.d/tanchi-window.fish", "-l rivals"),
            ("zsh/vendor-completions/_tanchi", "#compdef tanchi"),
        ] {
            let (_, content) = files.iter().find(|file| file.0 == Path::new(path)).expect(path);
            assert!(String::from_utf8_lossy(content).contains(text), "{path} lacks {text}");
        }
        Ok(())
    }
}
