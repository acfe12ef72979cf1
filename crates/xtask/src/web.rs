//! Builds the game as a static site.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::{Outcome, cargo, licences, repository, run, target_folder};

/// A browser keeps scores by port, so the same one is used each time.
pub(crate) const USUAL_PORT: &str = "8642";
const TARGET: &str = "wasm32-unknown-unknown";
const WASM: &str = "tanchi_bg.wasm";
const WORKER: &str = "service-worker.js";

/// Each package that becomes a wasm module, and the name of its files in the site.
const MODULES: [(&str, &str); 2] = [("tanchi-window", "tanchi"), ("tanchi-encodings", "encodings")];

/// These go in a folder named for the version, so that no cache can mix two versions.
const CODE: [&str; 4] = [".css", ".js", ".otf", ".wasm"];

/// Each file's content, by its path in the site.
type Files = BTreeMap<String, Vec<u8>>;

/// Builds the site, and returns its folder.
pub(crate) fn build() -> Outcome<PathBuf> {
    let target = target_folder()?;
    let mut files = Files::new();
    gather(&repository("crates/window/web/site"), "", &mut files)?;
    for (package, name) in MODULES {
        let bindings = compile(package, name, &target)?;
        for file in [format!("{name}.js"), format!("{name}_bg.wasm")] {
            files.insert(file.clone(), fs::read(bindings.join(file))?);
        }
    }
    let font = repository("crates/window/fonts/NotoSansSC-Regular.otf");
    files.insert("chinese.otf".into(), fs::read(font)?);
    let notices = licences::notices(&MODULES.map(|(package, _)| package), TARGET)?;
    files.insert("licences.txt".into(), notices.into());

    let site = target.join("web");
    let files = stamp(files)?;
    write(&site, &files)?;
    let compressible = files.keys().filter(|name| !name.ends_with(".png"));
    run(tool("web-compress")?.args(compressible.map(|name| site.join(name))))?;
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

/// Compiles a package, and returns the folder that holds it with its JavaScript.
fn compile(package: &str, name: &str, target: &Path) -> Outcome<PathBuf> {
    let mut module = cargo("rustc --lib --crate-type cdylib --profile wasm")?;
    run(module.args(["--package", package, "--target", TARGET]))
        .map_err(|error| format!("{error}\nThe site needs `rustup target add {TARGET}`."))?;

    let built = target.join(TARGET).join("wasm");
    let module = built.join(package.replace('-', "_")).with_extension("wasm");
    run(tool("web-bindings")?.arg(module).arg(built.join("bindings")).arg(name))?;
    Ok(built.join("bindings"))
}

fn tool(name: &str) -> Outcome<Command> {
    cargo(&format!("run --quiet -p tanchi-xtask --features web-tools --bin {name}"))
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

    // A worker serves only the folder that it is in.
    let is_code = |name: &str| name != WORKER && CODE.iter().any(|kind| name.ends_with(kind));
    let place = |name: String| if is_code(&name) { format!("{version}/{name}") } else { name };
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
