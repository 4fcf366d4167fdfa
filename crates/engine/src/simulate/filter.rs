//! The scheduler's filters: what rules out one node for one pod.

use std::sync::Arc;

use bindery_model::{
    Claim, Class, Feature, HasMeta, Kind, NO_PROVISIONER, Node, Pod, Taint, Text, Version, Volume, VolumeSource,
};

use super::chooser::Chooser;
use super::floor::{Attached, reaches};
use super::shelf::{Bucket, smallest};
use super::{Criterion, Floor, Hold, Shelf};
use crate::provisioning::drivers::InTree;
use crate::{ClaimTrace, ClaimUse, Cluster, Fate, Verdict};

/// Each label that ties a volume to a zone or region, and its older twin.
pub const ZONE_LABELS: [(&str, &str); 2] = [
    ("topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone"),
    ("topology.kubernetes.io/region", "failure-domain.beta.kubernetes.io/region"),
];

/// Admission lets every pod stay on such a node for a while.
const TOLERATED_BY_DEFAULT: [&str; 2] = ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"];

/// Claims are given by name.
#[derive(Clone, Debug)]
pub enum NodeBlock {
    Cordoned,
    Taint(Taint),
    PodSelector,
    PodAffinity,
    VolumeAffinity {
        claim: Text,
        volume: Arc<Volume>,
    },
    VolumeZone {
        claim: Text,
        volume: Arc<Volume>,
        label: Text,
    },
    OtherNodeSelected {
        claim: Text,
        node: Text,
    },
    /// No volume for the claim is here, and its class makes none.
    NoVolume {
        claim: Text,
    },
    /// No volume is here, and the class's `allowedTopologies` leave this node out.
    Topology {
        claim: Text,
    },
    /// No volume is here, and no CSIStorageCapacity has room for one.
    Capacity {
        claim: Text,
    },
    AttachLimit {
        driver: Text,
        limit: i64,
    },
}

impl NodeBlock {
    /// The pod's own demands rule the node out, whatever its storage.
    pub fn is_of_pod(&self) -> bool {
        matches!(self, Self::Cordoned | Self::Taint(_) | Self::PodSelector | Self::PodAffinity)
    }
}

/// What one claim asks of a node.
pub(super) enum Need<'a> {
    Nothing,
    Bound {
        volume: &'a Arc<Volume>,
        ephemeral: bool,
    },
    /// Its volume is made for this node.
    Node(&'a Text),
    Waiting(&'a Class),
}

/// A pod's claims, those that wait sorted by request, smallest first.
pub(super) struct Demand<'a> {
    pub(super) pod: &'a Pod,
    pub(super) claims: Vec<(&'a ClaimTrace, Need<'a>)>,
}

impl<'a> Demand<'a> {
    pub(super) fn new(
        cluster: &'a Cluster,
        pod: &'a Pod,
        claims: impl Iterator<Item = (&'a ClaimUse, &'a ClaimTrace)>,
        is_shared: impl Fn(&str) -> bool,
    ) -> Self {
        let need = |used: &ClaimUse, trace: &'a ClaimTrace| match &trace.fate {
            Fate::Bound(volume) => Need::Bound { volume, ephemeral: used.ephemeral },
            Fate::HandedOver(order) if matches!(*order.verdict, Verdict::Passes) => {
                order.node.as_ref().filter(|_| !is_shared(&order.provisioner)).map_or(Need::Nothing, Need::Node)
            }
            Fate::Lost => {
                let volume = trace.claim.volume_name.as_ref().and_then(|name| cluster.volume(name).found());
                volume.map_or(Need::Nothing, |volume| Need::Bound { volume, ephemeral: used.ephemeral })
            }
            _ => waiting_class(cluster, trace).map_or(Need::Nothing, Need::Waiting),
        };
        let mut claims: Vec<_> = claims.map(|(used, trace)| (trace, need(used, trace))).collect();
        claims.sort_by_key(|(trace, _)| trace.claim.request.bytes());
        Self { pod, claims }
    }

    pub(super) fn attachments(&self, cluster: &'a Cluster) -> impl Iterator<Item = Attached> {
        self.claims.iter().filter_map(|(trace, _)| attachment(cluster, trace))
    }
}

