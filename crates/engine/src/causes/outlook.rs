//! Claims that bind, or may, but not as their owner thinks.

use std::collections::BTreeMap;

use bindery_model::{Claim, ClaimPhase, HasMeta, Snapshot, Volume, VolumePhase};

use super::wording::some_of;
use super::{Cause, Family};
use crate::simulate::{Answer, Criterion, Fit, Hold, Link, fit};
use crate::{ClaimOutcome, ClaimTrace, Fate, Finding, PodOutcome, PodTrace, Repair, Safety, Severity, Trace};

pub(super) static FAMILY: Family = Family {
    title: "Bound, but not as meant",
    causes: &[&BOUND_VOLUME_TOO_SMALL, &RESERVED_VOLUME_NOT_USED, &VOLUME_CONTENDED],
    check,
};

pub static BOUND_VOLUME_TOO_SMALL: Cause = Cause {
    code: "bound-volume-too-small",
    summary: "A claim binds to a volume that is smaller than its request.",
    severity: "warning",
    about: "When claim and volume name each other, Kubernetes compares nothing: a 1Gi claim binds to a 1Mi volume. A share \
            such as NFS enforces neither number; a disk fills up early.",
    fix: "Find out which size is true, and write it on both.",
    avoid: None,
};

pub static RESERVED_VOLUME_NOT_USED: Cause = Cause {
    code: "reserved-volume-not-used",
    summary: "A volume is reserved for a claim, and the claim gets another.",
    severity: "warning",
    about: "`claimRef` keeps other claims away, but does not tie the claim to the volume. If size, access modes or volume mode \
            do not fit, or a free volume lists fewer modes, the claim takes that one or is provisioned an empty one. No \
            event says so, and the application starts without its data.",
    fix: "Name the volume in the claim's `volumeName` as well.",
    avoid: None,
};

pub static VOLUME_CONTENDED: Cause = Cause {
    code: "volume-contended",
    summary: "Several claims would take one volume, and the order of creation decides.",
    severity: "warning; error if a pod gets no node whoever wins",
    about: "The claim that the controller or scheduler sees first gets the volume, so the outcomes are unknown. A claim's \
            `volumeName` reserves nothing: another claim can still take that volume.",
    fix: "Make one volume a claim, and reserve each with a `claimRef` that has the claim's name and namespace.",
    avoid: None,
};

fn check(_: &Snapshot, trace: &Trace) -> Vec<Finding> {
    let new = trace.claims.iter().filter(|claim| claim.claim.phase != Some(ClaimPhase::Bound) && !claim.is_raced());
    let small = trace.claims.iter().filter_map(|claim| {
        let (wish, volume) = (&claim.claim, claim.volume()?);
        // A claim that has asked to grow is no surprise; `resize-incomplete` speaks of it.
        let is_growing = wish.phase == Some(ClaimPhase::Bound) && super::request::resizer(trace, claim).is_some();
        too_small(wish, volume, trace.fit(wish, volume), "").filter(|_| !is_growing)
    });
    small.chain(new.filter_map(|claim| passed_over(trace, claim))).chain(contended(trace)).collect()
}

pub(super) fn too_small(claim: &Claim, volume: &Volume, fit: Fit, opening: &str) -> Option<Finding> {
    if fit.link != Link::Both || fit.answer(Criterion::Size) != Answer::No {
        return None;
    }
    let safety = Safety::Unsafe("guesses which of the two sizes is true");
    let (request, capacity) = (&claim.request, &volume.capacity);
    let raise = Repair::new(safety, format!("write the capacity of {} as {request}", volume.id()));
    let lower = Repair::new(safety, format!("ask for {capacity} in {}", claim.id()));
    let finding = Finding::warning(
        &BOUND_VOLUME_TOO_SMALL,
        format!("{opening}{} asks for {request} and binds to a volume of {capacity}", claim.id()),
    )
    .at(volume.capacity_field(), format!("less than {request}"))
    .related(claim.request_field(), "not compared, since claim and volume name each other")
    .help("find out which size is true, and write it on both")
    .repair(raise.set(volume.capacity_field(), request.as_str()))
    .repair(
        Some(lower.set(claim.request_field(), capacity.as_str())).filter(|_| claim.phase != Some(ClaimPhase::Bound)),
    );
    Some(finding.affects(claim.id()))
}

