//! Claims that are restored from a snapshot, or cloned from another claim.

use bindery_model::{Claim, DataSource, Field, HasMeta, Kind, Meta, ObjectRef, Quantity};

use crate::causes::provisioner::as_warning;
use crate::causes::wording::is_slip_for;
use crate::provisioning::drivers::Program;
use crate::provisioning::{Order, Provisioners};
use crate::simulate::templated_name;
use crate::{Cause, ClaimTrace, Cluster, Finding, Gap, Repair, Safety, Trace, Verdict};

pub static DATA_SOURCE_NOT_FOUND: Cause = Cause {
    code: "data-source-not-found",
    summary: "The snapshot or claim to copy from is not in the claim's namespace.",
    severity: "error",
    about: "A `dataSource` is looked for in the namespace of the new claim, and nowhere else. The provisioner tries \
            again until it appears.",
    fix: "Restore in the namespace of the snapshot, or import the snapshot into this one. To import it, make a \
          VolumeSnapshotContent with the same `snapshotHandle` and `deletionPolicy: Retain`, and a VolumeSnapshot \
          that names it.",
    avoid: None,
};

pub static DATA_SOURCE_TOO_LARGE: Cause = Cause {
    code: "data-source-too-large",
    summary: "The claim asks for less than the size of what it copies.",
    severity: "error",
    about: "A restored volume must be at least the snapshot's `restoreSize`, and a clone at least the request of the \
            claim that it copies, however little data they hold. 10G is less than 10Gi.",
    fix: "Request at least the size of the source. A Pending claim has to be made again for that.",
    avoid: None,
};

pub static DATA_SOURCE_UNSUPPORTED: Cause = Cause {
    code: "data-source-unsupported",
    summary: "The provisioner cannot copy from a snapshot or another claim.",
    severity: "error; warning where the provisioner makes an empty volume instead",
    about: "Only CSI drivers restore and clone, and not all of them. `bindery provision` refuses such a claim. \
            nfs-subdir-external-provisioner and local-path-provisioner never look at `dataSource`: the claim binds, \
            and its volume is empty.",
    fix: "Use a class whose driver can copy, or remove `dataSource` and copy the files with a Job that mounts both \
          claims.",
    avoid: Some("Do not delete the source because the new claim is Bound: look at its files first."),
};

pub(super) fn judge(provisioners: &Provisioners, cluster: &Cluster, order: &Order<'_>) -> Verdict {
    let claim = order.claim;
    let Some(source) = &claim.data_source else { return Verdict::Passes };
    let field = claim.field("spec").key(source.key);
    let kind = match (source.api_group.as_str(), source.kind.as_str()) {
        _ if field.is_unknown() => return Verdict::Unknown(Gap::value(field), Vec::new()),
        ("", "PersistentVolumeClaim") => Kind::PersistentVolumeClaim,
        ("snapshot.storage.k8s.io", "VolumeSnapshot") => Kind::VolumeSnapshot,
        (_, other) => {
            return Verdict::Unknown(
                Gap::Other(format!("the controller that fills a volume from a {other}")),
                Vec::new(),
            );
        }
    };
    match provisioners.program(order.provisioner) {
        Some(Program::Bindery) => {
            return Verdict::Fails(vec![unsupported(claim, source, order.provisioner, "refuses")]);
        }
        Some(Program::Csi) | None => {}
        Some(_) => return Verdict::Passes,
    }
    let id = ObjectRef::new(kind, source.namespace.as_ref().unwrap_or(claim.namespace()), &source.name);
    match size_of(cluster, &id) {
        Some(Some((size, stated))) if claim.request.bytes() < size.bytes() && !claim.request_field().is_unknown() => {
            Verdict::Fails(vec![too_large(claim, &id, &size, stated)])
        }
        Some(_) => Verdict::Passes,
        None => {
            let (finding, has_near_miss) = not_found(cluster, claim, &id, field);
            if cluster.seen.within(kind, &id.namespace) {
                Verdict::Fails(vec![finding])
            } else {
                Verdict::Unknown(Gap::Unseen(kind), has_near_miss.then(|| as_warning(finding)).into_iter().collect())
            }
        }
    }
}

