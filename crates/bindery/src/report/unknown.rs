//! What is left unknown, and the one command that would settle it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use bindery_engine::Gap;
use bindery_model::{HasMeta, Kind, Meta, ObjectRef};

use super::{Report, Unit};
use crate::terminal::{clean, program, quote};
use crate::words::{list, wrap};

const MAX_GAPS: usize = 4;

pub(crate) struct Unknowns<'a> {
    report: &'a Report<'a>,
    gaps: BTreeMap<&'a Gap, Dependants<'a>>,
}

/// The claims and pods whose outcome one gap leaves open.
struct Dependants<'a> {
    /// The first of them, and its unit.
    first: (&'a Unit<'a>, &'a Meta),
    all: BTreeSet<&'a ObjectRef>,
}

pub(super) struct Remedy {
    /// Leads up to the command.
    pub(super) advice: String,
    pub(super) command: String,
}

impl<'a> Unknowns<'a> {
    pub(crate) fn new(
        report: &'a Report<'a>,
        objects: impl IntoIterator<Item = (&'a Unit<'a>, &'a Meta, &'a [Gap])>,
    ) -> Self {
        let mut gaps = BTreeMap::new();
        for (unit, meta, object_gaps) in objects {
            for gap in object_gaps {
                gaps.entry(gap)
                    .or_insert(Dependants { first: (unit, meta), all: BTreeSet::new() })
                    .all
                    .insert(&meta.id);
            }
        }
        Self { report, gaps }
    }

    pub(super) fn of_report(report: &'a Report<'a>) -> Self {
        let objects = report.units.iter().flat_map(|unit| {
            let claims = unit.claims().map(move |it| (unit, it.claim.meta(), it.gaps.as_slice()));
            claims.chain(unit.pods().map(move |it| (unit, it.pod.meta(), it.gaps.as_slice())))
        });
        Self::new(report, objects)
    }

