//! Minifies the style sheets that screens compile into the page's wasm.

use std::fs;
use std::path::{Path, PathBuf};

use eyre::Result;
use regex::bytes::{NoExpand, Regex};

use crate::script;
use crate::tools::read_text;

/// The folders that hold style sheets.
const FOLDERS: [&str; 2] = ["src", "styles"];

/// The same wasm with each sheet minified. Spaces keep a sheet's length, which the code has in it, and gzip to nothing.
pub fn minify(mut wasm: Vec<u8>) -> Result<Vec<u8>> {
    let mut sheets = Vec::new();
    for folder in FOLDERS {
        find_sheets(Path::new(folder), &mut sheets)?;
    }
    for path in sheets {
        let source = read_text(path)?;
        let mut minified = script::minify_styles(&source)?.into_bytes();
        // Escapes can make a short sheet longer.
        if minified.len() < source.len() {
            minified.resize(source.len(), b' ');
            wasm = Regex::new(&regex::escape(&source))?.replace_all(&wasm, NoExpand(&minified)).into_owned();
        }
    }
    Ok(wasm)
}

/// Adds the path of every style sheet in a folder and below it.
fn find_sheets(folder: &Path, sheets: &mut Vec<PathBuf>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            find_sheets(&path, sheets)?;
        } else if path.extension().is_some_and(|kind| kind == "css") {
            sheets.push(path);
        }
    }
    Ok(())
}
