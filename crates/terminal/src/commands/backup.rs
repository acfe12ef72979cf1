//! `tanchi backup` and `tanchi restore`.

use tanchi_app::{Backup, Problem, Store, printable};
use tanchi_host::{Disk, Failure, Flags, read_file, write_file};

use super::{print, warn_of_problems};

pub(super) fn back_up(flags: Flags) -> Result<(), Failure> {
    let (language, path) = (flags.language, flags.file());
    let name = printable(&path.to_string_lossy());
    let failure = |problem: Problem| Failure::Failed(problem.describe(language));
    let mut store = Store::new(Disk::locate());
    let backup = Backup::of(&mut store);
    warn_of_problems(&mut store, language);

    // A slip of the hand must cost neither some other file nor the only backup.
    let old = if path.is_file() { read_file(path).map_err(failure)? } else { Vec::new() };
    if !old.is_empty() && !Backup::is_one(&name, &old) {
        return Err(Failure::Failed(language.would_replace_other_file(name)));
    }
    let bytes = backup.encode().map_err(|fault| failure(Problem::new(&name, fault)))?;
    if !old.is_empty() && !backup.covers(&Backup::decode(&name, &old).map_err(failure)?) {
        return Err(Failure::Failed(language.would_lose_backup(name)));
    }
    write_file(path, &bytes).map_err(failure)?;
    print(backup.describe(language), language)
}

pub(super) fn restore(flags: Flags) -> Result<(), Failure> {
    let (language, path) = (flags.language, flags.file());
    let backup = read_file(path)
        .and_then(|bytes| Backup::decode(&path.to_string_lossy(), &bytes))
        .map_err(|problem| Failure::Failed(language.not_restored(problem.describe(language))))?;
    let mut store = Store::new(Disk::locate());
    let restored = backup.restore(&mut store);
    warn_of_problems(&mut store, language);
    if restored.is_whole() {
        print(restored.describe(language), language)
    } else {
        Err(Failure::Failed(restored.describe(language)))
    }
}
