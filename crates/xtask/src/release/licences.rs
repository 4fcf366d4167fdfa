//! The licence texts of the crates that a release is built from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::build::{cargo, host, output};

pub(super) fn third_party() -> Result<String> {
    let tree =
        ["tree", "--locked", "--package", "bindery", "--edges", "normal", "--prefix", "none", "--format", "{p} "];
    let linked = output(cargo().args(tree))?;
    let metadata = output(cargo().args(["metadata", "--locked", "--format-version=1", "--filter-platform", &host()?]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    let mut holders = BTreeMap::<String, BTreeSet<String>>::new();
    for package in metadata["packages"].as_array().into_iter().flatten().filter(|it| !it["source"].is_null()) {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{} ", field("name"), field("version"));
        if !linked.lines().any(|line| line.starts_with(&name)) {
            continue;
        }
        let mut texts = licence_files(Path::new(field("manifest_path")).parent().context("a crate without a folder")?)?;
        if texts.is_empty() {
            texts.push("The crate comes without the text of its licence.\n".into());
        }
        for text in texts {
            holders.entry(text).or_default().insert(format!("{name}({})\n", field("license")));
        }
    }
    let section =
        |(text, crates): (String, BTreeSet<String>)| format!("{:=<80}\n{}\n{text}\n", "", String::from_iter(crates));
    Ok(holders.into_iter().map(section).collect())
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        if path.is_file() && ["LICEN", "COPYING", "COPYRIGHT", "NOTICE"].iter().any(|start| name.starts_with(start)) {
            texts.push(String::from_utf8_lossy(&std::fs::read(path)?).into_owned());
        }
    }
    Ok(texts)
}
