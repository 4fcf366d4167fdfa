//! Findings from messages whose claim or pod is not in the input.

use bindery_model::{COLLECT, HasMeta, Kind, Meta, ObjectRef};

use super::message::Name;
use super::signs::{NO_CLAIM, Situation};
use super::{Record, Step, has_started, would_show};
use crate::causes::mount::uses_of;
use crate::causes::provisioner::{PROVISIONER_NEEDS_SELFLINK, PROVISIONER_RBAC_MISSING, is_past, still_denied};
use crate::causes::recorded::CLAIM_UNBOUND;
use crate::{ClaimOutcome, Cluster, Finding, PodFate, Severity, Trace};

pub(super) fn with_next_step(finding: Finding) -> Finding {
    finding.note(format!("this rests on the message alone; {COLLECT}"))
}

pub(super) fn add(trace: &Trace, findings: &mut Vec<Finding>) {
    let records = trace.provisioners.evidence.records.values().flatten();
    let mut orphans: Vec<_> = records.filter_map(|record| Some((record, orphan(trace, record)?))).collect();
    let is_echo = |record: &Record| record.sign.is_vague || record.is(&CLAIM_UNBOUND);
    orphans.sort_by_key(|(record, about)| (is_echo(record), record.step == Step::HandOver, about.is_none()));
    for (record, about) in orphans {
        let is_of_provisioner = record.step == Step::Provisioner || record.is(&PROVISIONER_NEEDS_SELFLINK);
        if let Some(foreseen) = findings.iter_mut().find(|it| is_of_provisioner && record.is(it.cause)) {
            *foreseen = record.support(foreseen.clone());
            foreseen.affects.extend(about);
            continue;
        }
        let is_about_it = |finding: &&Finding| about.as_ref().is_none_or(|about| finding.affects.contains(about));
        let mut errors = findings.iter().filter(|finding| finding.severity == Severity::Error);
        let is_told = match record.step {
            Step::Scheduling | Step::HandOver if is_echo(record) => {
                errors.any(|it| about.is_none() || is_of_a_claim(it, about.as_ref()))
            }
            _ => errors.filter(is_about_it).any(|finding| record.is(finding.cause) || is_echo(record)),
        };
        let finding = record.finding(&failure(record, about.as_ref()), about.as_ref().filter(|_| record.log.is_none()));
        if let Some(mut finding) = finding.filter(|_| !is_told).map(with_next_step) {
            finding.severity = if record.step == Step::HandOver { Severity::Note } else { Severity::Error };
            finding.affects.extend(about);
            findings.push(finding);
        }
    }
}

/// Whether the finding explains this claim, or a claim that this pod may be waiting for.
fn is_of_a_claim(finding: &Finding, about: Option<&ObjectRef>) -> bool {
    let fits = |it: &ObjectRef, about: &ObjectRef| {
        it == about
            || about.kind == Kind::Pod && it.kind == Kind::PersistentVolumeClaim && it.namespace == about.namespace
    };
    about.is_some_and(|about| finding.affects.is_empty() || finding.affects.iter().any(|it| fits(it, about)))
}

/// `None` if the record is dealt with elsewhere or is past; else the object that it names, if any.
fn orphan(trace: &Trace, record: &Record) -> Option<Option<ObjectRef>> {
    let is_of_pod = matches!(record.step, Step::Scheduling | Step::Mount);
    let named = if is_of_pod { &record.subject.pod } else { &record.subject.claim };
    let kind = if is_of_pod { Kind::Pod } else { Kind::PersistentVolumeClaim };
    let is_news = match record.step {
        Step::Binding(Situation::Consumer) => false,
        Step::Mount if record.sign.is_vague => !NO_CLAIM.iter().any(|it| record.message.contains(it)),
        Step::Provisioning if record.is(&PROVISIONER_RBAC_MISSING) => still_denied(&trace.cluster, record),
        Step::Provisioner => {
            let is_renewed = trace.provisioners.servers.iter().any(|server| server.renewed);
            record.is_from_a_provisioner() && still_denied(&trace.cluster, record) && !is_renewed
        }
        Step::Provisioning if record.is(&PROVISIONER_NEEDS_SELFLINK) => {
            let names: Vec<_> = trace.provisioners.servers.iter().filter_map(|it| it.name.as_deref()).collect();
            names.is_empty() || !names.iter().all(|name| is_past(&trace.provisioners, name, record))
        }
        _ => true,
    };
    let Some(name) = named else {
        let may_stand = record.stands_alone() || record.step == Step::Provisioner && !record.is_incidental();
        return (is_news && may_stand && !is_outranked(trace, record)).then_some(None);
    };
    let id = ObjectRef::new(kind, name.namespace.as_deref().unwrap_or("default"), &name.name);
    let is_open = match record.step {
        // What was refused does not exist; with a manifest of it, the model has judged that.
        Step::Admission(_) => !has_claim(trace, name),
        Step::Validation | Step::Update => {
            !trace.claims.iter().any(|it| name.is(&it.claim.meta) && it.claim.meta.applied)
        }
        _ if is_of_pod => {
            !trace.cluster.pods.iter().chain(trace.pods.iter().map(|it| &it.pod)).any(|it| name.is(&it.meta))
                && !would_show(&trace.cluster, kind, &id.namespace)
                && !is_mounted_by_a_pod(trace, record)
        }
        _ => !has_claim(trace, name) && !would_show(&trace.cluster, kind, &id.namespace) && !is_bound(trace, &id),
    };
    let is_used = || {
        trace.pods.iter().any(|it| *it.pod.namespace() == id.namespace && it.claims.iter().any(|it| it.name == id.name))
    };
    // Claims that have long been bound still have the event of their hand-over.
    let needs_a_user = record.is_incidental() || record.step == Step::HandOver && record.log.is_none();
    (is_news && is_open && (!needs_a_user || !is_of_pod && is_used())).then_some(Some(id))
}

