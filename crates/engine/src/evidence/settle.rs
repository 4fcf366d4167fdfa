//! Lets evidence settle what the objects leave open.

use std::sync::Arc;

use bindery_model::{Feature, HasMeta, Kind, Object, ObjectRef, Pod};

use super::record::is_on_record;
use super::signs::Situation;
use super::{Record, Step, alone};
use crate::causes::recorded::CLAIM_UNBOUND;
use crate::causes::wording;
use crate::{
    ClaimOutcome, ClaimTrace, Cluster, Fate, Finding, Gap, PodFate, PodOutcome, PodTrace, Refusal, Severity, Trace,
};

/// Changes outcomes, raises the warnings that were only doubted to errors, and adds what no finding says yet.
pub(crate) fn settle(trace: &mut Trace, findings: &mut Vec<Finding>) {
    for position in 0..trace.claims.len() {
        if let Some(outcome) = settle_claim(trace, &trace.claims[position], findings) {
            conclude(&mut trace.claims[position], outcome);
        }
    }
    alone::add(trace, findings);
    for position in 0..trace.pods.len() {
        if settle_pod(trace, &trace.pods[position], findings) {
            (trace.pods[position].outcome, trace.pods[position].gaps) = (PodOutcome::Unschedulable, Vec::new());
        }
    }
    for position in 0..trace.claims.len() {
        if waits_for_a_stuck_pod(trace, &trace.claims[position], findings) {
            trace.claims[position].fate = Fate::Waiting;
            conclude(&mut trace.claims[position], ClaimOutcome::Stuck);
        }
    }
}

fn conclude(claim: &mut ClaimTrace, outcome: ClaimOutcome) {
    (claim.outcome, claim.gaps) = (outcome, Vec::new());
    match (outcome, &claim.fate) {
        (ClaimOutcome::Rejected, _) => {
            let object = Object::Claim(claim.claim.clone());
            claim.fate = Fate::Refused(Arc::new(Refusal { object, live: None, reasons: Vec::new() }));
        }
        // The volume that seemed to fit does not.
        (_, Fate::Bound(volume)) => claim.fate = Fate::NamedVolumeUnfit(volume.clone()),
        _ => {}
    }
}

fn settle_claim(trace: &Trace, traced: &ClaimTrace, findings: &mut Vec<Finding>) -> Option<ClaimOutcome> {
    let id = traced.claim.id();
    if let (Fate::HandedOver(order), ClaimOutcome::Unknown) = (&traced.fate, traced.outcome)
        && order.verdict.findings().iter().any(is_on_record)
        && !traced.is_raced()
    {
        // The provisioner has had the claim, so no volume fits it, seen or not.
        let own = order.verdict.findings();
        findings.retain(|it| it.affects != [id.clone()] || !own.iter().any(|own| own.cause == it.cause));
        findings.extend(own.iter().map(|finding| finding.clone().affects(id)));
        return Some(ClaimOutcome::Stuck);
    }
    let mut records = trace.provisioners.evidence.about(&traced.claim.meta);
    let Some((record, outcome)) = records.find_map(|it| Some((it, proven_outcome(trace, traced, it)?))) else {
        findings.extend(what_a_paste_proves(trace, traced));
        return None;
    };
    let is_explained = matches!(record.step, Step::Binding(_)) && confirm(findings, id, record, |_| true);
    if !is_explained {
        let what = match outcome {
            ClaimOutcome::Rejected => "is refused",
            ClaimOutcome::Lost => "is Lost",
            _ => "stays Pending",
        };
        findings.push(alone::with_next_step(record.finding(&format!("{id} {what}"), Some(id))?).affects(id));
    }
    Some(outcome)
}

/// People paste the event of a hand-over as if it were the error.
fn what_a_paste_proves(trace: &Trace, traced: &ClaimTrace) -> Option<Finding> {
    let id = traced.claim.id();
    let is_open = traced.outcome == ClaimOutcome::Unknown;
    let mut records = trace.provisioners.evidence.about(&traced.claim.meta).filter(|_| is_open);
    let record = records.find(|it| it.step == Step::HandOver && it.stands_alone())?;
    let finding = record.finding(&format!("{id} waits for its provisioner"), Some(id))?;
    Some(Finding { severity: Severity::Note, ..alone::with_next_step(finding) })
}

