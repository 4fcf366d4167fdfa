//! The caller is not let in, or may not do what it asks.

use bindery_model::access::{Identity, Key, NODE_PREFIX, Principal, Resolution, State};
use bindery_model::{HasMeta, Kind, Meta, Snapshot};

use super::{aws_auth, has_error, module, node_identity, provider};
use crate::access::{Access, Entry, Heard, Sighting, Sign, Standing};
use crate::{Cause, Cluster, Finding, Place, Reason, Request, Severity, Trace};

pub(super) static IS_NODE: Cause = Cause {
    code: "caller-is-node",
    summary: "The caller counts as a node, and a node may not create claims or pods.",
    severity: "error",
    about: "A user whose name starts with `system:node:` and who is in the group `system:nodes` is a node to the API \
        server. The NodeRestriction plugin then refuses its claims with \"may only update PVC status\" and its pods \
        with \"can only create mirror pods\", even if it is in `system:masters` too. It can still create volumes, \
        classes and StatefulSets, which is why only a part of an apply fails. On EKS this happens when kubectl runs on \
        a worker, or on a bastion whose entry in aws-auth was copied from the workers'.",
    fix: "Apply with a role that is no node's. If the role belongs to a bastion or a pipeline, give its entry a \
        username of its own and take the node groups out: `bindery auth map ARN --username NAME --group GROUP`. A \
        caller who is in `system:masters` can still make that edit.",
    avoid: Some(
        "Do not add roles or `system:masters`: RBAC cannot lift this, and every pod on a node can use its role.",
    ),
};

pub(super) static NOT_MAPPED: Cause = Cause {
    code: "caller-not-mapped",
    summary: "No entry of aws-auth matches the caller.",
    severity: "error once a log shows it or with `--whole-cluster`, else warning",
    about: "EKS looks up the caller's role or user in aws-auth, and answers \"Unauthorized\" if it finds nothing. Its \
        authenticator logs \"identity is not mapped\". The cluster's creator and principals with an access entry get \
        in without a mapping, and neither shows in any Kubernetes object, so an absent entry alone proves nothing. \
        Expired credentials give the same word.",
    fix: "See who you are with `aws sts get-caller-identity`, and what aws-auth makes of that with `bindery auth who \
        ARN`. Switch to the intended role, or have an administrator add an access entry or a mapping.",
    avoid: Some("Do not apply a fresh aws-auth from a guide: it replaces the entries of your nodes and colleagues."),
};

pub(super) static LACKS_PERMISSION: Cause = Cause {
    code: "caller-lacks-permission",
    summary: "The caller is let in, but no role binding allows the request.",
    severity: "error",
    about: "aws-auth gives a caller only a name and groups. Its rights come from bindings whose subjects have that \
        name as `kind: User`, or one of those groups as `kind: Group`. bindery says so only when it has seen all \
        bindings, with `--whole-cluster` or on a live cluster, or when a log has the refusal.",
    fix: "Bind a role to the mapped group, as `kind: Group`. The built-in ClusterRole `edit` may create claims, pods \
        and workloads.",
    avoid: Some("Do not reach for `system:masters`: no binding can limit it or take it back."),
};

const OWN_IDENTITY: &str = "apply with a role that is no node's; if this one serves no nodes, give it a username of its own and no node groups";

pub(crate) fn is_node(object: &Meta, identity: &Identity, entry: Option<&Entry>) -> Finding {
    let words = match object.id.kind {
        _ if identity.is_nameless_node() => "could not determine node from user",
        Kind::Pod => "can only create mirror pods",
        _ => "may only update PVC status",
    };
    let verb = if object.dumped { "change" } else { "create" };
    let finding = Finding::error(&IS_NODE, format!("the caller is a node, and so may not {verb} {}", object.id))
        .at(object.field(""), "refused, whatever rights the caller has")
        .note(format!("the caller is {identity}"))
        .help(OWN_IDENTITY);
    let is_heard = !object.dumped && identity.is_administrator();
    let finding = if is_heard { finding.note(format!("the API server will say \"{words}\"")) } else { finding };
    entry.into_iter().fold(finding, |it, entry| it.related(entry.place.clone(), "mapped as a node here"))
}

