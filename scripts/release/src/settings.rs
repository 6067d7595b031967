//! Reads how Trunk would build and load the page, so that a release does the same.

use eyre::{Result, eyre};
use regex::Regex;

use crate::tools::read_text;

/// What `index.html` and `Trunk.toml` say of the page.
pub struct Settings {
    /// The source of `index.html`.
    pub index: String,
    /// The tag in it that has Trunk build the page.
    pub page_link: String,
    /// The arguments for wasm-opt.
    pub wasm_opt: Vec<String>,
    /// The tag that starts the page, with `{base}`, `{js}` and `{wasm}` to be filled in.
    pub loader: String,
}

impl Settings {
    /// Reads both files.
    pub fn read() -> Result<Self> {
        let index = read_text("index.html")?;
        let page_link = find(r#"(<link[^>]*data-bin="page"[^>]*>)"#, &index)?;
        let level = find(r#"data-wasm-opt="(\w)""#, &page_link)?;
        let passes = find(r#"data-wasm-opt-params="([^"]*)""#, &page_link)?;
        let wasm_opt = format!("-O{level} {passes}").split_whitespace().map(String::from).collect();
        let loader = find(r#"(?s)pattern_script = """(.*?)""""#, &read_text("Trunk.toml")?)?;
        Ok(Self { index, page_link, wasm_opt, loader })
    }
}

/// What the pattern's one group matches in the text.
fn find(pattern: &str, text: &str) -> Result<String> {
    let found = Regex::new(pattern)?.captures(text);
    Ok(found.ok_or_else(|| eyre!("no setting for Trunk matches `{pattern}`"))?[1].to_owned())
}
