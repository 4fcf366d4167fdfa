//! One struct a kind. Each `read` takes what it understands and ignores the rest.

mod claim;
mod class;
mod csi;
mod event;
mod limits;
mod modes;
mod node;
mod pod;
mod rbac;
mod volume;
mod workload;

pub use claim::{BETA_CLASS, BIND_COMPLETED, Claim, ClaimPhase, DataSource, SELECTED_NODE};
pub use class::{Class, DEFAULT_CLASS_ANNOTATIONS, NO_PROVISIONER};
pub use csi::{Attachment, Capacity, CsiDriver, CsiNode};
pub use event::Event;
pub use limits::{LimitRange, Quota};
pub use modes::{AccessModes, VolumeMode};
pub use node::{Node, Taint};
pub use pod::{Container, Mount, Placement, Pod, PodSpec, PodStatus, PodVolume, PodVolumeSource, Toleration};
pub use rbac::{Role, RoleBinding, Rule, Subject};
pub use volume::{ClaimRef, ReclaimPolicy, VOLUME_PLUGINS, Volume, VolumePhase, VolumeSource};
pub use workload::Workload;

use crate::{Meta, Value};

/// An object whose existence is mostly all that counts. The rare cause that needs more reads its document.
#[derive(Clone, Debug)]
pub struct Plain {
    pub meta: Meta,
}

impl Plain {
    pub(crate) fn read(meta: Meta, _: &Value) -> Self {
        Self { meta }
    }
}
