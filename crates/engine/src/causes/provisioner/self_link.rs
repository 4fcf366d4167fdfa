use bindery_model::{Feature, Field};

use super::{as_warning, spare_released_volumes};
use crate::provisioning::drivers::Program;
use crate::provisioning::self_link::{Gate, SelfLink};
use crate::provisioning::{Provisioners, Server};
use crate::{Cause, Cluster, Finding, Gap, Place, Repair, Safety, Verdict};

const SUCCESSOR: &str = "registry.k8s.io/sig-storage/nfs-subdir-external-provisioner:v4.0.2";

pub static PROVISIONER_NEEDS_SELFLINK: Cause = Cause {
    code: "provisioner-needs-selflink",
    summary: "The provisioner is too old for this Kubernetes: it needs `metadata.selfLink`.",
    severity: "error; warning while the feature gate keeps it working, or no claim waits for it",
    about: "From 1.20 the API server no longer fills in `metadata.selfLink`. A provisioner built on an old client \
            library gives up on every claim, and says so only in its own log: `selfLink was empty, can't make \
            reference`. Its pod stays ready, and existing volumes keep working.\n\n\
            bindery recognises that log line from any provisioner, and the retired image `nfs-client-provisioner` \
            (`latest`, or v3.1.0 and older) under any registry. On 1.20 to 1.23 the API server's gate \
            `RemoveSelfLink=false` keeps the field. It shows in the API server's static pod or systemd unit, or as \
            `selfLink` on any dumped object.",
    fix: "Move to a release of the provisioner that was built for Kubernetes 1.20 or later, under the same name. For \
          `nfs-client-provisioner` that is `registry.k8s.io/sig-storage/nfs-subdir-external-provisioner:v4.0.2` or \
          `bindery provision`. Both take the same variables, rights and folders, and waiting claims need not be made \
          again.",
    avoid: Some(
        "Do not set `RemoveSelfLink=false`: from 1.24 it keeps the API server from starting. Do not run a stranger's \
         rebuild of the image, which gets your whole export.",
    ),
};

pub static SELFLINK_GATE_LOCKED: Cause = Cause {
    code: "selflink-gate-locked",
    summary: "The API server does not start, because it is given `RemoveSelfLink=false`.",
    severity: "error",
    about: "The gate was a popular way to keep old provisioners working on 1.20 to 1.23. From 1.24 kube-apiserver \
            exits with `cannot set feature gate RemoveSelfLink to false, feature is locked to true`, and from 1.30 \
            with `unrecognized feature gate`. kubectl then only says that the connection is refused. bindery finds \
            the gate in the API server's static pod and in its systemd unit.",
    fix: "Remove the gate on every control plane node, and replace the provisioner that needed it. Remove it from \
          kubeadm's or your installer's configuration too, or the next upgrade brings it back.",
    avoid: None,
};

fn is_retired(server: &Server) -> bool {
    let image = server.image();
    server.program() == Some(Program::NfsClient)
        && (image.tag == Some("latest") || image.version().is_some_and(|version| version <= (3, 1)))
}

fn retired(server: &Server, message: String) -> Finding {
    let id = &server.meta().id;
    let repair = Repair::new(Safety::Safe, format!("set the image of {id} to {SUCCESSOR}"));
    Finding::error(&PROVISIONER_NEEDS_SELFLINK, message)
        .at(server.image_field(), "retired, and needs `metadata.selfLink`")
        .help(format!("use the image `{SUCCESSOR}` or `bindery provision`, with the same PROVISIONER_NAME"))
        .repair(repair.set(server.image_field(), SUCCESSOR))
}

pub(super) fn judge(provisioners: &Provisioners, cluster: &Cluster, server: &Server) -> Verdict {
    let finding = || {
        let message =
            format!("the provisioner in {} makes no volumes on Kubernetes {}", server.meta().id, cluster.version);
        retired(server, message).note("its pod stays ready, and only its log complains: \"selfLink was empty\"")
    };
    match provisioners.self_link {
        _ if !is_retired(server) => Verdict::Passes,
        SelfLink::Present | SelfLink::Kept(_) => Verdict::Passes,
        SelfLink::Removed => Verdict::Fails(vec![finding()]),
        SelfLink::NotSeen => {
            let warning = as_warning(finding()).note("it works if the API server has `RemoveSelfLink=false`");
            Verdict::Unknown(Gap::Other("the API server's feature gate RemoveSelfLink".into()), vec![warning])
        }
    }
}

pub(super) fn living_on_the_gate(provisioners: &Provisioners, server: &Server) -> Option<Finding> {
    let SelfLink::Kept(place) = &provisioners.self_link else { return None };
    let message = format!("the provisioner in {} stops working with Kubernetes 1.24", server.meta().id);
    let finding = is_retired(server).then(|| as_warning(retired(server, message)))?;
    let finding = finding.related(place.clone(), "this API server still keeps the field, which 1.24 cannot");
    Some(spare_released_volumes(provisioners, server.name.as_deref().unwrap_or_default(), finding))
}

pub(super) fn locked_gates(provisioners: &Provisioners, cluster: &Cluster) -> Vec<Finding> {
    let version = cluster.version;
    let is_unknown = version.has(Feature::SelfLinkGateUnknown);
    let is_fatal = |gate: &&Gate| is_unknown || gate.keeps_field && version.has(Feature::SelfLinkGateLocked);
    let finding = |gate: &Gate| {
        let repair = if let Place::Field(argument) = &gate.place { without_gate(argument) } else { None };
        Finding::error(
            &SELFLINK_GATE_LOCKED,
            format!("the API server of Kubernetes {version} does not start with this gate"),
        )
        .at(gate.place.clone(), if is_unknown { "this gate no longer exists" } else { "locked to true since 1.24" })
        .help("remove `RemoveSelfLink` from `--feature-gates`, and replace the provisioner that needed it")
        .repair(repair)
    };
    provisioners.gates.iter().filter(is_fatal).map(finding).collect()
}

fn without_gate(argument: &Field) -> Option<Repair> {
    let value = argument.value();
    let gates = value.as_str()?.strip_prefix("--feature-gates=").filter(|it| !it.contains([' ', '"', '\'']))?;
    let others: Vec<&str> = gates.split(',').filter(|gate| !gate.starts_with("RemoveSelfLink=")).collect();
    let repair = Repair::new(Safety::Safe, "remove the gate `RemoveSelfLink` from the API server");
    Some(if others.is_empty() {
        repair.remove(argument.clone())
    } else {
        repair.set(argument.clone(), format!("--feature-gates={}", others.join(",")).as_str())
    })
}
