//! The provisioner's service account, and what RBAC lets it do.

use bindery_model::{HasMeta, Kind};

use super::{as_warning, rights_repair};
use crate::evidence::{Record, Step};
use crate::provisioning::drivers::Program;
use crate::provisioning::{Provisioners, Server, go_bool};
use crate::{Cause, Cluster, Gap, Permission, Request, Requester, Verdict};

pub static PROVISIONER_RBAC_MISSING: Cause = Cause {
    code: "provisioner-rbac-missing",
    summary: "The provisioner's service account is missing, or lacks rights that it needs.",
    severity: "error; warning while no claim waits for it, or roles were not seen",
    about: "A provisioner must list claims and classes, and create volumes. The NFS provisioners must also get, create \
            and update the Endpoints object that is their leader lock, unless `ENABLE_LEADER_ELECTION` is false. \
            Without these rights the pod looks healthy, and only its log says `is forbidden`. Without its service \
            account no pod is made at all.\n\n\
            The usual cause is a provisioner that was moved to another namespace while its bindings still name the \
            account in `default`.",
    fix: "Correct the binding's subject, the account's name or the missing rule. Check the result with \
          `kubectl auth can-i create persistentvolumes --as system:serviceaccount:NAMESPACE:ACCOUNT`.",
    avoid: Some(
        "Do not bind `cluster-admin` to the `default` account: every pod in the namespace would own the cluster.",
    ),
};

/// What a provisioner's log may be refused for that keeps it from making volumes.
const VITAL: [&str; 10] = [
    "persistentvolumeclaims",
    "persistentvolumes",
    "storageclasses",
    "endpoints",
    "leases",
    "nodes",
    "csinodes",
    "volumeattachments",
    "pods",
    "configmaps",
];

pub(super) fn judge(provisioners: &Provisioners, cluster: &Cluster, server: &Server) -> Verdict {
    let (namespace, account) = (server.pod.namespace(), &server.pod.spec.service_account);
    let names_account =
        |record: &&Record| record.values.get(..2).is_some_and(|it| it[0] == *namespace && it[1] == *account);
    let mut records =
        provisioners.evidence.unnamed().iter().filter(|it| it.step == Step::Provisioner).filter(names_account);
    let record = records.find(|record| still_denied(cluster, record));
    match (by_objects(provisioners, cluster, server), record) {
        (verdict, None) => verdict,
        (Verdict::Fails(found) | Verdict::Unknown(_, found), Some(record)) => {
            Verdict::Fails(found.into_iter().map(|it| record.support(it)).collect())
        }
        (Verdict::Passes, Some(record)) => {
            let id = &server.meta().id;
            Verdict::Fails(
                record.finding(&format!("the provisioner in {id} cannot work"), Some(id)).into_iter().collect(),
            )
        }
    }
}

/// Whether a recorded refusal matters to a provisioner, and the objects do not show that it is over.
pub(crate) fn still_denied(cluster: &Cluster, record: &Record) -> bool {
    let (namespace, account, verb, resource, group) = match &record.values[..] {
        [namespace, account] => return cluster.plain(Kind::ServiceAccount, namespace, account).found().is_none(),
        [namespace, account, verb, resource, group @ ..] => (namespace, account, verb, resource, group.first()),
        _ => return false,
    };
    let is_local = record.message.contains("in the namespace");
    let api_group = group.map_or("", String::as_str);
    let request = Request { verb, api_group, resource, namespace: is_local.then_some(namespace), name: None };
    let is_a_users_call = resource == "persistentvolumeclaims" && !matches!(verb.as_str(), "list" | "get");
    let is_granted = cluster.permits(&Requester::service_account(namespace, account), request) == Permission::Granted;
    let is_vital = VITAL.contains(&resource.as_str()) && !matches!(verb.as_str(), "watch" | "delete" | "patch");
    let has_failed_a_claim = record.step == Step::Provisioning && resource != "events";
    (is_vital && !is_a_users_call || has_failed_a_claim) && !is_granted
}

