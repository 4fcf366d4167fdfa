//! Whatever users' text holds, it reaches a terminal or a workflow only as text.

use fastrand::Rng;
use serde_json::json;

use crate::support::{Folder, PROGRAM, Run};

const PIECES: &[&str] = &[
    "\u{1b}[2J",
    "\u{1b}]0;title\u{7}",
    "\u{9b}31m",
    "\r",
    "\n",
    "\n::error::forged",
    "\r\n::stop-commands::x",
    "\u{8}",
    "\u{7f}",
    "\u{85}",
    "\u{202e}",
    "\u{2066}",
    "\u{2028}",
    " ::warning::forged",
    "%0A",
    "\t",
    "`",
    "'",
    "é",
    "漢",
    " ",
    "a",
    "some long words to fill up a line with, ",
];

fn hostile(rng: &mut Rng) -> String {
    (0..rng.usize(1..6)).map(|_| PIECES[rng.usize(..PIECES.len())]).fold("x".to_owned(), |text, piece| text + piece)
}

/// Dumped objects, because no validation keeps their names from the findings.
fn dump(rng: &mut Rng, claim: &str) -> String {
    let [volume, class, provisioner, node, label, message] = std::array::from_fn(|_| hostile(rng));
    let object = |kind: &str, name: &str, spec, phase: &str| {
        let metadata = json!({"name": name, "uid": kind, "labels": {"zone": label}});
        json!({"apiVersion": "v1", "kind": kind, "metadata": metadata, "spec": spec, "status": {"phase": phase}})
    };
    let asked = json!({
        "storageClassName": if rng.bool() { &class } else { &label },
        "volumeName": rng.bool().then_some(&volume),
        "accessModes": ["ReadWriteOnce"],
        "resources": {"requests": {"storage": "2Gi"}},
    });
    let offered = json!({"storageClassName": class, "capacity": {"storage": "1Gi"}, "claimRef": rng.bool().then(|| json!({"name": claim}))});
    let mounts = json!({"nodeSelector": {"zone": node}, "volumes": [{"name": label, "persistentVolumeClaim": {"claimName": claim}}]});
    let items = json!([
        object("PersistentVolumeClaim", claim, asked, "Pending"),
        object("PersistentVolume", &volume, offered, "Available"),
        object("Pod", "web", mounts, "Pending"),
        object("Node", &node, json!({}), ""),
        {"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": class, "uid": "c"}, "provisioner": provisioner},
        {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": message}, "spec": {&message: 1}},
    ]);
    json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string()
}

#[track_caller]
fn assert_inert(run: &Run, seed: u64, may_command: bool) {
    assert!(run.status <= 2, "seed {seed}: {}", run.stderr);
    let text = format!("{}{}", run.stdout, run.stderr);
    let is_active =
        |c: char| c.is_control() && c != '\n' || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    assert!(!text.contains(is_active), "seed {seed}: {text:?}");
    for line in
        text.lines().filter(|line| line.trim_start().starts_with("::") && !line.trim_start().starts_with("::: "))
    {
        let is_ours = ["::error ", "::warning ", "::notice "].iter().any(|start| line.starts_with(start));
        assert!(may_command && is_ours, "seed {seed}: {line}");
    }
}

#[test]
fn control_characters_never_reach_the_output() {
    for seed in 0..25 {
        let mut rng = Rng::with_seed(seed);
        let (claim, file) = (hostile(&mut rng), format!("{}.json", hostile(&mut rng)));
        let broken = format!("# {}\nkind: [{}", hostile(&mut rng), hostile(&mut rng));
        let folder = Folder::with(&[(&file, &dump(&mut rng, &claim)), ("broken.yaml", &broken)]);
        let run = |args: &[&str]| Run::of(folder.command(PROGRAM).args(args).arg("-f").arg(&file), "");

        for scope in ["--whole-cluster", "-A"] {
            assert_inert(&run(&["check", scope]), seed, false);
            assert_inert(&run(&["check", scope, "-o", "github"]), seed, true);
        }
        for args in [
            ["explain", &format!("pvc/{claim}")],
            ["explain", "pod/web"],
            ["explain", &claim],
            ["check", "-fbroken.yaml"],
        ] {
            assert_inert(&run(&args), seed, false);
        }
        assert_inert(&run(&["check", "--whole-cluster", "-o", "sarif"]), seed, false);
        let report = run(&["check", "--whole-cluster", "-o", "json"]);
        assert_inert(&report, seed, false);
        assert_eq!(report.status, 1, "seed {seed}: {}", report.stderr);
        assert!(crate::support::items(&report.json()["claims"]).iter().any(|it| it["name"] == claim), "seed {seed}");
    }
}
