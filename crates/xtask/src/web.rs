//! Builds the game as a static site.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use crate::{Outcome, cargo, licences, repository, run, target_folder};

/// A browser keeps scores by port, so the same one is used each time.
pub(crate) const USUAL_PORT: &str = "8642";
const TARGET: &str = "wasm32-unknown-unknown";
const WASM: &str = "tanchi_bg.wasm";
const WORKER: &str = "service-worker.js";

/// These go in a folder named for the version, so that no cache can mix two versions.
const CODE: [&str; 4] = ["loader.js", "style.css", "tanchi.js", WASM];

/// Each file's content, by its path in the site.
type Files = BTreeMap<String, Vec<u8>>;

/// Builds the site, and returns its folder.
pub(crate) fn build() -> Outcome<PathBuf> {
    let target = target_folder()?;
    let bindings = compile(&target)?;

    let mut files = Files::new();
    gather(&repository("crates/window/web/site"), "", &mut files)?;
    for name in ["tanchi.js", WASM] {
        files.insert(name.into(), fs::read(bindings.join(name))?);
    }
    files.insert("licences.txt".into(), licences::notices(&["tanchi-window"], TARGET)?.into());

    let site = target.join("web");
    write(&site, &stamp(files)?)?;
    let site = site.canonicalize()?;
    println!("The site is in {}", site.display());
    Ok(site)
}

/// Builds the site, and serves it until the program is interrupted.
pub(crate) fn build_and_serve(port: &str) -> Outcome {
    let site = build()?;
    run(cargo("run --package tanchi -- serve --bind")?
        .arg(format!("127.0.0.1:{port}"))
        .arg("--site")
        .arg(site))
}

/// Compiles the game, and returns the folder that holds it with its JavaScript.
fn compile(target: &Path) -> Outcome<PathBuf> {
    let mut game = cargo("rustc -p tanchi-window --lib --crate-type cdylib --profile wasm")?;
    run(game.args(["--target", TARGET]))
        .map_err(|error| format!("{error}\nThe site needs `rustup target add {TARGET}`."))?;

    let built = target.join(TARGET).join("wasm");
    let mut bind = cargo("run -p tanchi-xtask --features web-bindings --bin web-bindings")?;
    run(bind.arg(built.join("tanchi_window.wasm")).arg(built.join("bindings")))?;
    Ok(built.join("bindings"))
}

fn gather(folder: &Path, prefix: &str, files: &mut Files) -> Outcome {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().display());
        if entry.path().is_dir() {
            gather(&entry.path(), &format!("{name}/"), files)?;
        } else if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

/// Names the version for the files' content, and fills in the blanks of the page and the worker.
fn stamp(files: Files) -> Outcome<Files> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    let bytes = files.get(WASM).map_or(0, Vec::len).to_string();

    let place =
        |name: String| if CODE.contains(&&*name) { format!("{version}/{name}") } else { name };
    let mut files: Files =
        files.into_iter().map(|(name, content)| (place(name), content)).collect();
    let cached: Vec<&str> =
        files.keys().map(String::as_str).filter(|&name| name != WORKER).collect();
    let cached = cached.join(" ");

    for name in ["index.html", WORKER] {
        let content = files.get_mut(name).ok_or(format!("the site has no {name}"))?;
        let text = str::from_utf8(content)?.replace("{{version}}", &version);
        *content = text.replace("{{bytes}}", &bytes).replace("{{files}}", &cached).into();
    }
    Ok(files)
}

fn write(site: &Path, files: &Files) -> Outcome {
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    for (name, content) in files {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::write(path, content)?;
    }
    Ok(())
}
