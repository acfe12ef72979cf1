//! The Debian package. It needs `dpkg-dev`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::{PROGRAMS, VERSION, fresh_folder, open_to_all};
use crate::{Outcome, output, repository, run};

/// Makes a package in `dist` that installs `prefix` as `/usr`, and uses `prefix` up.
pub(super) fn pack(prefix: &Path, dist: &Path) -> Outcome<PathBuf> {
    let work = fresh_folder(dist.join("work"))?;
    let root = work.join("debian/tanchi");
    fs::create_dir_all(root.join("DEBIAN"))?;
    fs::rename(prefix, root.join("usr"))?;
    let maintainer = maintainer()?;
    write_changelog(&root.join("usr/share/doc/tanchi/changelog"), &maintainer)?;

    let architecture = output(Command::new("dpkg").arg("--print-architecture"))?;
    let size = output(Command::new("du").arg("-sk").arg(&root))?;
    let control = fs::read_to_string(repository("packaging/control"))?
        .replace("{{version}}", VERSION)
        .replace("{{maintainer}}", &maintainer)
        .replace("{{architecture}}", &architecture)
        .replace("{{size}}", size.split_whitespace().next().unwrap_or_default())
        .replace("{{linked}}", &linked_libraries(&work, &root)?);
    fs::write(root.join("DEBIAN/control"), control)?;
    open_to_all(&root)?;

    let package = dist.join(format!("tanchi_{VERSION}_{architecture}.deb"));
    let mut dpkg_deb = Command::new("dpkg-deb");
    output(dpkg_deb.args(["--root-owner-group", "--build"]).arg(root).arg(&package))?;
    fs::remove_dir_all(work)?;
    Ok(package)
}

/// Debian wants a name and an address. They come from its usual variables, or else from the last
/// commit.
fn maintainer() -> Outcome<String> {
    if let (Ok(name), Ok(address)) = (env::var("DEBFULLNAME"), env::var("DEBEMAIL")) {
        return Ok(format!("{name} <{address}>"));
    }
    let mut git = Command::new("git");
    output(git.args(["log", "-1", "--format=%an <%ae>"]).current_dir(repository("")))
        .map_err(|error| format!("{error}\nSet DEBFULLNAME and DEBEMAIL instead.").into())
}

fn write_changelog(path: &Path, maintainer: &str) -> Outcome {
    let changelog = fs::read_to_string(repository("packaging/changelog"))?
        .replace("{{version}}", VERSION)
        .replace("{{maintainer}}", maintainer)
        .replace("{{date}}", &output(Command::new("date").arg("--rfc-email"))?);
    fs::write(path, changelog)?;
    run(Command::new("gzip").args(["--best", "--no-name"]).arg(path))
}

/// The packages, with their least versions, that the programs are linked against. The libraries
/// that they open later leave no trace here, so `packaging/control` lists those.
fn linked_libraries(work: &Path, root: &Path) -> Outcome<String> {
    // dpkg-shlibdeps will only run in what looks like a source package.
    fs::write(work.join("debian/control"), "")?;
    let programs = PROGRAMS.map(|program| root.join("usr/bin").join(program));
    let line = output(Command::new("dpkg-shlibdeps").arg("-O").args(programs).current_dir(work))?;
    let packages = line.strip_prefix("shlibs:Depends=");
    Ok(packages.ok_or_else(|| format!("dpkg-shlibdeps printed \"{line}\""))?.to_owned())
}