fn has_claim(trace: &Trace, name: &Name) -> bool {
    let exact = name.namespace.as_ref().and_then(|namespace| trace.claim(namespace, &name.name));
    exact.is_some() || trace.claims.iter().any(|it| name.is(&it.claim.meta))
}

/// The scheduler gives a pod its node only once its claims are bound.
fn is_bound(trace: &Trace, claim: &ObjectRef) -> bool {
    let placed = trace.pods.iter().filter(|it| it.pod.meta.dumped && matches!(it.fate, PodFate::Assigned(_)));
    placed
        .filter(|it| *it.pod.namespace() == claim.namespace)
        .any(|it| it.claims.iter().any(|used| used.name == claim.name))
}

/// A dumped pod has the volume, so what is recorded of that pod decides.
fn is_mounted_by_a_pod(trace: &Trace, record: &Record) -> bool {
    let mut pods = trace.cluster.pods.iter().filter(|pod| pod.meta.dumped);
    record
        .subject
        .volume
        .as_ref()
        .is_some_and(|name| pods.any(|pod| uses_of(trace, pod).iter().any(|it| it.is_called(name))))
}

/// The input has the objects that a nameless message would be about, and they tell more.
fn is_outranked(trace: &Trace, record: &Record) -> bool {
    let no_claim_is = |open: &[ClaimOutcome]| {
        !trace.claims.is_empty() && !trace.claims.iter().any(|claim| open.contains(&claim.outcome))
    };
    match record.step {
        Step::ApiServer | Step::Success => !trace.provisioners.gates.is_empty(),
        Step::Validation => manifests(trace).next().is_some(),
        Step::Update => manifests(trace).any(|meta| meta.dumped),
        Step::Admission(kind) => trace.cluster.seen.everywhere(kind) && !trace.claims.is_empty(),
        Step::Provisioner => no_claim_is(&[ClaimOutcome::Unknown, ClaimOutcome::Stuck]),
        Step::Binding(_) | Step::HandOver | Step::Provisioning => no_claim_is(&[ClaimOutcome::Unknown]),
        Step::Scheduling if trace.pods.is_empty() => record.is(&CLAIM_UNBOUND) && no_claim_is(&[ClaimOutcome::Unknown]),
        // The only pod without a node is given the message.
        Step::Scheduling => {
            trace.pods.iter().filter(|it| it.pod.spec.node_name.is_none()).count() <= 1
                || trace.pods.iter().all(|it| it.gaps.is_empty())
        }
        Step::Mount => is_mounted_by_a_pod(trace, record) || is_past_all_mounts(&trace.cluster),
    }
}

/// Those that the model has put to the API server.
fn manifests(trace: &Trace) -> impl Iterator<Item = &Meta> {
    let Cluster { claims, volumes, classes, workloads, .. } = &trace.cluster;
    let storage = claims.iter().map(|it| &it.meta).chain(volumes.iter().map(|it| &it.meta));
    let others = classes.iter().map(|it| &it.meta).chain(workloads.iter().map(|it| &it.meta));
    storage.chain(others).chain(trace.refusals.iter().map(|it| it.object.meta())).filter(|meta| meta.applied)
}

/// There are dumped pods, and each has started or is about to be replaced.
fn is_past_all_mounts(cluster: &Cluster) -> bool {
    let mut dumped = cluster.pods.iter().filter(|pod| pod.meta.dumped).peekable();
    (dumped.peek().is_some() || !cluster.replaced_pods.is_empty()) && dumped.all(|pod| has_started(pod))
}

fn failure(record: &Record, about: Option<&ObjectRef>) -> String {
    let subject = |otherwise: &str| about.map_or(otherwise.to_owned(), ToString::to_string);
    match record.step {
        Step::ApiServer | Step::Success => "the API server does not start".into(),
        Step::Validation => format!("{} is refused", subject("a manifest")),
        Step::Admission(_) => format!("{} is refused", subject("a claim")),
        Step::Update => format!("an update{} is refused", about.map(|it| format!(" of {it}")).unwrap_or_default()),
        Step::Binding(Situation::Lost) => format!("{} is Lost", subject("a claim")),
        Step::HandOver => format!("{} waits for its provisioner", subject("a claim")),
        Step::Binding(_) | Step::Provisioning => format!("{} stays Pending", subject("a claim")),
        Step::Provisioner => "a provisioner cannot work".into(),
        Step::Scheduling => format!("{} finds no node", subject("a pod")),
        Step::Mount => {
            let volume = record.subject.volume.as_ref().map_or("a volume".into(), |name| format!("volume {name}"));
            format!("{} cannot mount {volume}", subject("a pod"))
        }
    }
}

impl Record {
    fn is_incidental(&self) -> bool {
        self.log.as_ref().is_some_and(|log| log.incidental)
    }

    /// It is from a text that the user gave as evidence, not from the log of just any pod.
    pub(super) fn stands_alone(&self) -> bool {
        self.log.as_ref().is_some_and(|log| !log.incidental && log.pod.is_none())
    }

    /// Many programs watch volumes and claims, and may be refused that without harm to any claim.
    pub(crate) fn is_from_a_provisioner(&self) -> bool {
        let source = self.log.as_ref().and_then(|log| log.source.name.rsplit('/').next()).unwrap_or_default();
        let hints = ["provision", "external-storage", "csi", "nfs", "local-path"];
        hints.iter().any(|hint| self.message.contains(hint) || source.contains(hint))
    }
}
