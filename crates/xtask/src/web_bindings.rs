//! Writes the JavaScript that a page needs to call a wasm module. `cargo xtask web` runs this.

mod wasm_order;

use std::error::Error;
use std::fs;
use std::path::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: web-bindings MODULE FOLDER NAME".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name(&name.to_string_lossy())
        .web(true)?
        .typescript(true)
        .generate(folder)?;

    let bound = Path::new(folder).join(format!("{}_bg.wasm", name.display()));
    let sorted = wasm_order::sort_functions(&fs::read(&bound)?)?;
    Ok(fs::write(bound, sorted)?)
}
