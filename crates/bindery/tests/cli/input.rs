//! Findings about the input itself, and what repositories and pasted output must not be blamed for.

use crate::manifests::{BROKEN, claim, volume};
use crate::support::{Folder, PROGRAM, Run, items};

/// Each finding as `severity code`.
fn findings(folder: &Folder, args: &str) -> Vec<String> {
    let report = folder.run(&format!("check -f . -o json {args}")).json();
    items(&report["findings"]).iter().map(|it| format!("{} {}", it["severity"], it["code"]).replace('"', "")).collect()
}

fn outcomes(folder: &Folder) -> Vec<String> {
    let report = folder.run("check -f . -o json").json();
    items(&report["claims"]).iter().map(|it| format!("{} {}", it["unit"], it["outcome"]).replace('"', "")).collect()
}

const OLD_CLASS: &str =
    "apiVersion: storage.k8s.io/v1beta1\nkind: StorageClass\nmetadata: {name: a}\nprovisioner: a.io/b\n";

#[test]
fn each_notice_of_a_reader_is_a_finding() {
    let flat: String = BROKEN.lines().take(10).map(|line| format!("{}\n", line.trim_start())).collect();
    let cases = [
        (flat, "error indentation-lost"),
        (OLD_CLASS.replace("storage.k8s.io/v1beta1", "v1"), "error kind-not-served"),
        (claim("data", "a", "[1Gi"), "warning file-unreadable"),
        (claim("data", "a", "1Gi") + &claim("data", "a", "2Gi"), "note rival-definitions"),
        (claim("data", "a", "${SIZE:=1Gi}"), "note default-assumed"),
    ];
    for (text, finding) in cases {
        assert_eq!(findings(&Folder::with(&[("x.yaml", &text)]), ""), [finding]);
    }
}

#[test]
fn a_removed_api_is_an_error_from_the_version_that_removed_it() {
    let folder = Folder::with(&[("class.yaml", OLD_CLASS)]);
    assert_eq!(findings(&folder, "--kube-version 1.22"), ["error api-version-removed"]);
    assert_eq!(findings(&folder, "--kube-version 1.21"), [""; 0]);
}

#[test]
fn a_placeholder_or_a_patch_makes_the_outcome_unknown() {
    let disk = volume("disk", "a", "1Gi", "");
    let variable = Folder::with(&[("x.yaml", &(claim("data", "a", "${SIZE}") + &disk))]);
    let patched = Folder::with(&[
        ("kustomization.yaml", "resources: [x.yaml]\npatches: [{path: bigger.yaml}]"),
        ("x.yaml", &(claim("data", "a", "5Gi") + &disk)),
        ("bigger.yaml", "kind: PersistentVolume\nmetadata: {name: disk}\nspec: {capacity: {storage: 5Gi}}"),
    ]);
    for folder in [variable, patched] {
        assert_eq!(outcomes(&folder), ["null unknown"]);
        assert!(findings(&folder, "--whole-cluster").iter().all(|finding| finding.starts_with("note")));
    }
}

#[test]
fn a_fault_outside_the_units_is_reported_once() {
    let old_plugin = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\n\
                      spec: {template: {spec: {volumes: [{name: a, glusterfs: {endpoints: a, path: a}}]}}}\n";
    let folder = Folder::with(&[
        ("dev/x.yaml", &claim("data", "a", "1Gi")),
        ("prod/x.yaml", &claim("data", "a", "2Gi")),
        ("common/x.yaml", &(old_plugin.to_owned() + &volume("disk", "a", "2Gi", ""))),
    ]);
    assert_eq!(outcomes(&folder), ["dev bound", "prod bound"]);
    assert_eq!(findings(&folder, ""), ["error in-tree-plugin-removed"]);
}

#[test]
fn a_described_pair_that_is_bound_is_not_lost() {
    let described = "Name: data\nNamespace: shop\nStorageClass: a\nStatus: Bound\nVolume: disk\n\n\
                     Name: disk\nLabels: <none>\nStorageClass: a\nStatus: Bound\nClaim: shop/data\nReclaim Policy: Retain\n";
    let folder = Folder::with(&[("out.txt", described)]);
    assert_eq!((outcomes(&folder), findings(&folder, "")), (vec!["null bound".to_owned()], vec![]));
}

#[test]
fn a_rendered_chart_names_its_template() {
    let rendered = format!("---\n# Source: db/templates/volume.yaml\n{BROKEN}");
    let folder = Folder::with(&[("saved.yaml", &rendered)]);
    Run::of(folder.command(PROGRAM).args(["check", "-f", "-"]), &rendered).says(&["--> db/templates/volume.yaml:9"]);
    folder.run("check -f saved.yaml").says(&["--> saved.yaml:11", "rendered from db/templates/volume.yaml"]);
}
