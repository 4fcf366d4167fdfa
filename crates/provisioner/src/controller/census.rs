//! Takes the census that precedes every move of a folder. A watch can lag without a sign, so it is never trusted for that.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::sync::Mutex;

use super::Controller;
use crate::api::{ClaimObject, ClassObject, VolumeObject};
use crate::decide::Census;

const LONGEST_REST: Duration = Duration::from_secs(5);
/// How many volumes' paths are followed in one go, under one time limit.
const BATCH: usize = 256;

#[derive(Default)]
pub(super) struct LastCensus(Mutex<Option<Taken>>);

struct Taken {
    census: Arc<Census>,
    began: Instant,
    ended: Instant,
}

impl Controller {
    /// A census begun after this call, and when it ended. All who wait at the same time share one.
    pub(super) async fn census(&self) -> Result<(Arc<Census>, Instant)> {
        let asked = Instant::now();
        let mut last = self.last_census.0.lock().await;
        if let Some(taken) = last.as_ref().filter(|taken| taken.began > asked) {
            return Ok((taken.census.clone(), taken.ended));
        }
        // Resting gathers more callers, and keeps a run of deletions from occupying the API server with lists.
        if let Some(Taken { began, ended, .. }) = last.take() {
            tokio::time::sleep_until((ended + (2 * (ended - began)).min(LONGEST_REST)).into()).await;
        }
        let began = Instant::now();
        let census = Arc::new(self.take_census().await?);
        let taken = last.insert(Taken { census, began, ended: Instant::now() });
        Ok((taken.census.clone(), taken.ended))
    }

    async fn take_census(&self) -> Result<Census> {
        let (name, share) = (&self.settings.name, &self.settings.share);
        let classes =
            self.api.list(|class: ClassObject| class.into_class(name)).await.context("cannot list classes")?;
        let on_export =
            |volume: VolumeObject| volume.into_volume(name).filter(|it| share.possible_place(&it.path).is_some());
        let mut volumes = self.api.list(on_export).await.context("cannot list volumes")?.into_iter();
        let wishes = self.api.list(ClaimObject::into_wish).await.context("cannot list claims")?;
        let mut census = Census::new(classes.into_iter().collect(), wishes.into_iter().collect());
        while volumes.len() > 0 {
            let batch: Vec<_> = volumes.by_ref().take(BATCH).collect();
            let (disk, share) = (self.disk.clone(), share.clone());
            let place_batch = move || {
                for volume in batch {
                    let places = disk.places(&share, &volume.path)?;
                    census.add(volume, &places);
                }
                Ok(census)
            };
            census = self.lanes.resolve.run(place_batch).await?;
        }
        Ok(census)
    }
}
