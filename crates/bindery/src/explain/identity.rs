//! The step before admission: who the caller is.

use bindery_engine::Trace;
use bindery_engine::access::Standing;
use bindery_model::Meta;

use super::walk::Step;
use crate::terminal::style::Mark;

/// `None` if nobody applies the object, or nobody said who does.
pub(super) fn step(trace: &Trace, object: &Meta) -> Option<Step> {
    let (result, message) = match &trace.access.standing {
        _ if !object.applied => return None,
        Standing::Administrator => return None,
        Standing::User { identity, entry } => {
            let source = entry.as_ref().map(|it| format!("aws-auth maps {} to", it.mapping.arn));
            let node = if identity.is_node() { ", which is a node" } else { "" };
            (Mark::Passes, format!("{} {identity}{node}", source.as_deref().unwrap_or("the caller is")))
        }
        Standing::Denied { principal, .. } => {
            (Mark::Fails, format!("{} is mapped as an EC2 instance, and the caller is none", principal.arn))
        }
        Standing::Unmapped { principal, is_refused, .. } => (
            if *is_refused { Mark::Fails } else { Mark::Unknown },
            format!("no entry of aws-auth matches {}", principal.arn),
        ),
        Standing::Unknown(gap) => (Mark::Unknown, format!("it depends on {gap}")),
    };
    Some(Step::new("identity", result, message))
}
