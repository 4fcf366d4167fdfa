//! The first step: who the caller is, and what it may create.

mod heard;
mod standing;
mod table;

use bindery_model::access::Identity;
use bindery_model::{Caller, Kind, Meta, Snapshot};

pub(crate) use heard::{Heard, Sighting, Sign};
pub use standing::Standing;
pub(crate) use table::Home;
pub use table::{Entry, Table as AuthTable};

use crate::causes::access::caller;
use crate::{Cluster, Finding, Gap, Permission, Request, Requester, Verdict};

#[derive(Clone, Debug)]
pub struct Access {
    pub standing: Standing,
    /// Every aws-auth among the inputs: ConfigMaps, then what Terraform would write.
    pub tables: Vec<AuthTable>,
    pub(crate) heard: Heard,
}

impl Access {
    /// `cluster` holds everything but the manifests of claims, pods and workloads.
    pub(crate) fn new(snapshot: &Snapshot, cluster: &Cluster) -> Self {
        let tables = table::all(snapshot, cluster);
        let heard = Heard::in_logs(snapshot, cluster, &tables);
        Self { standing: Standing::of(snapshot, cluster, &tables, &heard), tables, heard }
    }

    /// Asked of all other manifests. They count as set up by an administrator, unless the caller can write nothing.
    pub(crate) fn judge_setting(snapshot: &Snapshot, object: &Meta) -> Option<Finding> {
        let Caller::User { name, groups } = &snapshot.caller else { return None };
        let identity = Identity { username: name.clone(), groups: groups.clone() };
        identity.is_nameless_node().then(|| caller::is_node(object, &identity, None))
    }

    /// Asked of each manifest of a claim, pod or workload; `object.dumped` if it is an update.
    pub(crate) fn judge(&self, cluster: &Cluster, object: &Meta) -> Verdict {
        let verdict = match &self.standing {
            Standing::Administrator => Verdict::Passes,
            Standing::User { identity, entry } => {
                let requester = Requester { name: identity.username.clone(), groups: identity.groups.clone() };
                let verb = if object.dumped { "patch" } else { "create" };
                let name = object.dumped.then_some(object.id.name.as_str());
                let request = Request { name, ..Request::new(verb, object.id.kind, Some(&object.id.namespace)) };
                let is_restricted = matches!(object.id.kind, Kind::PersistentVolumeClaim | Kind::Pod);
                if identity.is_node() && is_restricted || identity.is_nameless_node() {
                    return Verdict::Fails(vec![caller::is_node(object, identity, entry.as_ref())]);
                }
                match cluster.permits(&requester, request) {
                    Permission::Granted => return Verdict::Passes,
                    Permission::NotSeen => Verdict::Unknown(Gap::Unseen(Kind::RoleBinding), Vec::new()),
                    Permission::Denied => match self.doubt_about_denial(cluster, object) {
                        Some(doubt) => Verdict::Unknown(Gap::Other(doubt.into()), Vec::new()),
                        None => Verdict::Fails(vec![caller::lacks_permission(cluster, object, identity, request)]),
                    },
                }
            }
            Standing::Denied { .. } | Standing::Unmapped { is_refused: true, .. } => {
                return Verdict::Fails(caller::turned_away(self).into_iter().collect());
            }
            Standing::Unmapped { .. } => Verdict::Unknown(Gap::Other(UNSEEN_WAYS_IN.into()), Vec::new()),
            Standing::Unknown(gap) => Verdict::Unknown(gap.clone(), Vec::new()),
        };
        // A log decides only what the model cannot.
        match (&verdict, caller::recorded_refusal(&self.heard, object)) {
            (Verdict::Passes | Verdict::Unknown(..), Some(finding)) => Verdict::Fails(vec![finding]),
            _ => verdict,
        }
    }

    /// Why a request may pass although no binding allows it.
    fn doubt_about_denial(&self, cluster: &Cluster, object: &Meta) -> Option<&'static str> {
        let Standing::User { identity, entry } = &self.standing else { return None };
        let names_subjects = cluster
            .role_bindings
            .iter()
            .flat_map(|it| &it.subjects)
            .any(|subject| identity.names().any(|name| Identity::could_become(name, &subject.name)));
        // EKS grants access policies through an authorizer of its own, to users that it names after their ARN.
        let may_have_policy =
            entry.is_none() && (identity.username.starts_with("arn:") || standing::is_live_eks(cluster));
        match () {
            () if object.namespace_is_guess || object.is_unknown("metadata.namespace") => {
                Some("the namespace that it goes into")
            }
            () if identity.has_templates() && names_subjects => Some("the names that AWS fills in for the caller"),
            () if may_have_policy => Some("the caller's EKS access policies, which are no Kubernetes objects"),
            () => None,
        }
    }
}

const UNSEEN_WAYS_IN: &str = "whether the caller has an access entry or created the cluster, which only AWS shows";