pub(crate) fn lacks_permission(cluster: &Cluster, object: &Meta, identity: &Identity, request: Request<'_>) -> Finding {
    let namespace = &object.id.namespace;
    let subject = match identity.groups.iter().find(|it| !it.starts_with("system:")) {
        Some(group) => format!("the group {group}, as `kind: Group`"),
        None => format!("the user {}, as `kind: User`", identity.username),
    };
    let finding = Finding::error(&LACKS_PERMISSION, format!("the caller may not {} {}", request.verb, object.id))
        .at(object.field(""), format!("no binding allows `{} {}` in {namespace}", request.verb, request.resource))
        .note(format!("the caller is {identity}"))
        .help(format!("in namespace {namespace}, bind a role such as `edit` to {subject}"));
    let subjects =
        cluster.role_bindings.iter().flat_map(|it| it.subjects.iter().enumerate().map(move |subject| (it, subject)));
    let near = subjects.into_iter().find_map(|(binding, (index, subject))| {
        let meant = if identity.is_in(&subject.name) {
            "Group"
        } else {
            (identity.username == subject.name).then_some("User")?
        };
        let applies = binding.namespace().is_empty() || binding.namespace() == namespace;
        (applies && subject.kind != meant).then_some((binding.field("subjects").index(index), subject, meant))
    });
    let Some((field, subject, meant)) = near else { return finding };
    let repair =
        crate::Repair::new(crate::Safety::Unsafe("grants rights"), format!("bind {} as `kind: {meant}`", subject.name))
            .set(field.clone().key("kind"), meant);
    let repair = ["namespace", "apiGroup"].into_iter().map(|it| field.clone().key(it)).fold(repair, |repair, it| {
        if it.value().as_str().is_some_and(|it| it != "rbac.authorization.k8s.io") { repair.remove(it) } else { repair }
    });
    finding
        .related(field.key("kind"), format!("names a {} {}, and the caller's is a {meant}", subject.kind, subject.name))
        .help(format!("write `kind: {meant}` for the subject {}", subject.name))
        .repair(repair)
}

/// Why the caller is not let in at all, or may not be.
pub(crate) fn turned_away(access: &Access) -> Option<Finding> {
    let (principal, meant, is_refused) = match &access.standing {
        Standing::Denied { principal, entry } => return Some(node_identity::denial(access, principal, entry)),
        Standing::Unmapped { principal, meant, is_refused } => (principal, meant, *is_refused),
        _ => return None,
    };
    let severity = if is_refused { Severity::Error } else { Severity::Warning };
    let mut finding =
        Finding::new(severity, &NOT_MAPPED, format!("no entry of aws-auth matches the caller, {}", principal.arn));
    finding = match (meant, access.tables.first()) {
        (Some(Entry { mapping, place }), _) => {
            let fate = if mapping.state == State::Lost { "is not loaded" } else { "does not match" };
            finding.at(place.clone(), format!("this entry is meant for it, but {fate}")).help("mend that entry")
        }
        (None, table) => {
            let key = if principal.is_role() { Key::Roles } else { Key::Users };
            let place = table.map_or(Place::Nowhere, |it| it.place(key.name(), None));
            finding.at(place, "it is not here").help(how_to_map(&principal.arn))
        }
    };
    if !is_refused {
        finding =
            finding.note("it still gets in if it created the cluster or has an access entry, which only AWS shows");
    }
    Some(finding.confirmed_by(access.heard.first(&[Sign::NotMapped, Sign::Unauthorized])))
}

fn how_to_map(arn: &str) -> String {
    format!("use the intended role, or give {arn} an access entry or a mapping (`bindery auth map`)")
}

/// The refusal of this very object, if a log has it.
pub(crate) fn recorded_refusal(heard: &Heard, object: &Meta) -> Option<Finding> {
    let name = object.id.name.as_str();
    let as_node = match object.id.kind {
        Kind::PersistentVolumeClaim => Some(Sign::NodeWritesClaim),
        Kind::Pod => Some(Sign::NodeCreatesPod),
        _ => None,
    };
    let as_node = as_node.and_then(|sign| heard.all(sign).find(|it| it.values == [name]));
    let is_forbidden = |it: &&Sighting| matches!(&it.values[..], [_, _, resource, named] if resource == object.id.kind.plural() && named == name);
    let finding =
        as_node.map(recorded_node).or_else(|| heard.all(Sign::Forbidden).find(is_forbidden).map(recorded_denial))?;
    Some(finding.related(object.field(""), "this is what was refused"))
}

