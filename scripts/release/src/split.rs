//! Cuts the linked page at its `#[wasm_split]` functions, and binds the first part to JavaScript.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use eyre::{OptionExt, Result};
use wasm_split_cli_support::{Options, transform};

use crate::package::Published;
use crate::tools::{read_text, replace, run};

/// The page in parts, none of them optimised yet.
pub struct Parts {
    /// The wasm that starts the app.
    pub first: PathBuf,
    /// The wasm that the app loads when it asks for it.
    pub later: Vec<PathBuf>,
    /// The script that wasm-bindgen wrote for the first part. It imports `linker`.
    pub glue: PathBuf,
    /// The script that the splitter wrote to load the later parts.
    linker: PathBuf,
}

/// Writes the parts and their scripts to the folder.
pub fn split(wasm: &[u8], folder: &Path) -> Result<Parts> {
    let unbound = folder.join("unbound.wasm");
    let mut options = Options::new(wasm);
    options.output_dir = folder;
    options.main_out_path = &unbound;
    options.main_module = "./page.js";
    options.link_name = "./linker.js";
    let later = transform(options)?.split_modules;

    // The later parts import the table and the stack pointer, which wasm-bindgen would otherwise hide.
    run(Command::new("wasm-bindgen")
        .args(["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript", "--out-name=page"])
        .arg("--out-dir")
        .args([folder, &unbound]))?;
    let [first, glue, linker] = ["page_bg.wasm", "page.js", "linker.js"].map(|name| folder.join(name));
    Ok(Parts { first, later, glue, linker })
}

/// The name of a later part in its `#[wasm_split]` attribute.
pub fn name(part: &Path) -> Result<&str> {
    Ok(stem(part)?.trim_start_matches("split_"))
}

/// The name that the splitter gave to a part's file, without the extension.
fn stem(part: &Path) -> Result<&str> {
    part.file_stem().and_then(|stem| stem.to_str()).ok_or_eyre("a part has no name")
}

impl Parts {
    /// Has the linker fetch each later part from where it is published, by way of `fetch-part.js`.
    pub fn link_to(&self, published: &[Published]) -> Result<()> {
        let mut linker = read_text(&self.linker)?;
        for (part, Published { name, integrity }) in self.later.iter().zip(published) {
            let old = format!(r#"fetch(new URL("./{}.wasm", import.meta.url))"#, stem(part)?);
            linker = replace(&linker, &old, &format!(r#"fetchPart("{name}", "{integrity}")"#))?;
        }
        Ok(fs::write(&self.linker, linker + include_str!("fetch-part.js"))?)
    }
}