/// The class of a claim that is left for the scheduler to bind.
pub(super) fn waiting_class<'a>(cluster: &'a Cluster, trace: &ClaimTrace) -> Option<&'a Class> {
    let is_unbound =
        matches!(trace.fate, Fate::Waiting | Fate::HandedOver(_) | Fate::NoPlugin(_) | Fate::Deadlocked(_));
    cluster.class(trace.claim.class_name()).found().filter(|it| is_unbound && it.waits_for_consumer).map(|it| &**it)
}

/// A claim without a volume counts as one volume of its class's provisioner.
pub(super) fn attachment(cluster: &Cluster, trace: &ClaimTrace) -> Option<Attached> {
    if let Fate::Bound(volume) = &trace.fate {
        return attachment_of(cluster.version, volume);
    }
    let class = cluster.class(trace.claim.class_name());
    let driver = trace.provisioner().or(class.found().map(|class| &class.provisioner))?;
    Some((driver.clone(), trace.claim.id().to_string().into()))
}

pub(super) fn attachment_of(version: Version, volume: &Volume) -> Option<Attached> {
    match &volume.source {
        VolumeSource::Csi { driver, handle } => Some((driver.clone(), handle.clone())),
        VolumeSource::InTree(plugin) => {
            Some((InTree::of_source(plugin)?.driver_in(version)?.into(), volume.name().clone()))
        }
        _ => None,
    }
}

/// The result of trying a node. Claims are positions in the demand.
#[derive(Default)]
pub(super) struct Trial {
    pub(super) blocks: Vec<NodeBlock>,
    pub(super) matches: Vec<(usize, usize)>,
    pub(super) provisions: Vec<usize>,
}

pub(super) struct Filter<'a> {
    pub(super) cluster: &'a Cluster,
    pub(super) shelf: &'a Shelf,
    pub(super) floor: &'a Floor,
    pub(super) demand: &'a Demand<'a>,
}

