//! Whether what is recorded of a pod still counts.

use std::sync::Arc;

use bindery_model::{HasMeta, Kind, Log, Pod, Workload};

use crate::Cluster;

/// Its volumes are mounted: the kubelet pulls images and starts containers only after that.
pub(crate) fn has_started(pod: &Pod) -> bool {
    pod.status.phase == "Running" || pod.is_finished() || pod.status.past_mounts
}

pub(crate) fn workload_of<'a>(cluster: &'a Cluster, pod: &Pod) -> Option<&'a Arc<Workload>> {
    let mut workloads = Kind::WORKLOADS.iter().flat_map(|kind| cluster.workloads.within(*kind, pod.namespace()));
    workloads.find(|workload| workload.selects(pod))
}

/// The reader says so, or the file or its folder is named after the pod.
pub(crate) fn log_is_of(log: &Log, pod: &Pod) -> bool {
    if let Some(writer) = &log.pod {
        return writer == pod.id();
    }
    let names_pod = |part: &str| {
        let stem = part.strip_suffix(".log").or_else(|| part.strip_suffix(".txt")).unwrap_or(part);
        stem.split_once(pod.name().as_str()).is_some_and(|(before, after)| {
            let is_extra = |it: &str| {
                matches!(it, "" | "log" | "logs" | "pod" | "previous")
                    || it == pod.namespace()
                    || pod.spec.containers.iter().any(|container| container.name == it)
            };
            [before, after].iter().all(|extra| is_extra(extra.trim_matches(['-', '_', '.'])))
        })
    };
    log.source.name.rsplit(['/', '\\']).take(2).any(names_pod)
}
