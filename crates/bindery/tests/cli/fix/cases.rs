//! `fix --write --unsafe` on every case.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;
use similar::{ChangeTag, TextDiff};

use crate::support::{Folder, PROGRAM, Run, items};

const LEFT_WITHOUT_ERROR: [&str; 6] = [
    "core-claim-ref-no-namespace-before",
    "core-efs-selector-before",
    "core-nfs-class-not-default-before",
    "core-old-nfs-provisioner-before",
    "core-selflink-statefulset-before",
    "core-bastion-mapped-as-node",
];

type Files = BTreeMap<PathBuf, String>;

#[test]
fn every_case_is_left_no_worse_and_then_stays() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    let cases: Vec<PathBuf> = ["storage", "access"].iter().flat_map(|family| entries(&root.join(family))).collect();
    assert!(LEFT_WITHOUT_ERROR.iter().all(|name| cases.iter().any(|case| case.ends_with(name))));
    cases.iter().for_each(|case| mend(case));
}

fn mend(case: &Path) {
    let name = case.file_name().unwrap_or_default().to_string_lossy();
    let expect = std::fs::read_to_string(case.join("expect.json")).expect("an expect.json");
    let expect: Value = serde_json::from_str(&expect).expect("valid JSON");
    let (folder, original) = (Folder::with(&[]), files(&case.join("input")));
    original.iter().for_each(|(path, text)| folder.write(&path.to_string_lossy(), text));
    let run = |words: &str| {
        let args = items(&expect["args"]).iter().filter_map(Value::as_str);
        Run::of(folder.command(PROGRAM).args(words.split(' ')).args(["-f", "."]).args(args), "")
    };

    let first = run("fix --write --unsafe");
    assert!(first.status < 2, "{name}: {}", first.stderr);
    let mended = files(folder.path());
    assert!(original.keys().eq(mended.keys()), "{name}: files came or went");
    assert!(first.status == 0 || !LEFT_WITHOUT_ERROR.contains(&&*name), "{name}: an error is left\n{}", first.stdout);
    if mended == original {
        return;
    }
    for (path, text) in &original {
        let changes = TextDiff::from_lines(text, &mended[path]);
        let removed: Vec<_> = changes.iter_all_changes().filter(|it| it.tag() == ChangeTag::Delete).collect();
        assert!(removed.len() <= 6, "{name}: {} lost {removed:?}", path.display());
        assert!(removed.iter().all(|line| first.stdout.contains(&format!("\n-{line}"))), "{name}: unannounced edit");
        assert_eq!(comments(text), comments(&mended[path]), "{name}");
    }
    let after = run("check -o json");
    assert_eq!(after.status, first.status, "{name}");
    run("fix --write --unsafe");
    assert_eq!(files(folder.path()), mended, "{name}: a second run changes more");

    original.iter().for_each(|(path, text)| folder.write(&path.to_string_lossy(), text));
    assert_no_worse(&name, &run("check -o json").json(), &after.json());
}

fn assert_no_worse(name: &str, before: &Value, after: &Value) {
    assert_eq!(before["coverage"]["files_read"], after["coverage"]["files_read"], "{name}: a file no longer parses");
    let rank = |claim: &Value| match claim["outcome"].as_str() {
        Some("bound" | "provisioned") => 3,
        Some("waiting") => 2,
        Some("unknown") => 1,
        _ => 0,
    };
    for old in items(&before["claims"]) {
        let new = items(&after["claims"]).iter().find(|new| new["name"] == old["name"]);
        assert!(new.map_or(0, rank) >= rank(old), "{name}: {old} became {new:?}");
    }
}

fn comments(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.trim_start().starts_with('#')).collect()
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().expect("a folder").map(|entry| entry.expect("an entry").path()).collect()
}

fn files(root: &Path) -> Files {
    let (mut files, mut paths) = (Files::new(), entries(root));
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(entries(&path));
        } else {
            let text = std::fs::read_to_string(&path).expect("a text file");
            files.insert(path.strip_prefix(root).expect("inside").to_owned(), text);
        }
    }
    files
}
