//! Attaching and mounting: what goes wrong after the claim is bound and the pod has a node.

mod handles;
mod in_tree;
mod multi_attach;
mod nfs;
mod node_plugin;
mod options;
mod permission;
mod recorded;
mod usage;

use bindery_model::Snapshot;

pub use handles::{VOLUME_HANDLE_DUPLICATE, VOLUME_HANDLE_INVALID};
pub use in_tree::IN_TREE_PLUGIN_REMOVED;
pub use multi_attach::MULTI_ATTACH;
pub use nfs::{NFS_ACCESS_DENIED, NFS_CLIENT_MISSING, NFS_SERVER_UNREACHABLE, NFS_SERVER_UNRESOLVED};
pub use node_plugin::CSI_NODE_PLUGIN_MISSING;
pub use options::MOUNT_OPTION_INVALID;
pub use permission::VOLUME_PERMISSION_DENIED;
pub use recorded::{MOUNT_FAILED, VOLUME_PATH_MISSING};
pub(crate) use usage::uses_of;

use super::Family;
use crate::{Finding, Trace};

pub(super) static FAMILY: Family = Family {
    title: "Attaching and mounting",
    causes: &[
        &MULTI_ATTACH,
        &CSI_NODE_PLUGIN_MISSING,
        &IN_TREE_PLUGIN_REMOVED,
        &VOLUME_HANDLE_INVALID,
        &VOLUME_HANDLE_DUPLICATE,
        &MOUNT_OPTION_INVALID,
        &NFS_CLIENT_MISSING,
        &NFS_SERVER_UNRESOLVED,
        &NFS_SERVER_UNREACHABLE,
        &NFS_ACCESS_DENIED,
        &VOLUME_PATH_MISSING,
        &MOUNT_FAILED,
        &VOLUME_PERMISSION_DENIED,
    ],
    check,
};

fn check(snapshot: &Snapshot, trace: &Trace) -> Vec<Finding> {
    let mut findings = multi_attach::check(trace);
    findings.extend(in_tree::of_classes(trace));
    findings.extend(options::of_classes(trace));
    for storage in usage::written(trace) {
        let found = [in_tree::check, handles::invalid, options::check, nfs::service_name].map(|it| it(trace, &storage));
        findings.extend(found.into_iter().flatten().map(|finding| storage.weigh(trace, finding)));
    }
    for pod in usage::unstarted_pods(trace) {
        let uses = uses_of(trace, pod);
        findings.extend(handles::duplicates(trace, pod, &uses));
        findings.extend(node_plugin::check(trace, pod, &uses));
        recorded::add(trace, pod, &uses, &mut findings);
    }
    findings.extend(permission::check(snapshot, trace));
    findings
}