fn by_objects(provisioners: &Provisioners, cluster: &Cluster, server: &Server) -> Verdict {
    let (pod, meta) = (&server.pod, server.meta());
    let (namespace, account) = (pod.namespace(), &pod.spec.service_account);
    let has_own_login = server.container().arguments.iter().any(|it| it.contains("-kubeconfig"));
    let is_vague = meta.namespace_is_guess
        || meta.is_unknown("metadata.namespace")
        || pod.meta.is_unknown("spec.serviceAccountName");
    // Without a name it may be no provisioner at all.
    if has_own_login || is_vague || server.name.is_none() && server.driver.is_none() {
        return Verdict::Passes;
    }
    let is_running = !server.renewed && server.workload.as_ref().is_some_and(|it| it.ready_replicas > Some(0));
    let lacks_account = !is_running && cluster.lacks_account(namespace, account);
    let lock = server.name.as_ref().map(|name| name.replace('/', "-"));
    let who = Requester::service_account(namespace, account);
    let mut wanting = needs(cluster, server, &who, lock.as_deref());
    wanting.retain(|request| cluster.permits(&who, *request) != Permission::Granted);
    let rights_seen = !(meta.dumped && cluster.role_bindings.is_empty());
    let is_denied = |request: &Request<'_>| rights_seen && cluster.permits(&who, *request) == Permission::Denied;

    if lacks_account || wanting.iter().any(is_denied) {
        wanting.retain(is_denied);
        let (finding, _) = rights_repair::explain(provisioners, cluster, server, lacks_account, &wanting);
        return Verdict::Fails(vec![finding]);
    }
    match (!wanting.is_empty()).then(|| rights_repair::explain(provisioners, cluster, server, false, &wanting)) {
        Some((finding, true)) => {
            let warning = as_warning(finding).note("a binding that is not in the input may grant this");
            Verdict::Unknown(Gap::Unseen(Kind::ClusterRoleBinding), vec![warning])
        }
        _ => Verdict::Passes,
    }
}

fn needs<'a>(cluster: &Cluster, server: &'a Server, who: &Requester, lock: Option<&'a str>) -> Vec<Request<'a>> {
    let mut needs = vec![
        Request::new("list", Kind::PersistentVolumeClaim, None),
        Request::new("list", Kind::StorageClass, None),
        Request::new("create", Kind::PersistentVolume, None),
    ];
    if let (Some(namespace), Some(lock)) = (lock_namespace(server), lock) {
        let on = |api_group, resource, verb| Request {
            verb,
            api_group,
            resource,
            namespace: Some(namespace),
            name: (verb != "create").then_some(lock),
        };
        // Rebuilds on a newer library lock a Lease instead.
        let is_upstream = server.image().version().is_some_and(|version| version <= (4, 0));
        let may_use_lease = server.program() == Some(Program::NfsSubdir) && !is_upstream;
        if !(may_use_lease
            && cluster.permits(who, on("coordination.k8s.io", "leases", "update")) == Permission::Granted)
        {
            needs.extend(["get", "create", "update"].map(|verb| on("", "endpoints", verb)));
        }
    }
    needs
}

/// `None` if it takes no lock, or that cannot be told.
fn lock_namespace(server: &Server) -> Option<&str> {
    let elects = || match server.variable("ENABLE_LEADER_ELECTION") {
        Some(value) => value.is_some_and(|value| go_bool(value) != Some(false)),
        None => true,
    };
    match (server.program()?, server.image().version()) {
        (Program::NfsClient, Some((..3, _))) => return None,
        (Program::NfsClient, Some((3, 0))) => return Some("kube-system"),
        (Program::NfsClient, None | Some((3, 1))) => {}
        (program, _) if program.is_nfs() && elects() => {}
        _ => return None,
    }
    Some(server.variable("POD_NAMESPACE").flatten().filter(|it| !it.is_empty()).unwrap_or(server.pod.namespace()))
}