/// What a record proves of a claim, unless the objects decide it or show that the record is past.
fn proven_outcome(trace: &Trace, traced: &ClaimTrace, record: &Record) -> Option<ClaimOutcome> {
    match (record.step, &traced.fate) {
        (Step::Admission(kind), _) => {
            let is_new = !traced.claim.meta.dumped && traced.outcome != ClaimOutcome::Rejected;
            (is_new && !shows(&trace.cluster, kind, traced.claim.namespace())).then_some(ClaimOutcome::Rejected)
        }
        _ if traced.outcome != ClaimOutcome::Unknown || traced.is_raced() => None,
        (Step::Binding(Situation::Consumer), fate) => {
            let mut pods = trace.pods_of(traced).filter(|pod| pod.is_consumer()).peekable();
            let is_bypassed = pods.peek().is_some() && pods.all(|it| matches!(it.fate, PodFate::Assigned(_)));
            let still_waits =
                matches!(fate, Fate::ClassMissing | Fate::Waiting) && traced.claim.selected_node.is_none();
            (is_bypassed && still_waits).then_some(ClaimOutcome::Stuck)
        }
        (Step::Binding(Situation::Lost), Fate::Lost) => Some(ClaimOutcome::Lost),
        (Step::Binding(Situation::NoClass), Fate::NoClass)
        | (Step::Binding(Situation::ClassMissing | Situation::NoPlugin) | Step::Provisioning, Fate::ClassMissing)
        | (Step::Binding(Situation::NoPlugin), Fate::NoPlugin(_))
        | (Step::Binding(Situation::NamedVolume), Fate::NamedVolumeMissing | Fate::NamedVolumeUnfit(_)) => {
            Some(ClaimOutcome::Stuck)
        }
        // It was given a default class that was not seen.
        (Step::Provisioning, Fate::NoClass) if traced.claim.class.is_none() => Some(ClaimOutcome::Stuck),

        (Step::Binding(situation), Fate::Bound(volume)) if situation != Situation::Lost && !volume.meta.applied => {
            Some(ClaimOutcome::Stuck)
        }
        _ => None,
    }
}

/// Whether the input has what admission goes by in this namespace, so that the model has judged it.
fn shows(cluster: &Cluster, kind: Kind, namespace: &str) -> bool {
    cluster.seen.within(kind, namespace)
        || !cluster.quotas.within(kind, namespace).is_empty()
        || !cluster.limit_ranges.within(kind, namespace).is_empty()
        || kind == Kind::Namespace && cluster.plain(kind, "", namespace).found().is_some()
}

/// Raises the warnings about `object` that would be errors but for a doubt. Returns whether there were any.
fn confirm(findings: &mut [Finding], object: &ObjectRef, record: &Record, fits: impl Fn(&Finding) -> bool) -> bool {
    let mut is_explained = false;
    for finding in
        findings.iter_mut().filter(|it| it.affects.contains(object) && it.cause.severity.starts_with("error"))
    {
        if fits(finding) {
            is_explained = true;
            finding.message = wording::without_doubt(&finding.message);
            *finding = record.support(finding.clone());
        }
    }
    is_explained
}

/// Whether the pod turns out to be unschedulable.
fn settle_pod(trace: &Trace, traced: &PodTrace, findings: &mut Vec<Finding>) -> bool {
    let pod = &traced.pod;
    let is_unplaced = !matches!(traced.fate, PodFate::Assigned(_) | PodFate::Ended);
    let is_let_through = |it| it == ClaimOutcome::Lost && !trace.cluster.version.has(Feature::LostClaimBlocksPod);
    let has_failed_claim =
        trace.claims_of(traced).any(|(_, it)| it.outcome.is_failure() && !is_let_through(it.outcome));
    if traced.outcome.is_failure() || !is_unplaced || traced.gaps.contains(&Gap::Race) {
        return false;
    }
    let is_open = traced.outcome == PodOutcome::Unknown || has_failed_claim;
    let mut reasons = storage_reasons(trace, pod);
    reasons.retain(|record| (is_open || needs_the_unseen(trace, traced, record)) && still_holds(trace, traced, record));
    if !is_open && reasons.is_empty() {
        return false;
    }
    let mut is_explained = false;
    for used in &traced.claims {
        let id = ObjectRef::new(Kind::PersistentVolumeClaim, pod.namespace(), &used.name);
        if trace.claim(&id.namespace, &id.name).is_none_or(|claim| claim.outcome.is_failure()) {
            for finding in findings.iter_mut().filter(|it| it.severity == Severity::Error && it.affects.contains(&id)) {
                finding.affects.push(pod.id().clone());
                is_explained = true;
            }
        }
    }
    for record in &reasons {
        let is_echo = record.is(&CLAIM_UNBOUND) && is_explained;
        let fits = |it: &Finding| record.is(it.cause) || record.sign.code == "no-volume-available";
        if !is_echo && !confirm(findings, pod.id(), record, fits) {
            let finding = record.finding(&format!("{} finds no node", pod.id()), Some(pod.id()));
            findings.extend(finding.map(|finding| alone::with_next_step(finding).affects(pod.id())));
        }
        is_explained = true;
    }
    is_explained
}

