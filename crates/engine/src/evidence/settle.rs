//! Lets evidence settle what the objects leave open.

use std::sync::Arc;

use bindery_model::{HasMeta, Object, ObjectRef, Pod};

use super::signs::Situation;
use super::{Record, Step, alone};
use crate::causes::recorded::CLAIM_UNBOUND;
use crate::causes::wording;
use crate::{
    ClaimOutcome, ClaimTrace, Fate, Finding, PodFate, PodOutcome, PodTrace, Refusal, Severity, Trace, Verdict,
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
    let mut records = trace.provisioners.evidence.about(&traced.claim.meta);
    let (record, outcome) = records.find_map(|record| Some((record, proven_outcome(trace, traced, record)?)))?;
    let is_explained = match (record.step, &traced.fate) {
        (Step::Binding(_), _) => confirm(findings, id, record, |_| true),
        (Step::Provisioning, Fate::HandedOver(order)) => {
            confirm(findings, id, record, |it| order.verdict.findings().iter().any(|own| own.cause == it.cause))
        }
        _ => false,
    };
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

/// What a record proves of a claim, unless the objects decide it or show that the record is past.
fn proven_outcome(trace: &Trace, traced: &ClaimTrace, record: &Record) -> Option<ClaimOutcome> {
    match (record.step, &traced.fate) {
        (Step::Admission(kind), _) => {
            let is_new = !traced.claim.meta.dumped && traced.outcome != ClaimOutcome::Rejected;
            (is_new && !trace.cluster.seen.within(kind, traced.claim.namespace())).then_some(ClaimOutcome::Rejected)
        }
        _ if traced.outcome != ClaimOutcome::Unknown || traced.is_raced() => None,
        (Step::Binding(Situation::Lost), Fate::Lost) => Some(ClaimOutcome::Lost),
        (Step::Binding(Situation::NoClass), Fate::NoClass)
        | (Step::Binding(Situation::ClassMissing | Situation::NoPlugin) | Step::Provisioning, Fate::ClassMissing)
        | (Step::Binding(Situation::NoPlugin), Fate::NoPlugin(_))
        | (Step::Binding(Situation::NamedVolume), Fate::NamedVolumeMissing | Fate::NamedVolumeUnfit(_)) => {
            Some(ClaimOutcome::Stuck)
        }
        // It was given a default class that was not seen.
        (Step::Provisioning, Fate::NoClass) if traced.claim.class.is_none() => Some(ClaimOutcome::Stuck),
        (Step::Provisioning, Fate::HandedOver(order)) if matches!(*order.verdict, Verdict::Fails(_)) => {
            Some(ClaimOutcome::Stuck)
        }
        (Step::Binding(situation), Fate::Bound(volume)) if situation != Situation::Lost && !volume.meta.applied => {
            Some(ClaimOutcome::Stuck)
        }
        _ => None,
    }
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
    let has_failed_claim = trace.claims_of(traced).any(|(_, claim)| claim.outcome.is_failure());
    let is_open =
        traced.outcome == PodOutcome::Unknown || traced.outcome == PodOutcome::Schedulable && has_failed_claim;
    if !is_open || !is_unplaced {
        return false;
    }
    let mut is_explained = false;
    for used in &traced.claims {
        let id = ObjectRef::new(bindery_model::Kind::PersistentVolumeClaim, pod.namespace(), &used.name);
        if trace.claim(&id.namespace, &id.name).is_none_or(|claim| claim.outcome.is_failure()) {
            for finding in findings.iter_mut().filter(|it| it.severity == Severity::Error && it.affects.contains(&id)) {
                finding.affects.push(pod.id().clone());
                is_explained = true;
            }
        }
    }
    for record in storage_reasons(trace, pod).iter().filter(|record| still_holds(trace, traced, record)) {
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
pub(crate) fn storage_reasons(trace: &Trace, pod: &Pod) -> Vec<Record> {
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
        "claim-unbound" | "claim-lost" | "no-volume-available" | "no-node-can-provision" => {
            claims.any(|(_, claim)| claim.is_none_or(is_unbound))
        }
        _ => true,
    }
}

/// A claim that waits for its first consumer is stuck with it.
fn waits_for_a_stuck_pod(trace: &Trace, traced: &ClaimTrace, findings: &mut [Finding]) -> bool {
    let pods: Vec<&PodTrace> = trace.pods_of(traced).filter(|pod| pod.is_consumer()).collect();
    let is_stuck = traced.outcome == ClaimOutcome::Unknown
        && matches!(traced.fate, Fate::Waiting)
        && !pods.is_empty()
        && pods.iter().all(|pod| pod.outcome == PodOutcome::Unschedulable);
    let explains =
        |it: &&mut Finding| it.severity == Severity::Error && pods.iter().any(|pod| it.affects.contains(pod.pod.id()));
    if is_stuck {
        findings.iter_mut().filter(explains).for_each(|finding| finding.affects.push(traced.claim.id().clone()));
    }
    is_stuck
}
