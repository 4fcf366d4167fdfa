//! One term as leader: watches the cluster, and keeps a task for each claim and volume that needs work.

mod census;
mod expand;
mod provision;
mod reclaim;
mod tasks;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use futures::StreamExt;
use kube::ResourceExt;
use kube::runtime::watcher::Event;
use tokio::sync::{Semaphore, watch};

use self::census::LastCensus;
use self::tasks::Tasks;
use crate::api::{Api, ClaimObject, ClassObject, Events, VolumeObject};
use crate::decide::{Class, Volume};
use crate::export::{Disk, Lane, PathLocks};
use crate::metrics::Metrics;
use crate::permit::Permit;
use crate::settings::Settings;

/// After this, a call on the export is reported as hanging.
const FILE_PATIENCE: Duration = Duration::from_secs(30);
const REMOVAL_PATIENCE: Duration = Duration::from_secs(600);
const CLAIMS_AT_ONCE: usize = 8;
/// Many, because those under way share one list of the cluster's volumes.
const VOLUMES_AT_ONCE: usize = 128;

/// What lasts from term to term. A call that hangs keeps its thread and its path locked beyond the term that made it.
pub(crate) struct Controller {
    pub(crate) settings: Settings,
    pub(crate) disk: Disk,
    pub(crate) metrics: Metrics,
    pub(crate) events: Events,
    api: Api,
    locks: PathLocks,
    lanes: Lanes,
    last_census: LastCensus,
    claim_turns: Semaphore,
    volume_turns: Semaphore,
}

struct Lanes {
    create: Lane,
    resolve: Lane,
    rename: Lane,
    remove: Lane,
}

impl Lanes {
    fn new(patience: Duration) -> Self {
        Self {
            create: Lane::new(2 * CLAIMS_AT_ONCE, patience),
            resolve: Lane::new(2, patience),
            rename: Lane::new(8, patience),
            remove: Lane::new(8, REMOVAL_PATIENCE),
        }
    }
}

/// This provisioner's classes, by name.
type Classes = BTreeMap<String, Arc<Class>>;

struct Term {
    controller: Arc<Controller>,
    permit: Permit,
    classes: watch::Sender<Classes>,
}

impl Controller {
    pub(crate) fn new(settings: Settings, api: Api) -> Self {
        let metrics = Metrics::new();
        Self {
            disk: Disk::new(settings.export_dir.clone()),
            events: Events::new(metrics.events_lost.clone()),
            settings,
            metrics,
            api,
            locks: PathLocks::default(),
            lanes: Lanes::new(FILE_PATIENCE),
            last_census: LastCensus::default(),
            claim_turns: Semaphore::new(CLAIMS_AT_ONCE),
            volume_turns: Semaphore::new(VOLUMES_AT_ONCE),
        }
    }

    /// Works until dropped. Every term starts from a new list, since another leader may have been at work in between.
    pub(crate) async fn lead(self: &Arc<Self>, permit: Permit) {
        let term = Arc::new(Term { controller: self.clone(), permit, classes: watch::Sender::default() });
        tokio::join!(self.follow_classes(&term), self.follow_volumes(&term), self.follow_claims(&term));
    }

    async fn follow_claims(&self, term: &Arc<Term>) {
        let (mut pending, mut growing) = (Tasks::new(term), Tasks::new(term));
        let mut changes = pin!(self.api.watch::<ClaimObject>());
        while let Some(change) = changes.next().await {
            if self.settings.expands {
                growing.follow(change.clone(), |claim| claim.growth());
            }
            pending.follow(change, |claim| claim.into_pending(&self.settings.name));
        }
    }

    async fn follow_volumes(&self, term: &Arc<Term>) {
        let mut released = Tasks::new(term);
        let mut changes = pin!(self.api.watch::<VolumeObject>());
        while let Some(change) = changes.next().await {
            released.follow(change, |volume| volume.into_volume(&self.settings.name).filter(Volume::is_due));
        }
    }

    async fn follow_classes(&self, term: &Term) {
        let ours =
            |class: ClassObject| class.into_class(&self.settings.name).map(|(name, class)| (name, Arc::new(class)));
        let (mut classes, mut is_listing) = (Classes::new(), true);
        let mut changes = pin!(self.api.watch::<ClassObject>());
        while let Some(change) = changes.next().await {
            match change {
                Event::Init => (classes, is_listing) = (Classes::new(), true),
                Event::InitDone => is_listing = false,
                Event::InitApply(class) | Event::Apply(class) => {
                    classes.remove(&class.name_any());
                    classes.extend(ours(class));
                }
                Event::Delete(class) => drop(classes.remove(&class.name_any())),
            }
            if !is_listing && *term.classes.borrow() != classes {
                term.classes.send_replace(classes.clone());
            }
        }
    }

    /// Fails if what should be the export looks like an empty mount point. A folder made there would be lost, and
    /// every volume would seem to have no folder left.
    async fn expect_export(&self, lane: &Lane) -> Result<()> {
        if !self.is_blank(lane).await? {
            return Ok(());
        }
        let (census, _) = self.census().await?;
        match census.resident(&self.settings.share) {
            // The first volume may have been made since the first look.
            Some(volume) if self.is_blank(lane).await? => bail!(
                "the export is empty although the volume {} should be in it, so it may not be mounted, here or on the \
                 server. If it was emptied on purpose, create any file in it",
                volume.name
            ),
            _ => Ok(()),
        }
    }

    async fn is_blank(&self, lane: &Lane) -> Result<bool> {
        let (disk, must_be_mounted) = (self.disk.clone(), !self.settings.allows_unmounted);
        lane.run(move || {
            let is_blank = disk.is_blank()?;
            if is_blank && must_be_mounted {
                disk.mount()?;
            }
            Ok(is_blank)
        })
        .await
    }
}
