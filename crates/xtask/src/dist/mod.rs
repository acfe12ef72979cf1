//! Packs both programs for Linux, as a tarball and as a Debian package of the same files.

mod deb;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::{Outcome, cargo, licences, repository, run, target_folder};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PROGRAMS: [&str; 2] = ["tanchi", "tanchi-window"];

/// The files that are packed as they are, and where each goes under `share`. The icon is drawn
/// by the window's own code: see its `web_icons` example.
const COPIED: [(&str, &str); 3] = [
    ("packaging/tanchi-window.desktop", "applications/tanchi-window.desktop"),
    ("crates/window/web/site/icons/icon-192.png", "icons/hicolor/192x192/apps/tanchi-window.png"),
    ("docs/install.md", "doc/tanchi/install.md"),
];

/// Builds both packages in `target/dist`.
pub(crate) fn build() -> Outcome {
    if !cfg!(target_os = "linux") {
        return Err("the packages are for Linux, and must be built there".into());
    }
    let target = target_folder()?;
    let dist = target.join("dist");
    if dist.exists() {
        fs::remove_dir_all(&dist)?;
    }
    let name = format!("tanchi-{VERSION}-{}-linux", env::consts::ARCH);
    let prefix = dist.join(&name);
    lay_out(&prefix, &target)?;

    let tarball = dist.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    tar.args(["--create", "--gzip", "--sort=name", "--owner=root", "--group=root", "--file"]);
    run(tar.arg(&tarball).arg(&name).current_dir(&dist))?;
    println!("{}", tarball.display());
    println!("{}", deb::pack(&prefix, &dist)?.display());
    Ok(())
}

/// Fills `prefix` with `bin` and `share`, as they are to lie under `/usr` or `~/.local`.
fn lay_out(prefix: &Path, target: &Path) -> Outcome {
    let share = prefix.join("share");
    for program in PROGRAMS {
        // One at a time: built together, the terminal game would get features that only the
        // window needs.
        run(cargo("build --release --locked --package")?.arg(program))?;
        copy(&target.join("release").join(program), &prefix.join("bin").join(program))?;
    }
    for (from, to) in COPIED {
        copy(&repository(from), &share.join(to))?;
    }
    fs::write(share.join("doc/tanchi/copyright"), licences::notices(&PROGRAMS, "host-tuple")?)?;
    run(cargo("run --release --locked --package tanchi-manuals --")?.arg(&share))?;
    run(Command::new("gzip").args(["--best", "--no-name", "--recursive"]).arg(share.join("man")))?;
    open_to_all(prefix)
}

fn copy(from: &Path, to: &Path) -> Outcome {
    to.parent().map(fs::create_dir_all).transpose()?;
    fs::copy(from, to).map_err(|error| format!("can't copy {}: {error}", from.display()))?;
    Ok(())
}

/// Undoes the umask of whoever is packing.
fn open_to_all(folder: &Path) -> Outcome {
    run(Command::new("chmod").args(["-R", "u=rwX,go=rX"]).arg(folder))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_to_be_packed_exists() {
        assert_eq!(COPIED.iter().find(|(from, _)| !repository(from).is_file()), None);
    }
}
