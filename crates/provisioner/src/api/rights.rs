//! Asks at start-up for every right that will be needed, so that a missing one is named at once.

use std::time::Duration;

use anyhow::{Result, bail};
use http::Method;
use serde_json::{Value, json};

use super::{Api, ApiError, parse};
use crate::settings::Settings;

const REVIEWS: &str = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews";
const RETRY: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Default)]
struct Right<'a> {
    verb: &'a str,
    group: &'a str,
    resource: &'a str,
    subresource: &'a str,
    namespace: &'a str,
    name: &'a str,
    purpose: &'a str,
}

impl<'a> Right<'a> {
    fn on(resource: &'a str) -> Self {
        Self { resource, ..Self::default() }
    }

    fn verbs(self, verbs: &'a [&'a str]) -> impl Iterator<Item = Self> {
        verbs.iter().map(move |verb| Self { verb, ..self })
    }

    fn describe(&self) -> String {
        let before = |mark: &str, text: &str| if text.is_empty() { String::new() } else { format!("{mark}{text}") };
        let resource = [self.resource, &before(".", self.group), &before("/", self.subresource)].concat();
        format!(
            "{} {resource}{}{}",
            self.verb,
            before(" in the namespace ", self.namespace),
            before(", for ", self.purpose)
        )
    }
}

fn needed<'a>(settings: &'a Settings, namespace: &'a str, lock: &'a str) -> Vec<Right<'a>> {
    let (volumes, claims) = (Right::on("persistentvolumes"), Right::on("persistentvolumeclaims"));
    let mut rights: Vec<_> = volumes.verbs(&["get", "list", "watch", "create", "delete"]).collect();
    rights.extend(claims.verbs(&["get", "list", "watch"]));
    rights.extend(Right { group: "storage.k8s.io", ..Right::on("storageclasses") }.verbs(&["list", "watch"]));
    if settings.elects_leader {
        let endpoints = Right { namespace, purpose: "leader election", ..Right::on("endpoints") };
        rights.extend(Right { name: lock, ..endpoints }.verbs(&["get", "update"]));
        rights.extend(endpoints.verbs(&["create"]));
    }
    if settings.expands {
        let patch = Right { verb: "patch", purpose: "expansion", ..volumes };
        rights.extend([patch, Right { resource: claims.resource, subresource: "status", ..patch }]);
    }
    rights
}

/// Waits for as long as the API server is away.
pub(crate) async fn check_rights(api: &Api, settings: &Settings, namespace: &str) -> Result<()> {
    let mut missing = Vec::new();
    for right in needed(settings, namespace, &settings.lock_name()) {
        if !is_allowed(api, right).await? {
            missing.push(right.describe());
        }
    }
    if !missing.is_empty() {
        bail!(
            "the provisioner's account may not: {}. Check its roles, and that their bindings name its namespace",
            missing.join("; ")
        );
    }
    if !is_allowed(api, Right { verb: "create", ..Right::on("events") }).await? {
        tracing::warn!("the provisioner's account may not create events, so only this log will say why a claim waits");
    }
    Ok(())
}

async fn is_allowed(api: &Api, right: Right<'_>) -> Result<bool> {
    let Right { verb, group, resource, subresource, namespace, name, .. } = right;
    let review = json!({"spec": {"resourceAttributes": {
        "verb": verb, "group": group, "resource": resource, "subresource": subresource, "namespace": namespace, "name": name,
    }}});
    loop {
        match api.send(Method::POST, REVIEWS, &review).await.and_then(|answer| parse::<Value>(&answer)) {
            Ok(answer) => return Ok(answer["status"]["allowed"] == true),
            Err(error @ ApiError::Answered { code: 401, .. }) => {
                bail!("the provisioner's credentials are refused: {error}")
            }
            // A cluster may forbid the question. The calls themselves will tell.
            Err(ApiError::Answered { code: 403 | 404, .. }) => return Ok(true),
            Err(error) => tracing::warn!(%error, "waiting for the API server"),
        }
        tokio::time::sleep(RETRY).await;
    }
}