fn recorded_node(sighting: &Sighting) -> Finding {
    Finding::error(&IS_NODE, "the caller was taken for a node, and a node may not create claims or pods")
        .at(sighting.place(), "only a user `system:node:…` in the group `system:nodes` is told this")
        .note("`kubectl auth whoami` shows the caller, and `bindery auth list` the entry behind it")
        .help(OWN_IDENTITY)
}

fn recorded_denial(sighting: &Sighting) -> Finding {
    let [user, verb, resource] = [0, 1, 2].map(|at| sighting.values.get(at).map_or("", String::as_str));
    let help = match user.starts_with(NODE_PREFIX) {
        true => OWN_IDENTITY,
        false => {
            "bind a role that allows this to one of the caller's groups, as `kind: Group`; `kubectl auth whoami` lists them"
        }
    };
    Finding::error(&LACKS_PERMISSION, format!("user {user} is let in, but may not {verb} {resource}"))
        .at(sighting.place(), "recorded here")
        .help(help)
}

/// What is not reported with a refused object. `others` may explain a log.
pub(super) fn check(snapshot: &Snapshot, trace: &Trace, others: &[Finding]) -> Vec<Finding> {
    let access = &trace.access;
    let heard = &access.heard;
    let reasons = trace.refusals.iter().flat_map(|it| &it.reasons);
    let reported: Vec<&Cause> = reasons
        .flat_map(|it| if let Reason::Caller(findings) = it { &findings[..] } else { &[] })
        .map(|it| it.cause)
        .collect();
    let is_first = snapshot.unit.is_none();
    let as_node = heard.first(&[Sign::NodeWritesClaim, Sign::NodeCreatesPod]).map(recorded_node);
    let denied = heard.first(&[Sign::Forbidden]).map(recorded_denial);
    let unmapped = turned_away(access).or_else(|| recorded_stranger(access, others));
    let is_new = |it: &Finding| is_first && !reported.contains(&it.cause);
    [as_node, denied, unmapped].into_iter().flatten().filter(is_new).collect()
}

fn recorded_stranger(access: &Access, others: &[Finding]) -> Option<Finding> {
    let is_mapped = |arn: &String| {
        let resolves = |it: &Principal| {
            access
                .tables
                .iter()
                .any(|table| !table.ignores(arn) && matches!(table.auth.resolve(it), Resolution::Mapped { .. }))
        };
        Principal::parse(arn).is_ok_and(|it| resolves(&it))
    };
    let caller_is_mapped = matches!(access.standing, Standing::User { .. });
    let is_unanswered = |it: &&Sighting| it.values.first().map_or(!caller_is_mapped, |arn| !is_mapped(arn));
    if let Some(sighting) = access.heard.all(Sign::NotMapped).find(is_unanswered) {
        let who = sighting.values.first().map_or("the caller", String::as_str);
        let finding = Finding::error(&NOT_MAPPED, format!("EKS found no mapping for {who}"));
        return Some(finding.at(sighting.place(), "recorded here").help(how_to_map(who)));
    }
    let explaining = [
        &aws_auth::MALFORMED,
        &aws_auth::NEVER_MATCHES,
        &node_identity::MIXED,
        &provider::IDENTITY_DIFFERS,
        &provider::TOKEN_EXPIRES,
        &provider::WRONG_CLUSTER,
        &module::CREATOR_HAS_NO_ACCESS,
    ];
    let is_explained =
        caller_is_mapped || access.heard.has(Sign::NotMapped) || explaining.iter().any(|it| has_error(others, it));
    let sighting = access.heard.first(&[Sign::Unauthorized]).filter(|_| !is_explained)?;
    let finding = Finding::error(&NOT_MAPPED, "the cluster did not accept the caller's identity")
        .at(sighting.place(), "on EKS, this mostly means that the caller is not mapped")
        .help(
            "run `aws sts get-caller-identity` where this failed, then `bindery auth who ARN` as someone who gets in",
        );
    Some(finding.note(match access.heard.has(Sign::TokenExpired) {
        true => "a log also shows an expired token, which gives the same answer",
        false => "expired credentials give the same answer",
    }))
}
