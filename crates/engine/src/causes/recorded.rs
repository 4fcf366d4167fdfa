//! Failures that are on record, but whose cause the input does not show or is not storage.

use bindery_model::{HasMeta, Snapshot};

use super::Family;

use crate::{Cause, Finding, PodFate, PodOutcome, PodTrace, Severity, Trace};

pub(super) static FAMILY: Family =
    Family { title: "Recorded, but not explained", causes: &[&CLAIM_UNBOUND, &POD_UNSCHEDULABLE_OTHERWISE], check };

pub static CLAIM_UNBOUND: Cause = Cause {
    code: "claim-unbound",
    summary: "A message shows that a claim is not bound, but not why.",
    severity: "error if a pod waits for the claim, else note",
    about: "`pod has unbound immediate PersistentVolumeClaims` is only the echo of a claim's trouble, and `waiting for a \
            volume to be created` is what every claim for a provisioner is told. The cause lies with the claim, its \
            class or its provisioner, which the input does not show.",
    fix: "Run `bindery check` against the cluster, or on a dump of it.",
    avoid: None,
};

pub static POD_UNSCHEDULABLE_OTHERWISE: Cause = Cause {
    code: "pod-unschedulable-otherwise",
    summary: "Storage would let the pod run, but the scheduler records another reason.",
    severity: "note",
    about: "bindery replays only the scheduler's decisions on storage, so it calls this pod `schedulable`. The pod's \
            status says that it found no node: for lack of CPU or memory, say, or for its affinity to other pods. If \
            the message also names volumes, the nodes that can reach them are the ones with the other reason.",
    fix: "Mend the reason that the scheduler gives, on a node that can reach the pod's volumes.",
    avoid: None,
};

/// Words of the scheduler's reasons that bindery replays itself, and so knows to be past.
const OF_STORAGE: [&str; 3] = ["volume", "free storage", "nodeinfo"];
const OF_PLACEMENT: [&str; 5] = ["taint", "tolerate", "node affinity", "node selector", "were unschedulable"];

fn check(_: &Snapshot, trace: &Trace) -> Vec<Finding> {
    trace.pods.iter().filter_map(|traced| held_by_something_else(trace, traced)).collect()
}

fn held_by_something_else(trace: &Trace, traced: &PodTrace) -> Option<Finding> {
    let pod = &traced.pod;
    let message = pod.status.unschedulable.as_ref().filter(|it| !it.is_empty() && pod.spec.node_name.is_none())?;
    let reasons = message.split(" preemption:").next().unwrap_or_default();
    let is_replayed = |reason: &str| {
        let has_any = |words: &[&str]| words.iter().any(|word| reason.to_lowercase().contains(word));
        has_any(&OF_STORAGE) || !trace.cluster.nodes.is_empty() && has_any(&OF_PLACEMENT)
    };
    let has_other_reason = !reasons.split(", ").all(is_replayed);
    let is_free = traced.outcome == PodOutcome::Schedulable && matches!(traced.fate, PodFate::Scheduled(_));
    (is_free && has_other_reason).then(|| {
        Finding::new(
            Severity::Note,
            &POD_UNSCHEDULABLE_OTHERWISE,
            format!("{} finds no node, but not because of storage", pod.id()),
        )
        .at(pod.field("status.conditions"), "recorded here")
        .note(format!("the scheduler says: {reasons}"))
        .help("mend the reason that the scheduler gives")
    })
}