impl Filter<'_> {
    /// `None` stands for a node that was not seen, and is as suitable as a node can be.
    pub(super) fn try_node(&self, position: Option<usize>, chooser: &mut Chooser) -> Trial {
        let mut trial = Trial::default();
        let node = position.map(|position| &*self.cluster.nodes[position]);
        if let (Some(node), Some(position)) = (node, position) {
            trial.blocks.extend(own_blocks(self.demand.pod, node));
            trial.blocks.extend(self.demand.claims.iter().flat_map(|it| bound_blocks(self.cluster.version, it, node)));
            trial.blocks.extend(self.attach_limits(position));
        }
        for (slot, (trace, need)) in self.demand.claims.iter().enumerate() {
            let (claim, Need::Waiting(class)) = (&*trace.claim, need) else { continue };
            let selected = claim.selected_node.as_ref();
            if let Some(other) = selected.filter(|selected| node.is_some_and(|node| node.name() != *selected)) {
                trial.blocks.push(NodeBlock::OtherNodeSelected { claim: claim.name().clone(), node: other.clone() });
                continue;
            }
            let volumes = if selected.is_none() { self.best_volumes(claim, position, &trial) } else { Vec::new() };
            match (chooser.pick(volumes), self.provisioning_block(claim, class, node)) {
                (Some(volume), _) => trial.matches.push((slot, volume)),
                (None, Some(block)) => trial.blocks.push(block),
                (None, None) => trial.provisions.push(slot),
            }
        }
        trial
    }

    /// The equally good volumes for a waiting claim. There is no going back on those that earlier claims took.
    fn best_volumes(&self, claim: &Claim, node: Option<usize>, trial: &Trial) -> Vec<usize> {
        let is_left =
            |volume: &usize| self.is_listed(*volume) && trial.matches.iter().all(|(_, taken)| taken != volume);
        let buckets: Vec<_> = match (node, trial.matches.iter().find_map(|(_, taken)| self.floor.place_of(*taken))) {
            (Some(node), _) => self.floor.places_of(node).collect(),
            (None, Some(place)) => vec![Some(place), None],
            (None, None) => Vec::new(),
        };
        let mut kept: Vec<_> = self.kept_for(claim).filter(is_left).collect();
        if !kept.is_empty() {
            kept.retain(|volume| buckets.is_empty() || buckets.contains(&self.floor.place_of(*volume)));
            return kept;
        }
        let anywhere = buckets.is_empty().then_some(Bucket::All);
        let fitting = |bucket| self.shelf.fitting(self.cluster, claim, bucket).filter(|(_, volume)| is_left(volume));
        let mut best: Vec<_> =
            buckets.into_iter().map(Bucket::Place).chain(anywhere).flat_map(|it| smallest(fitting(it))).collect();
        best.sort_unstable();
        smallest(best.into_iter()).into_iter().map(|(_, volume)| volume).collect()
    }

    fn is_listed(&self, volume: usize) -> bool {
        let volume = &self.cluster.volumes[volume];
        self.cluster.version.has(Feature::SchedulerReadsBetaClass)
            || volume.field("spec.storageClassName").value().text() == volume.class
    }

    /// Volumes of its class that are reserved for the claim. The scheduler forgets to compare their modes.
    pub(super) fn kept_for<'a>(&'a self, claim: &'a Claim) -> impl Iterator<Item = usize> + 'a {
        self.shelf.naming(claim.name()).iter().copied().filter(|volume| {
            matches!(self.shelf.hold(*volume), Hold::Reserved(id) if id == claim.id())
                && self.cluster.volumes[*volume].class == claim.class_name()
                && self.shelf.fit(self.cluster, claim, *volume).failures().all(|it| it == Criterion::AccessModes)
        })
    }

    fn provisioning_block(&self, claim: &Claim, class: &Class, node: Option<&Node>) -> Option<NodeBlock> {
        let name = claim.name().clone();
        if class.provisioner == NO_PROVISIONER {
            return Some(NodeBlock::NoVolume { claim: name });
        }
        let node = node?;
        if class.allowed_topologies.as_ref().is_some_and(|it| !it.matches(&node.meta.labels, None)) {
            return Some(NodeBlock::Topology { claim: name });
        }
        (!self.has_capacity(claim, class, node)).then_some(NodeBlock::Capacity { claim: name })
    }

    fn has_capacity(&self, claim: &Claim, class: &Class, node: &Node) -> bool {
        !tracks_capacity(self.cluster, class)
            || self.cluster.capacities.iter().any(|it| {
                let room = it.maximum_volume_size.as_ref().or(it.capacity.as_ref());
                it.class == class.name()
                    && room.is_some_and(|room| room.bytes() >= claim.request.bytes())
                    && it.topology.as_ref().is_some_and(|topology| topology.matches(&node.meta.labels))
            })
    }

    fn attach_limits(&self, node: usize) -> impl Iterator<Item = NodeBlock> {
        self.floor.limits(node).iter().filter_map(move |(driver, limit)| {
            let attached = self.floor.attached(node);
            let mut new: Vec<_> =
                self.demand.attachments(self.cluster).filter(|it| it.0 == driver && !attached.contains(it)).collect();
            new.sort();
            new.dedup();
            let total = new.len() + attached.iter().filter(|it| it.0 == driver).count();
            (!new.is_empty() && total as i64 > *limit)
                .then(|| NodeBlock::AttachLimit { driver: driver.clone(), limit: *limit })
        })
    }
}

