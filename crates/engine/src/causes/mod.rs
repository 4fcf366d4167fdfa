//! The causes: each reads the trace, and keeps its check, its page and its repair together.

mod cause;
pub mod class;

use bindery_model::Snapshot;

pub use cause::Cause;

use crate::{Finding, Trace};

/// Related causes, and the function that looks for them. Each module here has one, named `FAMILY`.
pub struct Family {
    /// Its heading in the reference.
    pub title: &'static str,
    pub causes: &'static [&'static Cause],
    pub(crate) check: fn(&Snapshot, &Trace) -> Vec<Finding>,
}

/// In the order of the steps from `kubectl apply` to a mounted volume.
pub static FAMILIES: &[&Family] = &[];

pub fn all() -> impl Iterator<Item = &'static Cause> {
    FAMILIES.iter().flat_map(|family| family.causes).copied()
}

pub fn by_code(code: &str) -> Option<&'static Cause> {
    all().find(|cause| cause.code == code)
}

pub(crate) fn diagnose(snapshot: &Snapshot, trace: &mut Trace) -> Vec<Finding> {
    FAMILIES.iter().flat_map(|family| (family.check)(snapshot, trace)).collect()
}
