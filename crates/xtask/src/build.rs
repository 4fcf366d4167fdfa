//! Builds the program, and runs others.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub(crate) fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap_or(Path::new(".")).join(path)
}

/// What the command prints, if it succeeds.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(output.status.success(), "{command:?} failed: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}

pub(crate) fn cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(in_checkout(""));
    command
}

pub(crate) fn host() -> Result<String> {
    Ok(output(Command::new("rustc").args(["--print", "host-tuple"]))?.trim().to_owned())
}

/// The binary that was named, or else a new static release build.
pub(crate) fn binary(named: Option<&Path>) -> Result<PathBuf> {
    if let Some(path) = named {
        return path.canonicalize().with_context(|| format!("cannot find {}", path.display()));
    }
    let mut command = cargo();
    // With --target, static linking applies to the program alone, and not to build scripts and macros.
    command.args(["build", "--release", "--locked", "--package", "bindery", "--target", &host()?]);
    command.arg("--message-format=json-render-diagnostics").env("RUSTFLAGS", "-C target-feature=+crt-static");
    let executable = |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
    output(&mut command)?.lines().rev().find_map(executable).context("cargo built no executable")
}

/// The path of a program that scripts/conda-tool installs.
pub(crate) fn tool(name: &str) -> Result<PathBuf> {
    Ok(output(Command::new(in_checkout("scripts/conda-tool")).arg(name))?.trim_end().into())
}
