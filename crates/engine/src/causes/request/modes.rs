use bindery_model::{AccessModes, HasMeta, Kind, VolumeMode};

use crate::causes::provisioner::as_warning;
use crate::provisioning::drivers::{Driver, Program, Storage};
use crate::provisioning::{Order, Provisioners};
use crate::{Cause, Finding, Gap, Repair, Safety, Verdict};

pub static ACCESS_MODE_UNSUPPORTED: Cause = Cause {
    code: "access-mode-unsupported",
    summary: "The provisioner cannot make a volume that many nodes share.",
    severity: "error",
    about: "A cloud disk or a node's folder serves one node at a time. EBS refuses ReadWriteMany and ReadOnlyMany for \
            a file system, and so does local-path-provisioner unless its `config.json` has `sharedFileSystemPath`. \
            Google's and Azure's disks refuse ReadWriteMany for a file system.",
    fix: "Ask for ReadWriteOnce, which any number of pods on one node can share, or use a class of shared file systems \
          such as NFS or EFS. Either way the claim has to be made again.",
    avoid: None,
};

pub static VOLUME_MODE_UNSUPPORTED: Cause = Cause {
    code: "volume-mode-unsupported",
    summary: "The claim asks a provisioner of folders for a block device.",
    severity: "error",
    about: "NFS, EFS and host path provisioners make folders, so they refuse `volumeMode: Block`.",
    fix: "Use a class of disks, or remove `volumeMode` and mount the claim through `volumeMounts`. The claim has to be \
          made again.",
    avoid: None,
};

pub(super) fn access(provisioners: &Provisioners, order: &Order<'_>) -> Verdict {
    let (claim, name) = (order.claim, order.provisioner);
    let driver = if order.in_tree { Driver::succeeding(name) } else { provisioners.driver(name) };
    let Some(driver) = driver else { return Verdict::Passes };
    let allowed = claim.modes.without(driver.refused_modes);
    let field = claim.field("spec.accessModes");
    let is_shared_device = driver.storage == Storage::Disk && claim.volume_mode == VolumeMode::Block && !order.in_tree;
    if allowed == claim.modes || is_shared_device || field.is_unknown() {
        return Verdict::Passes;
    }
    let refused = claim.modes.without(allowed);
    let guess = Safety::Unsafe("guesses that the claim's pods can run on one node");
    let repair = Repair::new(guess, format!("ask for ReadWriteOnce in {}", field.holder));
    let finding =
        Finding::error(&ACCESS_MODE_UNSUPPORTED, format!("{} asks for {refused}, which `{name}` refuses", claim.id()))
            .at(field.clone(), "its volumes serve one node at a time")
            .help("ask for ReadWriteOnce, which pods on one node can share, or use a class of shared file systems")
            .repair(repair.set(field, AccessModes::READ_WRITE_ONCE.to_value()));
    match provisioners.local_path_config(name) {
        Some(config) if config.is_shared(claim.class_name()) => Verdict::Passes,
        None if driver.program == Program::LocalPath => {
            let warning =
                as_warning(finding).note("it works if the provisioner's `config.json` has `sharedFileSystemPath`");
            Verdict::Unknown(Gap::Unseen(Kind::ConfigMap), vec![warning])
        }
        _ => Verdict::Fails(vec![finding]),
    }
}

pub(super) fn block(provisioners: &Provisioners, order: &Order<'_>) -> Verdict {
    let (claim, name) = (order.claim, order.provisioner);
    if claim.volume_mode != VolumeMode::Block || !provisioners.driver(name).is_some_and(|driver| driver.refuses_block) {
        return Verdict::Passes;
    }
    let finding = Finding::error(
        &VOLUME_MODE_UNSUPPORTED,
        format!("{} asks for a block device, which `{name}` refuses", claim.id()),
    )
    .at(claim.field("spec.volumeMode"), "its volumes are folders")
    .help("use a class of disks, or remove `volumeMode` and mount the claim through `volumeMounts`");
    Verdict::Fails(vec![finding])
}
