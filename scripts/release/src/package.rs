//! Shrinks the page's parts and script, and puts them in the site under names that change with their contents.

use std::fs;
use std::path::Path;
use std::process::Command;

use eyre::Result;

use crate::settings::Settings;
use crate::split::{self, Parts};
use crate::tools::{read, run};
use crate::{digest, locals, order, rename, script};

/// The worker's wasm, which Trunk has put in the site.
const WORKER: &str = "worker_bg.wasm";

/// A file of the site.
pub struct Published {
    /// Its name, which has its hash in it.
    pub name: String,
    /// Its hash, for the browser to check.
    pub integrity: String,
}

/// The files that start the page.
pub struct PageFiles {
    /// The script that loads every part.
    pub script: Published,
    /// The first part.
    pub wasm: Published,
}

/// Writes every part and the script to the site, and rewrites the worker there.
pub fn package(parts: &Parts, settings: &Settings, site: &Path) -> Result<PageFiles> {
    let later =
        parts.later.iter().map(|part| publish(site, split::name(part)?, "wasm", &optimise(part, settings)?));
    parts.link_to(&later.collect::<Result<Vec<_>>>()?)?;

    let worker = site.join(WORKER);
    fs::write(&worker, arrange(&read(&worker)?)?)?;

    let first = optimise(&parts.first, settings)?;
    let (script, short_names) = script::bundle(&parts.glue)?;
    Ok(PageFiles {
        script: publish(site, "page", "js", script.as_bytes())?,
        wasm: publish(site, "page", "wasm", &rename::rename(&first, &short_names)?)?,
    })
}

/// One part after wasm-opt, without the sections that only tools read.
fn optimise(part: &Path, settings: &Settings) -> Result<Vec<u8>> {
    let optimised = part.with_extension("optimised.wasm");
    run(Command::new("wasm-opt")
        .args(&settings.wasm_opt)
        .args(["--strip-debug", "--strip-producers", "--strip-target-features", "--output"])
        .args([&optimised, part]))?;
    arrange(&read(optimised)?)
}

/// The same module, laid out for gzip. It runs the same instructions.
fn arrange(wasm: &[u8]) -> Result<Vec<u8>> {
    order::group_similar_functions(&locals::number_alike(wasm)?)
}

/// Writes one file. The service worker knows a hashed name by this form.
fn publish(site: &Path, stem: &str, extension: &str, bytes: &[u8]) -> Result<Published> {
    let name = format!("{stem}-{}.{extension}", digest::short(bytes));
    fs::write(site.join(&name), bytes)?;
    Ok(Published { name, integrity: digest::integrity(bytes) })
}
