//! `tanchi level`: list, check, import and edit.

use std::ffi::OsString;
use std::path::Path;

use serde::Serialize;
use tanchi_app::{Opening, Store, new_level, printable};
use tanchi_host::{Disk, Failure, Flags, read_file, read_level};
use tanchi_levels::{BuiltIn, arenas, campaign, puzzles};

use super::{open, print, print_json, warn, warn_of_problems};
use crate::draw::table_lines;

#[derive(Serialize)]
struct Summary<'a> {
    name: &'a str,
    width: u16,
    height: u16,
    walls: usize,
    portals: usize,
    starts: usize,
}

pub(super) fn run(flags: Flags) -> Result<(), Failure> {
    match flags.matches.subcommand() {
        Some(("check", matches)) => check(Flags { matches, ..flags }),
        Some(("import", matches)) => import(Flags { matches, ..flags }),
        Some(("edit", matches)) => edit(Flags { matches, ..flags }),
        _ => list(flags),
    }
}

fn list(Flags { language, .. }: Flags) -> Result<(), Failure> {
    let mut store = Store::new(Disk::locate());
    let own = store.own_levels();
    warn_of_problems(&mut store, language);
    let built_in = |level: &BuiltIn| {
        vec![
            level.id.to_owned(),
            language.of(level.name),
            language.board(level.level().layout.size),
        ]
    };
    let own = own.iter().map(|own| {
        // `--level` takes a reserved id for the built-in level, so such a file goes by its path.
        let path = store.path_of(own).filter(|_| BuiltIn::is_reserved(&own.id));
        vec![
            printable(path.as_ref().unwrap_or(&own.id)),
            own.level.layout.name.clone(),
            language.board(own.level.layout.size),
        ]
    });
    let groups: [(String, Vec<_>); 4] = [
        (language.campaign(), campaign::levels().map(|level| built_in(&level.board)).collect()),
        (language.puzzles(), puzzles::all().map(|puzzle| built_in(&puzzle.board)).collect()),
        (language.arenas(), arenas().iter().map(built_in).collect()),
        (language.own_levels(), own.collect()),
    ];
    for (heading, rows) in groups.iter().filter(|(_, rows)| !rows.is_empty()) {
        print(format!("{heading}\n  {}", table_lines(rows).join("\n  ")), language)?;
    }
    Ok(())
}

fn check(flags: Flags) -> Result<(), Failure> {
    let (language, level) = (flags.language, flags.level(flags.file())?);
    let layout = &level.layout;
    let (walls, portals, starts) = (layout.walls.len(), level.portal_count(), layout.starts.len());
    if let Some(cell) = level.floor_of_no_return().first().filter(|_| level.puzzle().is_none()) {
        warn(language.no_return(cell.x + 1, cell.y + 1));
    }
    if flags.is_set("json") {
        let (width, height) = (layout.size.width, layout.size.height);
        print_json(&Summary { name: &layout.name, width, height, walls, portals, starts }, language)
    } else {
        print(
            language.level_summary(
                &layout.name,
                language.board(layout.size),
                walls,
                portals,
                starts,
            ),
            language,
        )
    }
}

/// One bad file doesn't keep the others out.
fn import(flags: Flags) -> Result<(), Failure> {
    let language = flags.language;
    let mut store = Store::new(Disk::locate());
    let mut failures = 0;
    for path in flags.matches.get_many::<OsString>("file").into_iter().flatten().map(Path::new) {
        match read_level(path).and_then(|level| store.add_level(&level)) {
            // The import goes on even if nobody is reading.
            Ok(id) => {
                _ = print(language.imported(printable(&path.to_string_lossy()), id), language)
            }
            Err(problem) => {
                warn(problem.describe(language));
                failures += 1;
            }
        }
    }
    if failures == 0 { Ok(()) } else { Err(Failure::Failed(language.not_imported(failures))) }
}

fn edit(flags: Flags) -> Result<(), Failure> {
    let path = flags.file().to_owned();
    // Saving would turn the other game's file into one that it can't read.
    if path.extension().is_some_and(|ending| {
        ["nsnake", "gnl"].iter().any(|other| ending.eq_ignore_ascii_case(other))
    }) {
        return Err(Failure::Failed(
            flags.language.not_our_format(printable(&path.to_string_lossy())),
        ));
    }
    // The bytes are read first, so that a change in between counts as someone else's.
    let bytes = path.exists().then(|| read_file(&path)).transpose();
    let bytes = bytes.map_err(|problem| flags.bad_file(problem))?;
    let level = match bytes {
        Some(_) => read_level(&path).map_err(|problem| flags.bad_file(problem))?,
        None => new_level(&path.file_stem().unwrap_or_default().to_string_lossy(), flags.language),
    };
    open(flags, Disk::locate().with_named(&path), Opening::Edit { level, bytes })
}
