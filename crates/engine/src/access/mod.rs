//! The first step: who the caller is, and what it may create.

use bindery_model::{Meta, Snapshot};

use crate::{Cluster, Verdict};

#[derive(Clone, Debug)]
pub struct Access;

impl Access {
    /// `cluster` holds everything but the manifests of claims, pods and workloads.
    pub(crate) fn new(_snapshot: &Snapshot, _cluster: &Cluster) -> Self {
        Self
    }

    /// Asked of each manifest of a claim, pod or workload; `object.dumped` if it is an update.
    pub(crate) fn judge(&self, _cluster: &Cluster, _object: &Meta) -> Verdict {
        Verdict::Passes
    }
}
