//! What to do about a claim or a volume. Pure: no file, client or clock.

mod census;
mod claim;
mod class;
mod folder;
mod path_index;
mod pattern;
mod release;

pub(crate) use census::{Census, ClaimReference, Volume};
#[cfg(test)]
pub(crate) use claim::Ownership;
pub(crate) use claim::{Claim, ClaimStep, NewVolume};
pub(crate) use class::{Class, parse_bool};
pub(crate) use folder::{ARCHIVE_PREFIX, Folder, NAME_MAX, RESERVED_PREFIX, Share, shorten};
pub(crate) use path_index::PathIndex;
pub(crate) use release::{Disposal, Release};

/// The annotation by which a volume names its provisioner.
pub(crate) const PROVISIONED_BY: &str = "pv.kubernetes.io/provisioned-by";
