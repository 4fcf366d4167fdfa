//! Access, against a real API server.

use std::path::Path;

use bindery_testbed::{ControlPlane, NEWEST, Options};

use crate::support::{Folder, PROGRAM, Run, items};

const CLAIM: &str = "{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: default}, \
    spec: {accessModes: [ReadWriteOnce], storageClassName: '', resources: {requests: {storage: 1Gi}}}}";
const WRITERS: &str = "\
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: writers}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: cluster-admin}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: Group, name: writers}]
";

fn run(folder: &Folder, kubeconfig: &Path, args: &str) -> Run {
    Run::of(folder.command(PROGRAM).env("KUBECONFIG", kubeconfig).args(args.split_whitespace()), "")
}

#[test]
#[ignore = "needs a control plane"]
fn the_model_agrees_with_impersonation() {
    let plane = ControlPlane::start_with(NEWEST, &Options::api_server_only());
    plane.apply(WRITERS);
    let folder = Folder::with(&[("claim.yaml", &format!("---\n{CLAIM}")), ("rbac.yaml", WRITERS)]);
    let (as_node, unbound) = (Some("caller-is-node"), Some("caller-lacks-permission"));
    for (user, groups, said, code) in [
        ("system:node:a", "system:nodes system:masters", "may only update PVC status", as_node),
        ("system:node:a", "system:nodes writers", "may only update PVC status", as_node),
        ("system:node:", "system:nodes system:masters", "could not determine node", as_node),
        ("system:node:a", "system:nodes", "can only get individual resources", as_node),
        ("system:node:a", "system:bootstrappers system:masters", "created", None),
        ("ann", "system:nodes writers", "created", None),
        ("System:Node:a", "system:nodes writers", "created", None),
        ("system:node:a", "system:bootstrappers", "cannot create resource", unbound),
        ("ann", "system:nodes", "cannot create resource", unbound),
    ] {
        let flags = format!("--as {user} --as-group {}", groups.replace(' ', " --as-group "));
        let call = format!("create --dry-run=server --validate=false -f - {flags}");
        let answer = plane.try_kubectl(&call.split(' ').collect::<Vec<_>>(), &format!("---\n{CLAIM}"));
        assert!(answer.as_ref().unwrap_or_else(|it| it).contains(said), "{flags}: {answer:?}");

        let report = folder.run(&format!("check -f . --whole-cluster -o json {flags}")).json();
        assert_eq!(report["claims"][0]["outcome"] == "rejected", answer.is_err(), "{flags}");
        let codes = |kind: &str| {
            let findings = items(&report["findings"]).iter().filter(|it| it["object"]["kind"] == kind);
            findings.filter_map(|it| it["code"].as_str()).filter(|it| it.starts_with("caller-")).collect::<Vec<_>>()
        };
        assert_eq!(codes("PersistentVolumeClaim"), Vec::from_iter(code), "{flags}");

        // A node without a name is refused every write, and not only claims.
        let answer = plane.try_kubectl(&call.split(' ').collect::<Vec<_>>(), WRITERS);
        let is_nameless = answer.is_err_and(|it| it.contains("could not determine node"));
        assert_eq!(codes("ClusterRoleBinding").contains(&"caller-is-node"), is_nameless, "{flags}");
    }
}

#[test]
#[ignore = "needs a control plane"]
fn twenty_edits_at_once_lose_nothing_and_the_guards_hold() {
    let plane = ControlPlane::start_with(NEWEST, &Options::api_server_only());
    let (folder, admin) = (Folder::with(&[]), plane.kubeconfig());
    let role = |number: usize| format!("arn:aws:iam::111122223333:role/r{number}");
    let map = |number: usize| {
        format!("auth map {} --username u{number} --group system:masters --yes --backup-dir saved", role(number))
    };
    std::thread::scope(|scope| {
        for call in (0..20).map(map) {
            let (folder, admin) = (&folder, &admin);
            scope.spawn(move || run(folder, admin, &call).says(&["Changed"]));
        }
    });
    let count = || items(&run(&folder, &admin, "auth list -o json").json()["mappings"]).len();
    assert_eq!(count(), 20);

    let stored = || plane.get(&["configmap", "aws-auth", "-n", "kube-system"]);
    let before = stored();
    run(&folder, &admin, &map(3)).says(&["Nothing to change"]);
    let unmap = format!("auth unmap {} --yes", role(3));
    let own = run(&folder, &plane.kubeconfig_as("u3", &["system:masters"]), &unmap);
    assert!(own.status == 1 && own.stderr.contains("lock yourself out"), "{}", own.stderr);
    assert_eq!(stored(), before);

    plane.kubectl(&["label", "configmap", "aws-auth", "-n", "kube-system", "a=b", "--field-manager", "Terraform"]);
    run(&folder, &admin, &format!("{unmap} --backup-dir last")).says(&["Terraform manages aws-auth"]);
    assert_eq!(count(), 19);
    let backup = folder.path().join("last").read_dir().unwrap().next().unwrap().unwrap().path();
    plane.kubectl(&["replace", "-f", backup.to_str().unwrap()]);
    assert_eq!(stored()["data"], before["data"]);
}

#[test]
#[ignore = "needs a control plane"]
fn fix_mends_a_live_aws_auth() {
    let plane = ControlPlane::start_with(NEWEST, &Options::api_server_only());
    plane.apply(include_str!("../../../../examples/eks-refuses-me/sso.yaml"));
    let (folder, admin) = (Folder::with(&[]), plane.kubeconfig());
    let who = "auth who arn:aws:sts::111122223333:assumed-role/AWSReservedSSO_Dev_5f2c/ann";
    run(&folder, &admin, "fix --apply --yes");
    assert_eq!(run(&folder, &admin, who).status, 1);
    run(&folder, &admin, "fix --apply --yes --unsafe").says(&["gains access"]);
    run(&folder, &admin, who).says(&["user dev:ann in developers"]);
}
