//! Builds the release site. `scripts/build` runs it from the top of the project.
//!
//! Trunk has no step between cargo and wasm-bindgen, where the page has to be split. So Trunk builds
//! everything but the page's wasm and script, and this program builds those and puts them in.
//!
//! `release seal FOLDER` takes only the last step, for a built site whose files have been altered.

mod compile;
mod digest;
mod html;
mod locals;
mod order;
mod package;
mod panics;
mod rename;
mod script;
mod seal;
mod settings;
mod similarity;
mod split;
mod styles;
mod tools;

use std::path::Path;
use std::{env, fs, thread};

use eyre::{Result, bail};

use settings::Settings;

/// Where the site is written.
const SITE: &str = "dist";
/// Where the page's files are kept between steps.
const WORK: &str = "target/site/work";

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.as_slice() {
        [] => build(Path::new(SITE), Path::new(WORK)),
        [command, site] if command == "seal" => seal::seal(Path::new(site)),
        _ => bail!("Usage: release [seal FOLDER]"),
    }
}

/// Takes every step from the sources to the finished site.
fn build(site: &Path, work: &Path) -> Result<()> {
    let settings = Settings::read()?;
    if work.exists() {
        fs::remove_dir_all(work)?;
    }

    // Most of each of these two jobs can use only one core.
    let (rest, page) = thread::scope(|scope| {
        let rest = scope.spawn(|| compile::all_but_page(&settings, site));
        let page = compile::page()
            .and_then(|linked| panics::trap_at_once(&linked))
            .and_then(styles::minify)
            .and_then(|linked| split::split(&linked, work));
        (rest.join().expect("building with Trunk does not panic"), page)
    });
    rest?;

    // Trunk may have fetched the wasm-opt that this step needs, so it has to finish first.
    let files = package::package(&page?, &settings, site)?;
    html::complete(site, &files, &settings)?;
    seal::seal(site)
}
