//! `bindery auth` on files.

use crate::support::{Folder, PROGRAM, Run, items};

const IAM: &str = "arn:aws:iam::111122223333";
const AWS_AUTH: &str = "\
# Edit with care.
apiVersion: v1
kind: ConfigMap
metadata: {name: aws-auth, namespace: kube-system}
data:
  mapRoles: |
    - rolearn: arn:aws:iam::111122223333:role/workers  # all of them
      username: system:node:{{EC2PrivateDNSName}}
      groups: [system:bootstrappers, system:nodes]
    - rolearn: arn:aws:iam::111122223333:role/team/dev
      username: dev
    - rolearn: arn:aws:iam::111122223333:role/admin
      username: old
    - rolearn: arn:aws:iam::111122223333:role/admin
      username: admin:{{SessionName}}
      groups: [system:masters, \"a$(b)${c}\"]
  mapusers: |
    - userarn: arn:aws:iam::111122223333:user/ann
  mapAccounts: |
    - 444455556666
";

fn folder() -> Folder {
    Folder::with(&[("a.yaml", AWS_AUTH)])
}

fn read(folder: &Folder) -> String {
    std::fs::read_to_string(folder.path().join("a.yaml")).expect("the file")
}

#[test]
fn list_gives_each_entrys_state() {
    let report = folder().run("auth list -f a.yaml -o json").json();
    let states: Vec<_> = items(&report["mappings"]).iter().map(|it| it["state"].as_str().unwrap()).collect();
    assert_eq!(states, ["active", "never-matches", "shadowed", "active", "lost", "active"]);
}

#[test]
fn who_says_what_a_caller_becomes() {
    let folder = folder();
    let who = |role: &str| {
        folder.run(&format!("auth who arn:aws:sts::111122223333:assumed-role/{role}/a@b -f a.yaml -o json"))
    };
    for (role, status, outcome) in [("admin", 0, "mapped"), ("workers", 1, "denied"), ("dev", 1, "unmapped")] {
        let run = who(role);
        assert_eq!((run.status, run.json()["outcome"].as_str()), (status, Some(outcome)));
    }
    assert_eq!(who("admin").json()["username"], "admin:a-b");
    who("dev").says(&["has a path"]);
    folder.run("auth who admins -f a.yaml").is_unusable(&["is not the ARN"]);
}

#[test]
fn map_edits_one_entry_saves_a_copy_and_does_nothing_twice() {
    for line_end in ["\n", "\r\n"] {
        let original = format!("\u{feff}{AWS_AUTH}").replace('\n', line_end);
        let folder = Folder::with(&[("a.yaml", &original)]);
        let call = format!("auth map {IAM}:role/team/dev --username dev -f a.yaml --backup-dir saved");
        assert_eq!(folder.run(&format!("{call} --dry-run")).status, 0);
        assert_eq!(folder.run(&call).status, 2);
        assert_eq!(read(&folder), original);

        folder.run(&format!("{call} --yes")).says(&["before: not mapped", "after:  user dev in no group"]);
        assert_eq!(read(&folder), original.replace("team/dev", "dev"));
        folder.run(&format!("{call} --yes")).says(&["Nothing to change"]);
        let saved: Vec<_> = folder.path().join("saved").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        assert_eq!(saved.len(), 1);
        assert!(original.ends_with(&std::fs::read_to_string(&saved[0]).unwrap()));
    }
}

#[test]
fn a_lock_out_needs_force() {
    for role in ["workers", "admin"] {
        let folder = folder();
        let call = format!("auth unmap {IAM}:role/{role} -f a.yaml --yes");
        assert_eq!((folder.run(&call).status, read(&folder).as_str()), (1, AWS_AUTH));
        assert_eq!(folder.run(&format!("{call} --force")).status, 0);
        assert!(!read(&folder).contains(&format!("role/{role}")));
    }
}

#[test]
fn bad_names_and_broken_keys_are_refused() {
    let folder = folder();
    let map =
        |username: &str| folder.run(&format!("auth map {IAM}:role/x --username {username} -f a.yaml --yes --force"));
    map("{{sessionname}}").is_unusable(&["{{SessionName}}"]);
    folder.write("a.yaml", AWS_AUTH.replace("      username: old", "    username: old"));
    assert_eq!(map("x").status, 1);
    folder.write("a.yaml", "apiVersion: v1\nkind: Namespace\nmetadata: {name: a}\n");
    map("x").is_unusable(&["does not hold"]);
}

#[test]
fn edits_at_once_lose_nothing() {
    let folder = folder();
    std::thread::scope(|scope| {
        for number in 0..8 {
            let call = format!("auth map {IAM}:role/r{number} --username u -f a.yaml --yes");
            let mut command = folder.command(PROGRAM);
            scope.spawn(move || assert_eq!(Run::of(command.args(call.split(' ')), "").status, 0));
        }
    });
    assert_eq!(read(&folder).matches(":role/r").count(), 8);
}

#[test]
fn migrate_prints_access_entries_and_names_the_rest() {
    folder().run("auth migrate -f a.yaml --cluster-name demo").says(&[
        "role/workers --type EC2_LINUX\n",
        "--username 'admin:{{SessionName}}' --kubernetes-groups 'a$(b)${c}'",
        "AmazonEKSClusterAdminPolicy",
        "# No equivalent for 444455556666",
        "# No equivalent for arn:aws:iam::111122223333:role/team/dev",
    ]);
    let folder = folder();
    let run = folder.run("auth migrate -f a.yaml --to terraform");
    run.says(&["resource \"aws_eks_access_entry\" \"admin\"", "\"a$(b)$${c}\""]);
    folder.write("entries.tf", run.stdout);
    assert_eq!(folder.run("check -f entries.tf").status, 0);
}

#[test]
fn explain_starts_with_the_callers_identity() {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/eks-refuses-me/bastion");
    let folder = Folder::with(&[]);
    let mut command = folder.command(PROGRAM);
    command.args(["explain", "pvc/data", "--as-arn", &format!("{IAM}:role/bastion"), "-f", examples]);
    Run::of(&mut command, "").says(&["✓ identity", "which is a node", "✗ admission"]);
}

#[test]
fn describe_output_is_read() {
    let text = "Name:         aws-auth\nNamespace:    kube-system\n\nData\n====\nmapRoles:\n----\n\
        - rolearn: arn:aws:iam::111122223333:role/a\n  username: ann\n\n\nBinaryData\n====\n\nEvents:  <none>\n";
    let report = Folder::with(&[("a.txt", text)]).run("auth list -f a.txt -o json").json();
    assert_eq!(
        (&report["mappings"][0]["username"], &report["mappings"][0]["state"]),
        (&"ann".into(), &"active".into())
    );
}

#[test]
fn a_file_with_two_equal_copies_is_not_edited() {
    let folder = Folder::with(&[("a.yaml", &format!("{AWS_AUTH}---\n{AWS_AUTH}"))]);
    folder.run(&format!("auth map {IAM}:role/new --username new -f a.yaml --yes")).is_unusable(&["more than one"]);
}
