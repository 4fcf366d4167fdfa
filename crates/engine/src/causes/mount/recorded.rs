//! Mounts that an event or a log records as failed.

use bindery_model::{Field, HasMeta, Pod, VolumeSource};

use super::usage::{Storage, Use};
use super::*;
use crate::evidence::{Record, Step};
use crate::provisioning::drivers::EFS;
use crate::{Cause, Severity};

pub static VOLUME_PATH_MISSING: Cause = Cause {
    code: "volume-path-missing",
    summary: "The volume's folder does not exist.",
    severity: "error",
    about: "Kubernetes binds a volume without looking at its path, and does not create it. An NFS mount then fails with \
            `reason given by server: No such file or directory`, and a local volume with `path … does not exist`. \
            With NFSv4 the path counts from the export that has `fsid=0`, if there is one.",
    fix: "Make the folder, or correct the path. A volume's path cannot be edited: set `Retain` and make the volume \
          again. A kubelet that runs in a container, as with kind, k3d and RKE, must see a local path too.",
    avoid: Some("Do not make folders inside the kubelet's own directory: they are removed with the pod."),
};

pub static MOUNT_FAILED: Cause = Cause {
    code: "mount-failed",
    summary: "A volume fails to attach or mount, for a reason that bindery has no page for.",
    severity: "error",
    about: "The pod has not started, and its `FailedMount` or `FailedAttachVolume` event gives a reason that is none of \
            the known ones. The finding quotes it.",
    fix: "Mend what the message names; the logs of the kubelet and of the driver's pod on that node have more. The \
          kubelet tries again by itself.",
    avoid: None,
};

/// Adds what is recorded of a pod to the findings: to the one that foresaw it, else as a new one.
pub(super) fn add(trace: &Trace, pod: &Pod, uses: &[Use<'_>], findings: &mut Vec<Finding>) {
    let evidence = &trace.provisioners.evidence;
    let used =
        |record: &Record| uses.iter().find(|it| record.subject.volume.as_ref().is_some_and(|name| it.is_called(name)));
    let by_volume = evidence.unnamed().iter().filter(|record| used(record).is_some());
    let mut records: Vec<&Record> =
        evidence.about(&pod.meta).chain(by_volume).filter(|it| it.step == Step::Mount).collect();
    let is_other = |record: &Record| {
        let names = |name: &_| pod.spec.volumes.iter().any(|it| it.name == name);
        used(record).is_none() && record.subject.volume.as_ref().is_some_and(names)
    };
    // A ConfigMap or Secret that is missing is no matter of storage, and neither is the timeout that follows.
    let waits_for_other = records.iter().any(|record| is_other(record));
    let is_storage = |it: &Use<'_>| !it.storage.is_some_and(|it| matches!(it.source, VolumeSource::HostPath { .. }));
    let has_storage =
        uses.iter().any(|it| it.claim.is_some() || is_storage(it)) || pod.meta.is_unknown("spec.containers");
    records.retain(|record| has_storage && !is_other(record) && !(waits_for_other && record.subject.volume.is_none()));
    records.sort_by_key(|record| (record.sign.is_vague, record.subject.volume.is_none()));

    let mut told = Vec::new();
    for record in records {
        let storage = used(record).or(uses.first().filter(|_| uses.len() == 1)).and_then(|it| it.storage);
        let is_of_pod = |finding: &Finding| finding.affects.contains(pod.id());
        let is_explained = findings.iter().any(|it| it.severity == Severity::Error && is_of_pod(it))
            || uses.iter().filter_map(|it| it.claim).any(|claim| claim.outcome.is_failure());
        let key = (record.sign.code, &record.subject.volume);
        if record.sign.is_vague && is_explained
            || told.contains(&key)
            || storage.is_some_and(|it| is_mended(&it, record))
        {
            continue;
        }
        told.push(key);
        let foresees = |it: &Finding| is_of_pod(it) || is_at(it, storage);
        match findings.iter_mut().find(|finding| record.is(finding.cause) && foresees(finding)) {
            Some(known) => *known = record.support(known.clone()).affects(pod.id()),
            None => findings.extend(finding(pod, storage, record)),
        }
    }
}

fn is_at(finding: &Finding, storage: Option<Storage<'_>>) -> bool {
    storage.and_then(|it| it.volume).is_some_and(|volume| finding.object() == Some(volume.id()))
}

/// A manifest has changed the mount options since.
fn is_mended(storage: &Storage<'_>, record: &Record) -> bool {
    let is_updated = storage.volume.filter(|volume| volume.meta.applied && volume.meta.dumped);
    is_updated.is_some_and(|it| record.is(&MOUNT_OPTION_INVALID) && !options::has_tls(&it.mount_options))
        && record.message.contains("tls")
}

fn finding(pod: &Pod, storage: Option<Storage<'_>>, record: &Record) -> Option<Finding> {
    let volume = record.subject.volume.as_ref().map_or("its volumes".into(), |name| format!("volume {name}"));
    let mut finding = record.finding(&format!("{} cannot mount {volume}", pod.id()), Some(pod.id()))?.affects(pod.id());
    if let Some((field, text)) = storage.and_then(|storage| culprit(&storage, record)) {
        finding.related.push(finding.primary.clone());
        finding = finding.at(field, text);
    }
    if let Some(node) = &pod.spec.node_name {
        finding = finding.note(format!("the pod is on node {node}"));
    }
    let is_efs = storage.is_some_and(|it| matches!(it.source, VolumeSource::Csi { driver, .. } if driver == EFS));
    Some(if is_efs || record.message.contains("-t efs") { for_efs(finding) } else { finding })
}

fn culprit(storage: &Storage<'_>, record: &Record) -> Option<(Field, &'static str)> {
    let is_about_server = record.is(&NFS_SERVER_UNRESOLVED) || record.is(&NFS_SERVER_UNREACHABLE);
    let (path, text) = match storage.source {
        _ if record.is(&MOUNT_OPTION_INVALID) && storage.volume.is_some() => {
            ("mountOptions", "one of these is refused")
        }
        VolumeSource::Nfs { .. } if is_about_server => ("nfs.server", "the node mounts from here"),
        VolumeSource::Nfs { .. } if record.is(&NFS_ACCESS_DENIED) => ("nfs.path", "not exported to the node"),
        VolumeSource::Nfs { .. } if record.is(&VOLUME_PATH_MISSING) => ("nfs.path", "not on the server"),
        VolumeSource::Local { .. } if record.is(&VOLUME_PATH_MISSING) => ("local.path", "not on the node"),
        VolumeSource::HostPath { .. } if record.is(&VOLUME_PATH_MISSING) => ("hostPath.path", "not on the node"),
        _ => return None,
    };
    Some((storage.field(path), text))
}

fn for_efs(finding: Finding) -> Finding {
    match finding.cause {
        cause if *cause == NFS_ACCESS_DENIED => finding
            .note("127.0.0.1 is the node's end of the TLS tunnel, and the line about the watchdog is noise")
            .help("correct the file system's policy, the access point, or the IAM identity of the mount"),
        cause if *cause == NFS_SERVER_UNREACHABLE => {
            finding.help("make a mount target in each zone, with a security group that admits port 2049 from the nodes")
        }
        cause if *cause == NFS_SERVER_UNRESOLVED => finding
            .help("check the file system's id, and that the node's zone has a mount target and its VPC has DNS names"),
        _ => finding,
    }
}
