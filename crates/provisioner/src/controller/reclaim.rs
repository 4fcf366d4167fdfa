//! Deals with a released volume's folder, then deletes the volume. The volume goes last: while it exists, whoever
//! leads next finishes the work.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use http::Method;
use serde_json::json;

use super::Term;
use super::tasks::{Job, Outcome};
use crate::api::{Subject, volume_path};
use crate::decide::{Disposal, Folder, Release, Volume};
use crate::export::{Disposed, PathLock, hidden_name};

/// For how long a census may be acted on.
const CENSUS_LIFE: Duration = Duration::from_secs(10);

impl Job for Volume {
    const OPERATION: &str = "delete";
    const FAILURE: &str = "VolumeFailedDelete";

    fn subject(&self) -> Arc<Subject> {
        Subject::volume(&self.name, &self.uid)
    }

    async fn attempt(&self, term: &Term, _is_repeat: bool) -> Result<Outcome> {
        let folder = match term.controller.settings.share.folder_at(&self.server, &self.path) {
            Ok(folder) => folder,
            Err(why) => {
                let advice = "Nothing is touched; delete the volume by hand once its data is dealt with";
                return Ok(Outcome::Refused(format!("{why}. {advice}")));
            }
        };
        // In this order: no volume of ours can appear at the path between the census and the rename.
        let lock = term.controller.locks.lock(folder.as_str()).await;
        let turn = term.controller.volume_turns.acquire().await;
        let Some((release, disposed)) = Box::pin(dispose(term, self, &folder, lock)).await? else {
            return Ok(Outcome::Skipped);
        };
        drop(turn);
        Box::pin(finish(term, self, &folder, release, disposed)).await?;
        Ok(Outcome::Done)
    }
}

/// `None` if the volume is no longer as the watch showed it.
async fn dispose(term: &Term, volume: &Volume, folder: &Folder, lock: PathLock) -> Result<Option<(Release, Disposed)>> {
    let controller = &term.controller;
    let (census, taken) = controller.census().await?;
    if census.volume(&volume.uid) != Some(volume) {
        return Ok(None);
    }
    controller.expect_export(&controller.lanes.rename).await?;
    let release =
        census.release(volume, folder).map_err(|why| anyhow!("the volume and its folder {folder} stay: {why}"))?;

    let (disk, locks, permit) =
        (controller.disk.clone(), controller.locks.clone(), term.permit.stale_at(taken + CENSUS_LIFE));
    let (volume, folder, disposal) = (volume.clone(), folder.clone(), release.disposal);
    let rename = lock.during(move || disk.dispose(&volume, &folder, disposal, &locks, &permit));
    Ok(Some((release, controller.lanes.rename.run(rename).await?)))
}

async fn finish(term: &Term, volume: &Volume, folder: &Folder, release: Release, disposed: Disposed) -> Result<()> {
    let controller = &term.controller;
    let may_remove = matches!(release.disposal, Disposal::Remove | Disposal::FinishRemoval);
    let (fate, kept_in) = match disposed {
        Disposed::Hidden if may_remove => {
            remove(term, volume, folder).await?;
            ("removed", None)
        }
        Disposed::Hidden => bail!(
            "its removal had begun, but its class no longer asks for one. Move what is left out of {:?}",
            folder.sibling(&hidden_name(volume))
        ),
        Disposed::Missing => ("missing", None),
        Disposed::Left => ("kept", Some(folder.as_str().to_owned())),
        Disposed::Archived(archive) => ("archived", Some(archive)),
    };
    tracing::info!(volume = volume.name, folder = folder.as_str(), fate, kept_in, "reclaimed");
    controller.metrics.count_folder(fate);
    if let Some((why, place)) = release.caution.zip(kept_in) {
        controller.events.warn(&volume.subject(), "FolderKept", format!("the data is kept in {place:?}: {why}"));
    }

    let unchanged = json!({"preconditions": {"uid": volume.uid, "resourceVersion": volume.resource_version}});
    match controller.api.write(Method::DELETE, &volume_path(&volume.name), &unchanged, &term.permit).await {
        Err(error) if error.code() != Some(404) => Err(error).context("cannot delete the volume"),
        _ => Ok(()),
    }
}

/// The folder's own path is free again by now, so a new claim for it does not wait for this.
async fn remove(term: &Term, volume: &Volume, folder: &Folder) -> Result<()> {
    let controller = &term.controller;
    let lock = controller.locks.lock(&hidden_name(volume)).await;
    let (disk, permit, volume, folder) = (controller.disk.clone(), term.permit.clone(), volume.clone(), folder.clone());
    controller.lanes.remove.run(lock.during(move || disk.remove_hidden(&volume, &folder, &permit))).await
}
