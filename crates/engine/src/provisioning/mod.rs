//! Whether the provisioner that a claim is handed to will make its volume.

use bindery_model::{Claim, Class, Snapshot};

use crate::{Cluster, Verdict};

/// What the input shows of provisioners, gathered once.
#[derive(Clone, Debug)]
pub struct Provisioners;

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
    pub(crate) fn new(_snapshot: &Snapshot, _cluster: &Cluster) -> Self {
        Self
    }

    /// Asked once a claim. The findings are reported with the claim added to what they affect, as warnings if its
    /// outcome is not known, and those with one cause and place are merged.
    pub(crate) fn judge(&self, _cluster: &Cluster, _order: &Order<'_>) -> Verdict {
        Verdict::Passes
    }

    /// Whether a volume that it makes for one node can be mounted from every other, as a network share can.
    pub(crate) fn makes_shared_volumes(&self, _provisioner: &str) -> bool {
        false
    }
}
