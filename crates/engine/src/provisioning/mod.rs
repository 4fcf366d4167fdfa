//! Whether the provisioner that a claim is handed to will make its volume.

pub(crate) mod drivers;
mod image;
pub(crate) mod local_path;
pub(crate) mod self_link;
mod server;

use std::collections::{BTreeMap, BTreeSet};

use bindery_model::{Claim, Class, HasMeta, ObjectRef, Snapshot, Text};

use drivers::{Driver, Program, Storage};
pub(crate) use image::Image;
use self_link::{Gate, SelfLink};
pub(crate) use server::Server;

use crate::causes::{provisioner, request};
use crate::evidence::Evidence;
use crate::{Cluster, Verdict};

/// What the input shows of provisioners, gathered once.
#[derive(Clone, Debug)]
pub struct Provisioners {
    pub(crate) servers: Vec<Server>,
    /// For each of `servers`, whether it can work at all.
    pub(crate) health: Vec<Verdict>,
    /// The names of CSIDrivers, and of the drivers in CSINodes.
    pub(crate) registered: BTreeSet<Text>,
    pub(crate) gates: Vec<Gate>,
    pub(crate) self_link: SelfLink,
    pub(crate) evidence: Evidence,

    /// By provisioner, the Released volumes that it is to delete.
    pub(crate) awaiting_deletion: BTreeMap<Text, Vec<Text>>,
    local_path_configs: BTreeMap<Text, local_path::Config>,
}

/// A claim as it is handed over.
pub(crate) struct Order<'a> {
    pub(crate) claim: &'a Claim,
    /// `None` if it was not seen, and only the claim's annotation names the provisioner.
    pub(crate) class: Option<&'a Class>,
    /// The name in the claim's annotation: for a migrated in-tree plugin, its CSI driver's.
    pub(crate) provisioner: &'a str,
    /// The controller manager itself provisions it.
    pub(crate) in_tree: bool,
}

impl Provisioners {
    pub(crate) fn new(snapshot: &Snapshot, cluster: &Cluster) -> Self {
        let servers = server::find(snapshot, cluster);
        let gates = self_link::gates(snapshot);
        let on_nodes = cluster.csi_nodes.iter().flat_map(|node| &node.drivers).map(|(name, _)| name);

        let local_paths = servers.iter().filter(|server| server.program() == Some(Program::LocalPath));
        let configs = local_paths.filter_map(|it| Some((it.name.clone()?, local_path::Config::of(cluster, it)?)));
        let mut provisioners = Self {
            health: Vec::new(),
            registered: cluster.csi_drivers.iter().map(|driver| driver.name()).chain(on_nodes).cloned().collect(),
            self_link: SelfLink::of(snapshot, cluster, &gates),
            gates,
            evidence: Evidence::gather(snapshot, cluster),

            awaiting_deletion: awaiting_deletion(cluster),
            local_path_configs: configs.collect(),
            servers,
        };
        let health = provisioners.servers.iter().map(|server| provisioner::health(&provisioners, cluster, server));
        provisioners.health = health.collect();
        provisioners
    }

    /// Asked once a claim. The findings are reported with the claim added to what they affect, as warnings if its
    /// outcome is not known, and those with one cause and place are merged.
    pub(crate) fn judge(&self, cluster: &Cluster, order: &Order<'_>) -> Verdict {
        let foreseen = all([self.standing(cluster, order), request::judge(self, cluster, order)]);
        provisioner::with_evidence(self, cluster, order, foreseen)
    }

    /// Whether something serves the name, and works.
    fn standing(&self, cluster: &Cluster, order: &Order<'_>) -> Verdict {
        if order.in_tree {
            return Verdict::Passes;
        }
        let name = order.provisioner;
        let serving = self.servers.iter().zip(&self.health).filter(|(server, _)| server.serves(name));
        let health: Vec<&Verdict> = serving.clone().filter(|(it, _)| it.provisions()).map(|(_, it)| it).collect();
        if health.is_empty() && serving.count() == 0 && !self.registered.contains(name) {
            return provisioner::unserved(self, cluster, order);
        }
        // One that works is enough.
        match health.iter().find(|it| !matches!(it, Verdict::Fails(_))) {
            Some(_) if health.iter().any(|it| matches!(it, Verdict::Passes)) => Verdict::Passes,
            Some(unsure) => Verdict::clone(unsure),
            None => all(health.into_iter().cloned()),
        }
    }

    pub(crate) fn health_of(&self, server: &ObjectRef) -> Option<&Verdict> {
        self.health.get(self.servers.iter().position(|it| it.meta().id == *server)?)
    }

    pub(crate) fn serving<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Server> {
        self.servers.iter().filter(move |server| server.serves(name))
    }

    /// By the image that serves the name, else by the name.
    pub(crate) fn driver(&self, name: &str) -> Option<&'static Driver> {
        self.serving(name).find_map(|server| server.driver).or_else(|| Driver::named(name))
    }

    pub(crate) fn program(&self, name: &str) -> Option<Program> {
        let known = self.driver(name).map(|driver| driver.program);
        let registered = self.registered.contains(name).then_some(Program::Csi);
        known.or(registered).or_else(|| self.serving(name).find_map(Server::program))
    }

    pub(crate) fn local_path_config(&self, name: &str) -> Option<&local_path::Config> {
        self.local_path_configs.get(name)
    }

    /// Whether a volume that it makes for one node can be mounted from every other, as a network share can.
    pub(crate) fn makes_shared_volumes(&self, provisioner: &str) -> bool {
        self.driver(provisioner).is_some_and(|driver| driver.storage == Storage::Share)
    }
}

fn awaiting_deletion(cluster: &Cluster) -> BTreeMap<Text, Vec<Text>> {
    let mut volumes = BTreeMap::<Text, Vec<Text>>::new();
    for volume in cluster.volumes.iter().filter(|volume| volume.is_given_up()) {
        if let Some(deleter) = volume.deleter() {
            volumes.entry(deleter.clone()).or_default().push(volume.name().clone());
        }
    }
    volumes
}

/// Passes if every one does. A failure outranks a doubt.
pub(crate) fn all(verdicts: impl IntoIterator<Item = Verdict>) -> Verdict {
    verdicts.into_iter().fold(Verdict::Passes, |sum, next| match (sum, next) {
        (Verdict::Fails(a), Verdict::Fails(b)) => Verdict::Fails([a, b].concat()),
        (Verdict::Unknown(gap, a), Verdict::Unknown(_, b)) => Verdict::Unknown(gap, [a, b].concat()),
        (failure @ Verdict::Fails(_), _) | (_, failure @ Verdict::Fails(_)) => failure,
        (Verdict::Passes, other) | (other, Verdict::Passes) => other,
    })
}

/// A boolean as Go's `strconv.ParseBool` reads it.
pub(crate) fn go_bool(text: &str) -> Option<bool> {
    match text {
        "1" | "t" | "T" | "true" | "TRUE" | "True" => Some(true),
        "0" | "f" | "F" | "false" | "FALSE" | "False" => Some(false),
        _ => None,
    }
}
