//! What events, statuses, logs and pasted texts record. Objects outrank it, and what is past counts for nothing.

mod alone;
mod lines;
mod message;
mod passage;
mod pods;
mod record;
mod settle;
mod signs;

use std::collections::BTreeMap;

use bindery_model::{
    ClaimPhase, Event, HasMeta, Kind, Location, Log, Meta, Object, Snapshot, SourceKind, Text, Version,
};

use message::Name;
pub use passage::{Hit, Passage, Pattern};
pub(crate) use pods::{has_started, log_is_of, workload_of};
pub(crate) use record::Record;
pub(crate) use settle::settle;
pub(crate) use signs::Step;

use crate::Cluster;
use crate::simulate::templated_name;

impl Hit {
    /// Its place, if the passage was the whole of this log.
    pub fn location(&self, log: &Log) -> Location {
        Location { source: log.source.clone(), span: self.span.clone() }
    }
}

/// The failures that are on record and not known to be past.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evidence {
    /// By the name of the claim or pod that they are about; `None` for those that name neither.
    records: BTreeMap<Option<(Kind, Text)>, Vec<Record>>,
}

impl Evidence {
    pub(crate) fn gather(snapshot: &Snapshot, cluster: &Cluster) -> Self {
        let events = cluster.events.iter().filter(|event| !is_about_the_past(cluster, event));
        let mut records: Vec<Record> = events.flat_map(|event| Record::of_event(event)).collect();
        let mut logs: Vec<&Log> = snapshot.logs.iter().collect();
        logs.sort_by_key(|log| &log.source.name);
        logs.retain(|log| !cluster.replaced_pods.iter().any(|pod| log_is_of(log, pod)));
        let sole_claim = if logs.is_empty() { None } else { sole_open_claim(snapshot, cluster.version) };
        for log in logs {
            records.extend(of_log(log, cluster, sole_claim.as_ref()));
        }
        let is_replaced = |name: &Name| cluster.replaced_pods.iter().any(|pod| name.is(&pod.meta));
        records.retain(|record| !record.subject.pod.as_ref().is_some_and(is_replaced));
        let mut evidence = Self::default();
        for record in records {
            let claim = record.subject.claim.as_ref().map(|it| (Kind::PersistentVolumeClaim, it.name.clone()));
            let pod = record.subject.pod.as_ref().map(|it| (Kind::Pod, it.name.clone()));
            let is_of_pod = matches!(record.step, Step::Scheduling | Step::Mount);
            evidence.records.entry(if is_of_pod { pod } else { claim.or(pod) }).or_default().push(record);
        }
        evidence.records.values_mut().for_each(keep_current);
        evidence
    }

    /// What is recorded of a claim or a pod, by its name.
    pub(crate) fn about<'a>(&'a self, object: &'a Meta) -> impl Iterator<Item = &'a Record> {
        let named = self.records.get(&Some((object.id.kind, object.id.name.clone()))).into_iter().flatten();
        named.filter(move |record| {
            let name = if object.id.kind == Kind::Pod { &record.subject.pod } else { &record.subject.claim };
            name.as_ref().is_some_and(|name| name.is(object))
        })
    }

    /// The records that name no claim and no pod.
    pub(crate) fn unnamed(&self) -> &[Record] {
        self.records.get(&None).map_or(&[], Vec::as_slice)
    }
}

/// Its object is gone, was made again, or is about to be replaced.
fn is_about_the_past(cluster: &Cluster, event: &Event) -> bool {
    let Some(about) = &event.about else { return true };
    let present = match about.kind {
        Kind::Pod => cluster.pods.get(about.kind, &about.namespace, &about.name).map(|it| &it.meta),
        Kind::PersistentVolumeClaim => cluster.claims.get(about.kind, &about.namespace, &about.name).map(|it| &it.meta),
        _ => return false,
    };
    match present.filter(|it| it.dumped) {
        Some(present) => event.about_uid.is_some() && present.uid.is_some() && event.about_uid != present.uid,
        None => would_show(cluster, about.kind, &about.namespace),
    }
}

/// Whether an object of this kind and namespace would be in the input if it existed.
fn would_show(cluster: &Cluster, kind: Kind, namespace: &str) -> bool {
    let is_listed = |meta: &Meta| meta.dumped && meta.uid.is_some();
    cluster.seen.within(kind, namespace)
        || cluster.claims.within(kind, namespace).iter().any(|it| is_listed(&it.meta))
        || cluster.pods.within(kind, namespace).iter().any(|it| is_listed(&it.meta))
        || kind == Kind::Pod && cluster.replaced_pods.iter().any(|it| it.namespace() == namespace)
}