fn passed_over(trace: &Trace, claim: &ClaimTrace) -> Option<Finding> {
    let wish = &claim.claim;
    let instead = match (&claim.fate, claim.outcome) {
        (Fate::Bound(volume), ClaimOutcome::Bound) if volume.claim_ref.is_none() && wish.volume_name.is_none() => {
            volume.id().to_string()
        }
        (_, ClaimOutcome::Provisioned) => "a new, empty volume".into(),
        _ => return None,
    };
    let is_for_it = |volume: &Volume| matches!(trace.hold(volume), Hold::Reserved(id) if id.namespace.is_empty() || id == wish.id());
    let volume = trace.volumes_naming(wish.name()).find(|volume| is_for_it(volume))?;
    let why = match trace.fit(wish, volume).failures().next() {
        Some(Criterion::Reservation) => "it has no namespace",
        Some(Criterion::Size) => "the volume is too small",
        Some(Criterion::AccessModes) => "the volume lacks an access mode",
        Some(_) => "the volume does not fit",
        None => "a volume with fewer access modes is found first",
    };
    let finding =
        Finding::warning(&RESERVED_VOLUME_NOT_USED, format!("{} gets {instead}, not {}", wish.id(), volume.id()))
            .at(volume.field("spec.claimRef"), format!("names the claim, but {why}"))
            .related(wish.field("spec"), "has no `volumeName`")
            .help(format!(
                "add `volumeName: {}` to the claim, and see that the claimRef has its namespace",
                volume.name()
            ));
    Some(finding.affects(wish.id()))
}

fn contended(trace: &Trace) -> Vec<Finding> {
    let open: Vec<_> = trace
        .cluster
        .volumes
        .iter()
        .filter(|it| it.claim_ref.is_none() && it.phase != Some(VolumePhase::Bound))
        .collect();
    let mut rivals = BTreeMap::<usize, Vec<&ClaimTrace>>::new();
    for claim in trace.claims.iter().filter(|claim| claim.is_raced() && !matches!(claim.fate, Fate::Refused(_))) {
        let wish = &claim.claim;
        let would_take = |volume: &Volume| {
            wish.volume_name.as_ref().is_none_or(|name| name == volume.name())
                && (wish.bind_completed || fit(trace.cluster.version, wish, volume, &Hold::Free).fits())
        };
        if let Some(position) = open.iter().position(|volume| would_take(volume)) {
            rivals.entry(position).or_default().push(claim);
        }
    }
    let finding = |(position, claims): (usize, Vec<&ClaimTrace>)| {
        let volume = open[position];
        let names = some_of(claims.iter().map(|it| it.claim.id().qualified_name()));
        let message = match claims.len() {
            1 => format!("the order of scheduling, or the node, decides whether {names} gets {}", volume.id()),
            _ => format!("a race decides who gets {}: it fits {names}", volume.id()),
        };
        let finding = Finding::warning(&VOLUME_CONTENDED, message)
            .at(volume.field("metadata.name"), "reserved for no claim")
            .help("make one volume a claim, and reserve each with `claimRef`");
        let finding = claims
            .iter()
            .take(4)
            .fold(finding, |it, claim| it.related(claim.claim.field("metadata.name"), "may get it"));
        let mut pods = claims.iter().flat_map(|claim| trace.pods_of(claim));
        let finding = match pods.find(|pod| is_lost_to_races(trace, pod)) {
            Some(pod) => Finding { severity: Severity::Error, ..finding }
                .note(format!("however it goes, {} gets no node", pod.pod.id())),
            None => finding,
        };
        claims.iter().fold(finding, |finding, claim| finding.affects(claim.claim.id()))
    };
    rivals.into_iter().map(finding).collect()
}

/// It gets no node in any order, and no claim of it fails for a reason of its own.
fn is_lost_to_races(trace: &Trace, pod: &PodTrace) -> bool {
    pod.outcome == PodOutcome::Unschedulable
        && trace.claims_of(pod).count() == pod.claims.len()
        && trace.claims_of(pod).all(|(_, claim)| !claim.outcome.is_failure() || matches!(claim.fate, Fate::Waiting))
}
