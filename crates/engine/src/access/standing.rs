//! Who the API server takes the caller for.

use bindery_model::access::{Identity, KUBE_SYSTEM, Principal, Resolution};
use bindery_model::{Caller, HasMeta, Kind, Meta, Snapshot, SourceKind};

use super::{AuthTable, Entry, Heard, Home, Sign};
use crate::{Cluster, Gap};

#[derive(Clone, Debug)]
pub enum Standing {
    /// Nobody said who the caller is.
    Administrator,
    /// With the entry of aws-auth that says so, if the caller was given as an ARN.
    User {
        identity: Identity,
        entry: Option<Entry>,
    },
    /// Its entry wants the name of an EC2 instance, and it is none.
    Denied {
        principal: Principal,
        entry: Entry,
    },
    /// No entry matches. `meant` was written for it. Unless it `is_refused`, it may have another way in.
    Unmapped {
        principal: Principal,
        meant: Option<Entry>,
        is_refused: bool,
    },
    Unknown(Gap),
}

impl Standing {
    pub(super) fn of(snapshot: &Snapshot, cluster: &Cluster, tables: &[AuthTable], heard: &Heard) -> Self {
        match &snapshot.caller {
            Caller::Administrator => Self::Administrator,
            Caller::User { name, groups } => {
                Self::User { identity: Identity { username: name.clone(), groups: groups.clone() }, entry: None }
            }
            Caller::Arn(arn) => match Principal::parse(arn) {
                Ok(principal) => Self::of_principal(principal, cluster, tables, heard),
                Err(_) => unknown(format!("who `{arn}` is")),
            },
        }
    }

    fn of_principal(principal: Principal, cluster: &Cluster, tables: &[AuthTable], heard: &Heard) -> Self {
        let is_named = |it: &super::Sighting| {
            it.values.first().is_some_and(|arn| Principal::meant_by(arn).eq_ignore_ascii_case(&principal.arn))
        };
        let is_recorded = heard.has(Sign::Unauthorized) || heard.all(Sign::NotMapped).any(is_named);
        let is_whole = cluster.seen.within(Kind::ConfigMap, KUBE_SYSTEM) && !is_live(cluster);
        let usable: Vec<_> = tables.iter().filter(|it| it.wrong_namespace.is_none()).collect();
        let table = match usable[..] {
            [] if is_recorded || is_whole || !tables.is_empty() || is_live(cluster) => {
                return Self::Unmapped { principal, meant: None, is_refused: is_recorded || is_whole };
            }
            [] => return Self::Unknown(Gap::Unseen(Kind::ConfigMap)),
            [first, _, ..] if matches!(first.home, Home::Terraform(_)) => {
                return unknown("which of several clusters is meant");
            }
            [first, ..] => first,
        };
        if table.access_entry(&principal.arn).is_some() || (table.unread().is_some() && !is_recorded) {
            return unknown("the caller's access entry and its policies, which are no Kubernetes objects");
        }
        let auth = &table.auth;
        match if table.unread().is_some() { Resolution::Unmapped } else { auth.resolve(&principal) } {
            _ if auth.is_contested(&principal) => Self::Unknown(Gap::Race),
            Resolution::Mapped { entry, .. } if auth.has_open_identity(entry) => {
                unknown("values that are not filled in yet in aws-auth")
            }
            Resolution::Mapped { entry, identity } => Self::User { identity, entry: Some(table.entry(entry)) },
            Resolution::Denied(entry) => Self::Denied { principal, entry: table.entry(entry) },
            Resolution::Unmapped if auth.may_hide(&principal) && !is_recorded => {
                unknown("ARNs that are not filled in yet in aws-auth")
            }
            Resolution::Unmapped => {
                let meant = auth.mappings.iter().rfind(|it| it.is_meant_for(&principal)).map(|it| table.entry(it));
                Self::Unmapped { principal, meant, is_refused: is_recorded || is_whole }
            }
        }
    }
}

fn unknown(what: impl Into<String>) -> Standing {
    Standing::Unknown(Gap::Other(what.into()))
}

fn is_from_server(meta: &Meta) -> bool {
    meta.origin.source().is_some_and(|it| it.kind == SourceKind::Cluster)
}

fn is_live(cluster: &Cluster) -> bool {
    cluster.plain.iter().any(|it| is_from_server(&it.meta))
        || cluster.role_bindings.iter().any(|it| is_from_server(&it.meta))
}

pub(super) fn is_live_eks(cluster: &Cluster) -> bool {
    cluster.role_bindings.iter().any(|it| is_from_server(&it.meta) && it.name().starts_with("eks:"))
}