/// `None` if the source is not in the input; else its size and where that is stated, if it is known.
fn size_of(cluster: &Cluster, id: &ObjectRef) -> Option<Option<(Quantity, Field)>> {
    let size = if id.kind == Kind::VolumeSnapshot {
        let field = cluster.plain(id.kind, &id.namespace, &id.name).found()?.field("status.restoreSize");
        Quantity::read(&field.value()).map(|size| (size, field))
    } else {
        let stored = cluster.claims.get(id.kind, &id.namespace, &id.name);
        let source = stored.map(|it| &**it).or_else(|| template_of(cluster, id))?;
        Some((source.request.clone(), source.request_field()))
    };
    Some(size.filter(|(_, field)| !field.is_unknown()))
}

/// The template from which a StatefulSet makes the claim of this name.
fn template_of<'a>(cluster: &'a Cluster, id: &ObjectRef) -> Option<&'a Claim> {
    let ordinal: i64 = id.name.rsplit_once('-')?.1.parse().ok()?;
    let sets = cluster.workloads.within(Kind::StatefulSet, &id.namespace).iter();
    sets.filter(|set| set.ordinals(cluster.version).contains(&ordinal))
        .find_map(|set| set.claim_templates.iter().find(|it| templated_name(it, &set.replica(ordinal)) == id.name))
}

fn too_large(claim: &Claim, source: &ObjectRef, size: &Quantity, stated: Field) -> Finding {
    let field = claim.request_field();
    let repair = Repair::new(
        Safety::Unsafe("asks for more storage than was written"),
        format!("request {size} in {}", field.holder),
    );
    Finding::error(
        &DATA_SOURCE_TOO_LARGE,
        format!("{} asks for {}, but copies {source} of {size}", claim.id(), claim.request),
    )
    .at(field.clone(), format!("less than {size}"))
    .related(stated, "the size of the source")
    .help(format!("request at least {size}"))
    .repair(repair.set(field, size.as_str()))
}

fn not_found(cluster: &Cluster, claim: &Claim, id: &ObjectRef, field: Field) -> (Finding, bool) {
    let claims = cluster.claims.iter().map(|it| &it.meta);
    let others = || {
        claims
            .clone()
            .chain(cluster.plain.iter().map(|it| &it.meta))
            .filter(|it| it.id.kind == id.kind && it.id != *claim.id())
    };
    let is_misspelt = |it: &&Meta| it.id.namespace == id.namespace && is_slip_for(&id.name, &it.id.name);
    let finding = Finding::error(&DATA_SOURCE_NOT_FOUND, format!("{} copies {id}, which does not exist", claim.id()))
        .at(field.clone().key("name"), format!("looked for in namespace {} only", id.namespace));
    if let Some(elsewhere) = others().find(|it| it.id.name == id.name) {
        let namespace = &elsewhere.id.namespace;
        let help = format!("make the claim in namespace {namespace}, or import a snapshot into {}", id.namespace);
        let is_sure = !elsewhere.namespace_is_guess && !claim.meta.namespace_is_guess;
        (finding.related(elsewhere.field("metadata.namespace"), format!("it is in {namespace}")).help(help), is_sure)
    } else if let Some(near) = others().find(is_misspelt) {
        let name = &near.id.name;
        let repair = Repair::new(Safety::Unsafe("gives a claim existing data"), format!("copy from {}", near.id));
        let keys = ["dataSource", "dataSourceRef"].map(|key| claim.field("spec").key(key).key("name"));
        let repair =
            keys.into_iter().filter(|it| !it.value().is_null()).fold(repair, |repair, it| repair.set(it, name));
        (finding.help(format!("write `name: {name}` if that is the one that was meant")).repair(repair), true)
    } else {
        (finding.help(format!("create {id}, or correct the name")), false)
    }
}

fn unsupported(claim: &Claim, source: &DataSource, provisioner: &str, does: &str) -> Finding {
    Finding::error(&DATA_SOURCE_UNSUPPORTED, format!("`{provisioner}` {does} the data source of {}", claim.id()))
        .at(claim.field("spec").key(source.key), "this provisioner cannot copy")
        .help("use a class whose driver can copy, or remove the data source and copy the files with a Job")
}

pub(super) fn ignored(trace: &Trace, traced: &ClaimTrace) -> Option<Finding> {
    let (source, name) = (traced.claim.data_source.as_ref()?, traced.provisioner()?);
    let ignores = !matches!(trace.provisioners.program(name)?, Program::Csi | Program::Bindery);
    ignores.then(|| as_warning(unsupported(&traced.claim, source, name, "makes an empty volume and ignores")))
}
