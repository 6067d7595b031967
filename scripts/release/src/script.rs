//! Minifies JavaScript and CSS with esbuild. Trunk's own minifier cannot read these scripts.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use eyre::Result;

use crate::tools::{pipe, read};

/// The short name that replaces each long one.
pub type ShortNames = BTreeMap<String, String>;

/// The names that wasm-bindgen and rustc give to the first part's imports and exports.
/// Those that the later parts import, such as `memory`, must not match.
const LONG_NAMES: &str = "^(__wbg|__wbindgen|__externref|wasm_bindgen_|_ZN|_R)";

/// The glue and all that it imports as one script, and the names that this expects the wasm to use.
pub fn bundle(glue: &Path) -> Result<(String, ShortNames)> {
    let names = glue.with_file_name("short-names.json");
    let script = pipe(
        esbuild()
            .args(["--bundle", "--format=esm"])
            .arg(format!("--mangle-props={LONG_NAMES}"))
            .arg(format!("--mangle-cache={}", names.display())),
        &format!(r#"export {{ default }} from "./{}";"#, glue.display()),
    )?;
    Ok((script, serde_json::from_slice(&read(names)?)?))
}

/// One script of the HTML, minified.
pub fn minify(script: &str) -> Result<String> {
    Ok(pipe(&mut esbuild(), script)?.trim_end().to_owned())
}

/// One style sheet, minified.
pub fn minify_styles(sheet: &str) -> Result<String> {
    pipe(esbuild().args(["--loader=css", "--charset=utf8"]), sheet)
}

/// The minifier, set to write nothing newer than the oldest supported browsers can read.
fn esbuild() -> Command {
    let mut command = Command::new("esbuild");
    command.args(["--minify", "--target=es2022", "--log-level=warning"]);
    command
}
