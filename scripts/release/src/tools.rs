//! Runs programs and reads files, with errors that say which one failed.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use eyre::{OptionExt, Result, WrapErr, ensure};

/// Runs a program with the given input, and gives its output. Its messages go to the terminal.
pub fn pipe(command: &mut Command, input: &str) -> Result<String> {
    let name = command.get_program().display().to_string();
    let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = started.wrap_err_with(|| format!("{name} could not be started"))?;
    child.stdin.take().ok_or_eyre("the input is not a pipe")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{name} failed");
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs a program in the terminal.
pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().display().to_string();
    let status = command.status().wrap_err_with(|| format!("{name} could not be started"))?;
    ensure!(status.success(), "{name} failed");
    Ok(())
}

/// The bytes of a file.
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    fs::read(&path).wrap_err_with(|| format!("{} could not be read", path.as_ref().display()))
}

/// The text of a file.
pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    Ok(String::from_utf8(read(path)?)?)
}

/// Replaces the first `old` in text that another tool wrote, and fails if the tool no longer writes it.
pub fn replace(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "`{old}` was expected but not found");
    Ok(text.replacen(old, new, 1))
}