/// The one claim that a message which names none can be about, and its class.
fn sole_open_claim(snapshot: &Snapshot, version: Version) -> Option<(Name, Option<Text>)> {
    let (mut open, mut bound) = (BTreeMap::new(), Vec::new());
    for object in &snapshot.objects {
        match object {
            Object::Claim(claim) if claim.phase == Some(ClaimPhase::Bound) => bound.push(claim.id().clone()),
            Object::Claim(claim) => drop(open.insert(claim.id().clone(), claim.class.clone())),
            Object::Workload(set) => open.extend(set.claim_templates.iter().map(|template| {
                let name = templated_name(template, &set.replica(set.ordinals(version).start));
                (template.named(&name).id().clone(), template.class.clone())
            })),
            _ => {}
        }
    }
    bound.iter().for_each(|id| drop(open.remove(id)));
    let (id, class) = open.pop_first().filter(|_| open.is_empty())?;
    Some((Name { name: id.name, namespace: Some(id.namespace), uid: None }, class))
}

fn of_log(log: &Log, cluster: &Cluster, sole_claim: Option<&(Name, Option<Text>)>) -> Vec<Record> {
    let records = Record::of_log(log);
    let is_quoted =
        |meta: &Meta| meta.origin.source().is_some_and(|it| it.kind == SourceKind::Prose && it.name == log.source.name);
    let events: Vec<_> = cluster.events.iter().filter(|event| !records.is_empty() && is_quoted(&event.meta)).collect();
    let attribute = |(span, mut record): (std::ops::Range<usize>, Record)| {
        let overlaps = |meta: &Meta| meta.origin.span().is_some_and(|it| it.start < span.end && span.start < it.end);
        // The text of `kubectl describe` is read twice: as events, and as it stands.
        if let Some(event) = events.iter().find(|event| overlaps(&event.meta)) {
            record.subject.take_from(event);
        }
        let is_of_a_claim =
            matches!(record.step, Step::Binding(_) | Step::HandOver | Step::Provisioning | Step::Admission(_));
        if let Some((name, class)) = sole_claim
            && is_of_a_claim
            && record.subject.claim.is_none()
            && !log.incidental
            && log.pod.is_none()
            && (class.is_none() || record.subject.class.is_none() || record.subject.class == *class)
        {
            record.subject.claim = Some(name.clone());
        }
        record
    };
    let mut records: Vec<Record> = records.into_iter().map(attribute).collect();
    // A provisioner that has made a volume since has its rights, and does not need selfLink.
    let last_volume = records.iter().rposition(|it| it.step == Step::Success && it.subject.claim.is_some());
    let mut position = 0;
    records.retain(|record| {
        position += 1;
        record.step != Step::Provisioner || last_volume.is_none_or(|last| position > last)
    });
    records
}

/// Of the records under one name, drops repeats and those that a later one has overtaken.
fn keep_current(records: &mut Vec<Record>) {
    let mut latest = BTreeMap::new();
    for record in records.drain(..) {
        let source = record.log.as_ref().map(|log| log.source.name.clone());
        let key =
            (record.sign.is_vague, source, record.subject.clone(), record.step, record.proves(), record.success());
        if latest.get(&key).is_none_or(|kept: &Record| kept.moment <= record.moment) {
            latest.insert(key, record);
        }
    }
    let all: Vec<Record> = latest.into_values().collect();
    let is_current = |record: &&Record| record.step != Step::Success && !all.iter().any(|it| it.overtakes(record));
    records.extend(all.iter().filter(is_current).cloned());
}

impl Record {
    /// The step that has worked, if this is a success.
    fn success(&self) -> Option<Step> {
        (self.step == Step::Success).then(|| match &self.message {
            _ if self.subject.claim.is_some() => Step::Provisioning,
            message if message.contains("assigned") || message.contains("AttachVolume") => Step::Scheduling,
            _ => Step::Mount,
        })
    }

    fn overtakes(&self, earlier: &Self) -> bool {
        let (this, that) = (&self.subject, &earlier.subject);
        let is_named = this.claim.is_some() || this.pod.is_some();
        if !is_named || this.claim != that.claim || this.pod != that.pod {
            return false;
        }
        match self.success() {
            Some(step) => {
                let was_attached =
                    this.volume.is_some() && this.volume == that.volume && earlier.message.contains("Attach");
                (earlier.step <= step || was_attached) && earlier.precedes(self)
            }
            None if self.sign.is_vague || self.step == Step::HandOver => false,
            None if earlier.sign.is_vague => {
                self.step == earlier.step && (that.volume.is_none() || this.volume == that.volume)
            }
            None => self.step == earlier.step && this.volume == that.volume && earlier.precedes(self),
        }
    }
}
