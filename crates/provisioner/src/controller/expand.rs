//! Expansion. A folder has no size of its own, so only the numbers on the volume and the claim change.

use std::sync::Arc;

use anyhow::{Context, Result};
use http::Method;
use serde_json::json;

use super::Term;
use super::tasks::{Job, Outcome};
use crate::api::{Growth, Subject, VolumeObject, claim_path, volume_path};

impl Job for Growth {
    const OPERATION: &str = "expand";
    const FAILURE: &str = "VolumeResizeFailed";

    fn subject(&self) -> Arc<Subject> {
        Subject::claim(&self.claim.namespace, &self.claim.name, &self.claim.uid)
    }

    async fn attempt(&self, term: &Term, _is_repeat: bool) -> Result<Outcome> {
        let Term { controller, permit, .. } = term;
        let path = volume_path(&self.volume);
        let found = controller.api.get::<VolumeObject>(&path).await.context("cannot read the volume")?;
        let must_grow = found.as_ref().is_some_and(|volume| volume.is_smaller_than(&self.size));
        let volume = found.and_then(|volume| volume.into_volume(&controller.settings.name));
        let Some(volume) = volume.filter(|volume| volume.is_ours && volume.claim.as_ref() == Some(&self.claim)) else {
            return Ok(Outcome::Skipped);
        };

        let capacity = json!({"capacity": {"storage": self.size}});
        if must_grow {
            let patch = json!({"metadata": {"resourceVersion": volume.resource_version}, "spec": capacity});
            controller.api.write(Method::PATCH, &path, &patch, permit).await.context("cannot resize the volume")?;
        }
        // The uid keeps the patch off a later claim of the same name.
        let patch = json!({"metadata": {"uid": self.claim.uid}, "status": capacity});
        let status = format!("{}/status", claim_path(&self.claim.namespace, &self.claim.name));
        controller.api.write(Method::PATCH, &status, &patch, permit).await.context("cannot record the claim's size")?;

        let subject = self.subject();
        tracing::info!(object = %subject, volume = self.volume, size = self.size, "expanded");
        let message = format!("Resized volume {} to {}; the size is recorded, not enforced", self.volume, self.size);
        controller.events.normal(&subject, "VolumeResizeSuccessful", message);
        Ok(Outcome::Done)
    }
}
