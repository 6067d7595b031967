//! Runs cargo for the page, and Trunk for the rest.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use eyre::{OptionExt, Result};

use crate::settings::Settings;
use crate::tools::{pipe, read, run};

/// A release has compiler flags of its own. In a shared folder, it and plain Trunk would rebuild each other's work.
const TARGET_DIR: &str = "target/site";
/// The target that the page is compiled for.
const WASM: &str = "wasm32-unknown-unknown";
/// The copy of `index.html` that Trunk is given. It lies beside the original, since its paths are relative.
const TRUNK_INDEX: &str = ".release.html";
/// The flags that make the page smaller than `opt-level = "z"` alone does. They would slow the worker.
const FOR_SIZE: &[&str] = &[
    // A value is copied by one `memory.copy`, and not by a load and a store for each piece.
    "-Cllvm-args=-max-store-memcpy=1",
    // Each crate is optimised twice before it is linked. Its functions are still marked to be small.
    "-Cpasses=default<O2>",
];

/// Compiles the page with its split points, and with the relocations that the splitter reads.
pub fn page() -> Result<Vec<u8>> {
    run(compiler("cargo", FOR_SIZE)?
        .args(["rustc", "--locked", "--release", "--target", WASM, "--bin", "page", "--features", "split"])
        .args(["--", "-C", "link-arg=--emit-relocs"]))?;
    read(format!("{TARGET_DIR}/{WASM}/release/page.wasm"))
}

/// Has Trunk write the HTML, the assets and the worker. It leaves the page's link in the HTML, untouched.
pub fn all_but_page(settings: &Settings, site: &Path) -> Result<()> {
    let skipped = r#"<link data-trunk rel="rust" data-trunk-skip />"#;
    fs::write(TRUNK_INDEX, settings.index.replace(&settings.page_link, skipped))?;
    let built = run(compiler("trunk", &[])?
        .args(["build", TRUNK_INDEX, "--release", "--locked", "--html-output", "index.html", "--dist"])
        .arg(site));
    fs::remove_file(TRUNK_INDEX)?;
    built
}

/// A program that compiles wasm with some flags, set to keep this machine's folders out of the locations of panics.
fn compiler(program: &str, own_flags: &[&str]) -> Result<Command> {
    let flags =
        source_folders()?.into_iter().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    // Cargo splits the variable at spaces, so a folder that has one keeps its name.
    let mut flags: Vec<_> = flags.filter(|flag| !flag.contains(char::is_whitespace)).collect();
    flags.extend(own_flags.iter().map(ToString::to_string));
    let mut command = Command::new(program);
    command.env("CARGO_TARGET_DIR", env::current_dir()?.join(TARGET_DIR));
    // Cargo adds this variable to the flags in .cargo/config.toml, whereas RUSTFLAGS would replace them.
    command.env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags.join(" "));
    Ok(command)
}

/// The folders that hold the sources of the standard library and of other crates.
fn source_folders() -> Result<Vec<PathBuf>> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home =
        cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo"))).ok_or_eyre("no home folder")?;
    let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten().flatten();
    let mut folders: Vec<_> = registries.map(|registry| registry.path()).collect();
    folders.sort();
    let sysroot = pipe(Command::new("rustc").args(["--print", "sysroot"]), "")?;
    folders.push(Path::new(sysroot.trim()).join("lib/rustlib/src/rust"));
    Ok(folders)
}
