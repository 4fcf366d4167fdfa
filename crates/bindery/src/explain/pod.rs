//! The steps of a pod, and the table of nodes.

use bindery_engine::simulate::NodeBlock;
use bindery_engine::{ClaimBlock, NodeRow, PodFate, PodTrace, Trace};
use bindery_model::{HasMeta, Kind, Text};

use super::walk::{Candidate, Check, Step, Walk};
use crate::report::{Outcome, Unit, claim_detail};
use crate::terminal::style::Mark;
use crate::words::{count, list};

pub(super) fn walk<'a>(unit: &'a Unit<'_>, it: &'a PodTrace) -> Walk<'a> {
    let trace = &unit.trace;
    let refusal = if let PodFate::Refused(refusal) = &it.fate { Some(&**refusal) } else { None };
    let mut steps = Vec::from_iter(super::identity::step(trace, it.pod.meta()));
    steps.push(Step::admission(unit, it.pod.meta(), refusal).doubted(&it.gaps));
    steps.extend(claim_steps(trace, it));
    steps.push(scheduling(trace, it));
    let claims = || trace.claims_of(it).map(|(_, claim)| claim);
    let maker = it.workload.as_ref().map(|workload| format!(" of {}", workload.id())).unwrap_or_default();
    Walk {
        headline: format!("{}{maker} uses {}: {}", it.pod.id(), count(it.claims.len(), "claim"), it.outcome.word()),
        outcome: Some(it.outcome.word()),
        steps,
        involved: claims().map(|it| it.claim.id()).collect(),
        gaps: claims().map(|it| (it.claim.meta(), &*it.gaps)).chain([(it.pod.meta(), &*it.gaps)]).collect(),
    }
}

pub(super) fn claim_steps(trace: &Trace, it: &PodTrace) -> Vec<Step> {
    let step = |name: &Text| match trace.claim(it.pod.namespace(), name) {
        Some(claim) => {
            let detail = Some(claim_detail(claim)).filter(|it| !it.is_empty()).map(|it| format!(" ({it})"));
            Step::new(
                "claim",
                claim.outcome.mark(),
                format!("{name} is {}{}", claim.outcome.word(), detail.unwrap_or_default()),
            )
        }
        None if trace.cluster.seen.within(Kind::PersistentVolumeClaim, it.pod.namespace()) => {
            Step::new("claim", Mark::Fails, format!("{name} does not exist"))
        }
        None => Step::new("claim", Mark::Unknown, format!("{name} is not in the input")),
    };
    it.claims.iter().map(|used| step(&used.name)).collect()
}

pub(super) fn scheduling(trace: &Trace, it: &PodTrace) -> Step {
    let step = placement(trace, it);
    match &it.fate {
        PodFate::NoNode => step.among("node", nodes(trace, it, None)),
        PodFate::Scheduled(node) | PodFate::Hangs(node) => step.among("node", nodes(trace, it, node.as_ref())),
        _ => step,
    }
}

/// The scheduling step, without its table.
pub(super) fn placement(trace: &Trace, it: &PodTrace) -> Step {
    let (result, message) = match &it.fate {
        PodFate::Refused(_) => (Mark::Fails, "is refused by the API server".into()),
        PodFate::ClaimRefused => (Mark::Fails, "is not made, because one of its claims is refused".into()),
        PodFate::Assigned(node) if it.pod.meta.dumped => (it.outcome.mark(), format!("is on node {node}")),
        PodFate::Assigned(node) => (it.outcome.mark(), format!("names node {node}, so the scheduler has no say")),
        PodFate::Scheduled(Some(node)) => (it.outcome.mark(), format!("can go to node {node}")),
        PodFate::Scheduled(None) => (it.outcome.mark(), "is not held up by its claims; no nodes were seen".into()),
        PodFate::Ended => (Mark::Idle, "ended without ever getting a node".into()),
        PodFate::ClaimsNotReady(blocks) => {
            (Mark::Fails, format!("waits for {}", list(blocks.iter().map(claim_block), 3)))
        }
        PodFate::NoNode => (Mark::Fails, format!("fits on none of {}", count(trace.cluster.nodes.len(), "node"))),
        PodFate::Hangs(_) => (Mark::Fails, "finds a node, and then waits in vain for a claim to bind".into()),
    };
    Step::new("scheduling", result, format!("{} {message}", it.pod.id())).doubted(&it.gaps)
}

fn claim_block((claim, block): &(Text, ClaimBlock)) -> String {
    let state = match block {
        ClaimBlock::Missing => "does not exist".into(),
        ClaimBlock::BeingDeleted => "is being deleted".into(),
        ClaimBlock::Lost => "is Lost".into(),
        ClaimBlock::Unbound => "is not bound".into(),
        ClaimBlock::NotOwned => "belongs to something else".into(),
        ClaimBlock::InUse(pod) => format!("is ReadWriteOncePod and in use by {pod}"),
    };
    format!("claim {claim}, which {state}")
}

fn nodes(trace: &Trace, it: &PodTrace, chosen: Option<&Text>) -> Vec<Candidate> {
    let candidate = |NodeRow { node, blocks }: NodeRow| {
        let check = |check, of_pod: bool| {
            let reasons: Vec<_> = blocks.iter().filter(|it| it.is_of_pod() == of_pod).map(node_block).collect();
            Check {
                check,
                result: if reasons.is_empty() { Mark::Passes } else { Mark::Fails },
                detail: reasons.join("; "),
            }
        };
        Candidate {
            name: node.name().to_string(),
            checks: vec![check("pod", true), check("storage", false)],
            remark: None,
        }
    };
    let mut nodes: Vec<Candidate> = trace.node_table(it).into_iter().map(candidate).collect();
    nodes.sort_by_key(|node| (chosen.is_none_or(|name| *name != node.name), node.failures()));
    nodes
}

fn node_block(block: &NodeBlock) -> String {
    match block {
        NodeBlock::Cordoned => "cordoned".into(),
        NodeBlock::Taint(taint) => format!("taint {}:{}", taint.key, taint.effect),
        NodeBlock::PodSelector => "not in its nodeSelector".into(),
        NodeBlock::PodAffinity => "not in its node affinity".into(),
        NodeBlock::VolumeAffinity { volume, .. } => {
            let needs = volume.affinity.as_ref().map_or("another node".into(), ToString::to_string);
            format!("volume {} needs {needs}", volume.name())
        }
        NodeBlock::VolumeZone { volume, label, .. } => format!("volume {} has another {label}", volume.name()),
        NodeBlock::OtherNodeSelected { claim, node } => format!("claim {claim} is tied to node {node}"),
        NodeBlock::NoVolume { claim } => format!("no volume here for claim {claim}"),
        NodeBlock::Topology { claim } => format!("outside allowedTopologies for claim {claim}"),
        NodeBlock::Capacity { claim } => format!("no capacity here for claim {claim}"),
        NodeBlock::AttachLimit { driver, limit } => format!("at its limit of {limit} volumes of {driver}"),
    }
}
