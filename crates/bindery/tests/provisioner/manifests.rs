//! What `bindery check` makes of the provisioner's own manifests.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::site::{DEPLOY, claim};

/// In a cluster with nothing but `manifests`, there is no error and a claim gets its volume.
pub(crate) fn expect_served(manifests: &str) {
    let folder = TempDir::new().expect("a temporary folder");
    // `helm install --create-namespace` makes it outside the chart.
    let namespace = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: bindery\n";
    let namespace = if manifests.contains(namespace) { "" } else { namespace };
    let all = format!("{namespace}---\n{manifests}\n---\n{}\n", claim("data", "nfs-client"));
    fs::write(folder.path().join("all.yaml"), all).expect("room in the temporary folder");

    let mut check = Command::new(env!("CARGO_BIN_EXE_bindery"));
    check.args(["check", "--whole-cluster", "-o", "json", "-f", "all.yaml"]).current_dir(&folder).env_clear();
    let output = check.output().expect("bindery is built");
    let report: Value = serde_json::from_slice(&output.stdout).expect("the report is JSON");
    assert!(output.status.success(), "{report:#}");
    let data = report["claims"].as_array().into_iter().flatten().find(|claim| claim["name"] == "data");
    assert!(data.is_some_and(|claim| claim["outcome"] == "provisioned"), "{report:#}");
}

#[test]
fn check_finds_no_error_in_the_manifests() {
    expect_served(&fs::read_to_string(format!("{DEPLOY}/provisioner.yaml")).unwrap());
}
