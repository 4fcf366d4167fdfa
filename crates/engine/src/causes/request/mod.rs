//! What a working provisioner refuses of one claim, or does otherwise than it was asked.

mod data_source;
mod modes;
mod parameters;
mod path_pattern;
mod resize;

use bindery_model::{HasMeta, Snapshot};

pub use data_source::{DATA_SOURCE_NOT_FOUND, DATA_SOURCE_TOO_LARGE, DATA_SOURCE_UNSUPPORTED};
pub use modes::{ACCESS_MODE_UNSUPPORTED, VOLUME_MODE_UNSUPPORTED};
pub use parameters::CLASS_PARAMETERS_INVALID;
pub use path_pattern::NFS_PATH_PATTERN_UNSAFE;
pub use resize::RESIZE_INCOMPLETE;

use super::Family;
use super::selector::{SELECTOR_MATCHES_NO_VOLUME, drop_selector};
use crate::provisioning::drivers::Program;
use crate::provisioning::{Order, Provisioners, all};
use crate::{Cluster, Finding, Gap, Trace, Verdict};
pub(super) use resize::resizer;

pub(super) static FAMILY: Family = Family {
    title: "What a provisioner is asked for",
    causes: &[
        &CLASS_PARAMETERS_INVALID,
        &ACCESS_MODE_UNSUPPORTED,
        &VOLUME_MODE_UNSUPPORTED,
        &DATA_SOURCE_NOT_FOUND,
        &DATA_SOURCE_TOO_LARGE,
        &DATA_SOURCE_UNSUPPORTED,
        &NFS_PATH_PATTERN_UNSAFE,
        &RESIZE_INCOMPLETE,
    ],
    check,
};

fn check(_: &Snapshot, trace: &Trace) -> Vec<Finding> {
    let of_claims = trace.claims.iter().flat_map(|it| [resize::check(trace, it), data_source::ignored(trace, it)]);
    of_claims.flatten().chain(path_pattern::check(trace)).collect()
}

pub(crate) fn judge(provisioners: &Provisioners, cluster: &Cluster, order: &Order<'_>) -> Verdict {
    match selector(provisioners, order) {
        // Such a claim is meant for a volume that exists, so the rest does not matter.
        refusal @ Verdict::Fails(_) => refusal,
        otherwise => all([
            otherwise,
            parameters::judge(provisioners, order),
            modes::access(provisioners, order),
            modes::block(provisioners, order),
            data_source::judge(provisioners, cluster, order),
        ]),
    }
}

pub(super) fn offers_modes(provisioners: &Provisioners, order: &Order<'_>) -> bool {
    !matches!(all([modes::access(provisioners, order), modes::block(provisioners, order)]), Verdict::Fails(_))
}

fn selector(provisioners: &Provisioners, order: &Order<'_>) -> Verdict {
    let (claim, name) = (order.claim, order.provisioner);
    if claim.selector.is_none() {
        return Verdict::Passes;
    }
    let refuses = match provisioners.program(name) {
        Some(Program::LocalPath) => provisioners.local_path_config(name).map(|it| !it.is_shared(claim.class_name())),
        Some(Program::HostPath) | None => order.in_tree.then_some(true),
        Some(_) => Some(true),
    };
    let field = claim.field("spec.selector");

    let finding = Finding::error(&SELECTOR_MATCHES_NO_VOLUME, format!("no volume fits the selector of {}", claim.id()))
        .at(field, format!("`{name}` refuses any claim with a selector"))
        .note("a selector picks among volumes that exist; it does not label a new one")
        .help("label the volume that was meant, or remove the selector and make the claim again")
        .repair(drop_selector(claim));
    match refuses {
        Some(true) => Verdict::Fails(vec![finding]),
        Some(false) => Verdict::Passes,
        None => Verdict::Unknown(Gap::Other(format!("whether `{name}` takes a claim with a selector")), Vec::new()),
    }
}