pub(super) fn tracks_capacity(cluster: &Cluster, class: &Class) -> bool {
    cluster.version.has(Feature::StorageCapacity)
        && cluster.csi_driver(&class.provisioner).found().is_some_and(|driver| driver.reports_capacity)
}

/// What the pod's own demands have against the node.
pub(crate) fn own_blocks(pod: &Pod, node: &Node) -> Vec<NodeBlock> {
    let placement = &pod.spec.placement;
    let is_daemon = pod.meta.template.as_ref().is_some_and(|template| template.0.kind == Kind::DaemonSet);
    let tolerates = |taint: &Taint| {
        placement.tolerations.iter().any(|it| it.tolerates(taint))
            || taint.effect == "NoExecute" && TOLERATED_BY_DEFAULT.contains(&taint.key.as_str())
            || is_daemon && taint.key.starts_with("node.kubernetes.io/")
    };
    let cordon =
        Taint { key: "node.kubernetes.io/unschedulable".into(), value: Text::default(), effect: "NoSchedule".into() };
    let mut blocks = Vec::new();
    if node.cordoned && !tolerates(&cordon) {
        blocks.push(NodeBlock::Cordoned);
    }
    let repelling = node.taints.iter().filter(|it| matches!(it.effect.as_str(), "NoSchedule" | "NoExecute"));
    let repeats_cordon = |taint: &Taint| node.cordoned && taint.key == cordon.key;
    blocks.extend(repelling.filter(|it| !tolerates(it) && !repeats_cordon(it)).cloned().map(NodeBlock::Taint));
    if !placement.node_selector.matches(&node.meta.labels) {
        blocks.push(NodeBlock::PodSelector);
    }
    if placement.affinity.as_ref().is_some_and(|it| !it.matches(&node.meta.labels, Some(node.name()))) {
        blocks.push(NodeBlock::PodAffinity);
    }
    blocks
}

fn bound_blocks(version: Version, (trace, need): &(&ClaimTrace, Need<'_>), node: &Node) -> Option<NodeBlock> {
    let claim = || trace.claim.name().clone();
    match *need {
        Need::Bound { volume, .. } if volume.affinity.as_ref().is_some_and(|it| !reaches(version, it, node)) => {
            Some(NodeBlock::VolumeAffinity { claim: claim(), volume: Arc::clone(volume) })
        }
        Need::Bound { volume, ephemeral: false } => zone_conflict(version, volume, node)
            .map(|label| NodeBlock::VolumeZone { claim: claim(), volume: Arc::clone(volume), label: label.into() }),
        Need::Node(selected) if selected != node.name() => {
            Some(NodeBlock::OtherNodeSelected { claim: claim(), node: selected.clone() })
        }
        _ => None,
    }
}

/// The zone or region label of the volume that the node does not share.
fn zone_conflict(version: Version, volume: &Volume, node: &Node) -> Option<&'static str> {
    let knows_new = version.has(Feature::TopologyZoneLabels);
    // Each key, and the one that may stand in for it on the node.
    let mut keys = ZONE_LABELS.into_iter().flat_map(|(new, beta)| {
        let translated = version.has(Feature::BetaZoneLabelTranslated).then_some(new);
        [knows_new.then_some((new, None)), Some((beta, translated))].into_iter().flatten()
    });
    if keys.clone().all(|(key, _)| node.meta.labels.get(key).is_none()) {
        return None;
    }
    let conflicts = |(key, stand_in): &(&str, Option<&str>)| {
        let Some(zones) = volume.meta.labels.get(key) else { return false };
        let of_node = node.meta.labels.get(key).or_else(|| node.meta.labels.get((*stand_in)?));
        // A value with an empty part is ignored.
        zones.split("__").all(|zone| !zone.is_empty() && of_node.is_none_or(|it| it != zone))
    };
    keys.find(conflicts).map(|(key, _)| key)
}