    /// Empty if all is known.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        for sentence in self.sentences() {
            text += &(wrap(&clean(&sentence), 110) + "\n");
        }
        if let Some(Remedy { advice, command }) = self.remedy() {
            text += &format!("{}\n    {command}\n", wrap(&clean(&advice), 110));
        }
        if text.is_empty() { text } else { format!("\n{text}") }
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        let sentence = |(gap, Dependants { all, .. }): (&&Gap, &Dependants<'_>)| {
            format!("Unknown: {} {} on {gap}.", list(all, 2), if all.len() == 1 { "depends" } else { "depend" })
        };
        let mut sentences: Vec<_> = self.gaps.iter().take(MAX_GAPS).map(sentence).collect();
        if self.gaps.len() > MAX_GAPS {
            sentences.push(format!("`-o json` has {} more such reasons.", self.gaps.len() - MAX_GAPS));
        }
        sentences
    }

    pub(super) fn remedy(&self) -> Option<Remedy> {
        let Some((gap, Dependants { first: (unit, meta), .. })) = self.gaps.first_key_value() else {
            return self.is_text_alone().then(|| self.collect());
        };
        let args = self.report.args;
        let remedy = |advice: &str, command: String| Remedy { advice: advice.into(), command };
        Some(match gap {
            Gap::Unseen(_) if args.reads_cluster() => {
                remedy("To settle it, have someone who may list these in every namespace run:", args.command("check"))
            }
            Gap::Value(..) if meta.applied => match kustomize_root(unit) {
                Some(root) => remedy("To settle it, check what kustomize makes of the files:", on_root(root)),
                None => remedy("To settle it, fill in the real values, for example:", self.substitute(meta)),
            },
            Gap::Race => remedy("Only the cluster can settle it. Once all is applied, run:", args.cluster_command()),
            _ if args.reads_cluster() => remedy("Once the cluster has acted, this settles it:", args.cluster_command()),
            _ if !meta.applied => self.collect(),
            _ => self.lay_over_cluster(unit, meta),
        })
    }

    /// A log or a post had something to say, but came without the objects.
    fn is_text_alone(&self) -> bool {
        let report = self.report;
        !report.args.reads_cluster()
            && report.units.iter().all(|unit| unit.trace.claims.is_empty())
            && report.findings().any(|finding| finding.object().is_some_and(|it| it.kind != Kind::ConfigMap))
            && report.input.units.iter().any(|unit| !unit.logs.is_empty())
    }

    fn lay_over_cluster(&self, unit: &Unit<'_>, meta: &Meta) -> Remedy {
        let args = self.report.args;
        let command = match (kustomize_root(unit), unit.name) {
            (Some(root), _) => on_root(root),
            // `--live` makes one unit of all files, so it must be given only those that belong together.
            (None, Some(_)) => format!("{} check -f {}", program(), quote(&folder_of(meta))),
            (None, None) => args.command("check"),
        };
        let hint = if args.whole_cluster { "" } else { " (or, if they are all there is, add `--whole-cluster`)" };
        Remedy {
            advice: format!("To settle it, check the files against your cluster, which changes nothing there{hint}:"),
            command: command.replace(" --whole-cluster", "") + " --live",
        }
    }

    fn substitute(&self, meta: &Meta) -> String {
        match meta.origin.source().and_then(|source| source.file.as_ref()) {
            Some(file) => format!("envsubst < {} | {} check -f -", quote(&file.to_string_lossy()), program()),
            None => format!("envsubst | {} check -f -", program()),
        }
    }

    /// For a dump or a log, whose reader may be far from the cluster.
    fn collect(&self) -> Remedy {
        let claims = || self.report.units.iter().flat_map(|unit| &unit.trace.claims);
        // kubectl fails on a kind that the server lacks, as most lack snapshots.
        let has_snapshots =
            claims().any(|it| it.claim.data_source.as_ref().is_some_and(|it| it.kind == "VolumeSnapshot"));
        let wanted = Kind::ALL.iter().filter(|kind| match kind {
            Kind::VolumeSnapshot => has_snapshots,
            Kind::CSIStorageCapacity => self.report.version().has(bindery_model::Feature::StorageCapacity),
            kind => **kind != Kind::ConfigMap,
        });
        let kinds: Vec<_> = wanted.map(|kind| short_name(*kind)).collect();
        Remedy {
            advice: format!(
                "To settle it, run `{0} check` where the cluster can be reached. Or collect the rest with this, \
                 and run `{0} check -f cluster.yaml --whole-cluster`:",
                program()
            ),
            command: format!("kubectl get {} -A -o yaml > cluster.yaml", kinds.join(",")),
        }
    }
}

fn kustomize_root<'a>(unit: &Unit<'a>) -> Option<&'a str> {
    let files = ["kustomization.yaml", "kustomization.yml", "Kustomization"];
    unit.name.filter(|name| files.iter().any(|file| Path::new(name).join(file).is_file()))
}

fn on_root(root: &str) -> String {
    format!("{} check -k {}", program(), quote(root))
}

fn folder_of(meta: &Meta) -> String {
    let folder = meta.origin.source().and_then(|source| source.file.as_ref()?.parent());
    folder.map(|it| it.to_string_lossy().into_owned()).filter(|it| !it.is_empty()).unwrap_or_else(|| ".".into())
}

fn short_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Namespace => "ns",
        Kind::StorageClass => "sc",
        Kind::PersistentVolume => "pv",
        Kind::PersistentVolumeClaim => "pvc",
        Kind::ResourceQuota => "quota",
        Kind::LimitRange => "limits",
        Kind::ServiceAccount => "sa",
        Kind::StatefulSet => "sts",
        Kind::Deployment => "deploy",
        Kind::DaemonSet => "ds",
        Kind::ReplicaSet => "rs",
        Kind::ReplicationController => "rc",
        kind => kind.plural(),
    }
}