/// What the scheduler last said of a pod's storage. Its status outranks its events.
fn storage_reasons(trace: &Trace, pod: &Pod) -> Vec<Record> {
    let evidence = &trace.provisioners.evidence;
    let mut records = Record::of_status(pod);
    if pod.status.unschedulable.as_ref().is_none_or(|it| it.is_empty()) {
        let is_sole = trace.pods.iter().filter(|it| it.pod.spec.node_name.is_none()).take(2).count() == 1;
        let unnamed = evidence.unnamed().iter().filter(|record| is_sole && record.stands_alone());
        records.extend(evidence.about(&pod.meta).chain(unnamed).cloned());
    }
    records.retain(|record| record.step == Step::Scheduling);
    records.sort_by_key(|record| record.sign.code);
    records.dedup_by_key(|record| record.sign.code);
    records
}

/// What was not seen spoils no success on the model, but it may be the very thing that the scheduler met.
fn needs_the_unseen(trace: &Trace, pod: &PodTrace, record: &Record) -> bool {
    let (cluster, seen) = (&trace.cluster, &trace.cluster.seen);
    let is_renewed = |claim: &ClaimTrace| pod.pod.meta.dumped && claim.volume().is_some_and(|it| it.meta.applied);
    let mut claims = trace.claims_of(pod).map(|(_, claim)| claim);
    match record.sign.code {
        _ if trace.claims_of(pod).any(|(_, claim)| is_renewed(claim)) => false,
        "volume-limit-reached" => !seen.everywhere(Kind::CSINode) || !seen.everywhere(Kind::Pod),
        "no-node-can-provision" => !seen.everywhere(Kind::CSIDriver) || cluster.nodes.is_empty(),
        "read-write-once-pod-in-use" => !seen.within(Kind::Pod, pod.pod.namespace()),
        "no-volume-available" => cluster.nodes.is_empty(),
        "volume-node-conflict" => cluster.nodes.is_empty() || claims.any(|it| matches!(it.fate, Fate::BoundUnseen)),
        _ => false,
    }
}

/// The scheduler's message stays as it is until its next attempt, so the objects may have moved on.
fn still_holds(trace: &Trace, pod: &PodTrace, record: &Record) -> bool {
    let mut claims = pod.claims.iter().map(|used| (&used.name, trace.claim(pod.pod.namespace(), &used.name)));
    let is_named = |name: &str| record.values.first().is_none_or(|it| it == name);
    let is_unbound =
        |claim: &ClaimTrace| claim.outcome != ClaimOutcome::Bound && claim.outcome != ClaimOutcome::Provisioned;
    match record.sign.code {
        "claim-not-found" => claims.any(|(name, claim)| is_named(name) && claim.is_none()),
        "claim-terminating-in-use" => {
            claims.any(|(name, claim)| is_named(name) && claim.is_none_or(|it| it.claim.meta.deleting))
        }
        "claim-unbound" | "claim-lost" => claims.any(|(_, claim)| claim.is_none_or(is_unbound)),
        "no-volume-available" | "no-node-can-provision" => {
            claims.any(|(_, it)| it.is_none_or(|it| awaits_its_pod(trace, it)))
        }
        _ => true,
    }
}

/// Nothing happens to it until the scheduler places a pod, or its class was not seen and that may be so.
fn awaits_its_pod(trace: &Trace, traced: &ClaimTrace) -> bool {
    let claim = &traced.claim;
    let is_reserved = traced.volume().is_some_and(|volume| volume.claim_ref.is_some());
    let class = trace.cluster.class(claim.class_name());
    claim.volume_name.is_none()
        && claim.selected_node.is_none()
        && !is_reserved
        && class.found().map_or(traced.outcome == ClaimOutcome::Unknown, |class| class.waits_for_consumer)
}

/// A claim that waits for its first consumer is stuck with it.
fn waits_for_a_stuck_pod(trace: &Trace, traced: &ClaimTrace, findings: &mut [Finding]) -> bool {
    let pods: Vec<&PodTrace> = trace.pods_of(traced).filter(|pod| pod.is_consumer()).collect();
    // A pod that hangs on one claim has had its others bound.
    let is_stuck = !traced.outcome.is_failure()
        && !traced.is_raced()
        && !pods.iter().any(|pod| matches!(pod.fate, PodFate::Hangs(_)) && !matches!(traced.fate, Fate::Waiting))
        && (matches!(traced.fate, Fate::Waiting)
            || awaits_its_pod(trace, traced) && traced.outcome != ClaimOutcome::Unknown)
        && !pods.is_empty()
        && pods.iter().all(|pod| pod.outcome == PodOutcome::Unschedulable);
    let explains =
        |it: &&mut Finding| it.severity == Severity::Error && pods.iter().any(|pod| it.affects.contains(pod.pod.id()));
    if is_stuck {
        findings.iter_mut().filter(explains).for_each(|finding| finding.affects.push(traced.claim.id().clone()));
    }
    is_stuck
}
