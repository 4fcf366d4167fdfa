use bindery_model::{HasMeta, NO_PROVISIONER, Text, VolumeSource};

use crate::provisioning::drivers::Program;
use crate::{Cause, ClaimOutcome, ClaimTrace, Finding, Trace};

pub static RESIZE_INCOMPLETE: Cause = Cause {
    code: "resize-incomplete",
    summary: "A larger request was accepted, but the claim's capacity will not follow by itself.",
    severity: "warning",
    about: "The API server accepts a larger request whenever the class has `allowVolumeExpansion`. \
            nfs-subdir-external-provisioner and local-path-provisioner never act on it, so the claim shows its old \
            capacity for ever. With a disk, the condition `FileSystemResizePending` means that the disk has grown and \
            its file system waits until a pod mounts it.",
    fix: "For a folder there is nothing to do: no size is enforced, and the claim can already use all the free space. \
          For a disk, start a pod that mounts the claim.",
    avoid: Some("Do not edit the volume's capacity: that changes only the number."),
};

pub(super) fn check(trace: &Trace, traced: &ClaimTrace) -> Option<Finding> {
    let claim = &traced.claim;
    let capacity = claim.capacity.as_deref().filter(|capacity| claim.request > **capacity)?;
    if traced.outcome != ClaimOutcome::Bound || claim.request_field().is_unknown() {
        return None;
    }
    let message = format!("{} asks for {}, and stays at {capacity}", claim.id(), claim.request);
    let finding = Finding::warning(&RESIZE_INCOMPLETE, message);
    if let Some(name) = provisioner_that_never_resizes(trace, traced) {
        let finding = finding.at(claim.request_field(), format!("`{name}` cannot resize"));
        return Some(finding.help("leave it: this provisioner enforces no size, so nothing has to grow"));
    }
    let is_unused = trace.pods_of(traced).all(|it| it.pod.is_finished());
    (claim.file_system_resize_pending && is_unused).then(|| {
        finding
            .at(claim.request_field(), "the disk has grown, but its file system grows only while it is mounted")
            .help("start a pod that mounts the claim")
    })
}

/// Who would have to resize a bound claim. `None` for a hand-made volume, which may have been too small from the start.
pub(crate) fn resizer<'a>(trace: &'a Trace, traced: &'a ClaimTrace) -> Option<&'a Text> {
    let class = trace.cluster.class(traced.claim.class_name()).found();
    let class =
        class.filter(|it| it.provisioner != NO_PROVISIONER && (it.allows_expansion || traced.volume().is_none()));
    let maker = traced.volume().and_then(|volume| volume.provisioned_by.as_ref());
    maker.or(traced.claim.handed_to.as_ref()).or(class.map(|it| &it.provisioner))
}

fn provisioner_that_never_resizes<'a>(trace: &'a Trace, traced: &'a ClaimTrace) -> Option<&'a str> {
    let (volume, name) = (traced.volume(), resizer(trace, traced)?);
    let never_resizes = match trace.provisioners.program(name) {
        Some(program) => !matches!(program, Program::Csi | Program::Bindery),
        None => {
            let is_nfs = volume.is_some_and(|volume| matches!(volume.source, VolumeSource::Nfs { .. }));
            is_nfs || name.contains("nfs-subdir") || name.contains("nfs-client")
        }
    };
    never_resizes.then_some(name)
}
