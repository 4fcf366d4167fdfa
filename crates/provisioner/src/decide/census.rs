//! Every volume of the cluster that may lie on the export, at one moment.

use std::collections::BTreeMap;

use super::{Class, Folder, PathIndex, Share};

/// A volume with a path on some NFS server, whoever made it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Volume {
    pub(crate) name: String,
    pub(crate) uid: String,
    pub(crate) resource_version: String,
    pub(crate) server: String,
    pub(crate) path: String,
    pub(crate) class: String,
    pub(crate) claim: Option<ClaimReference>,
    /// It names this provisioner as its maker.
    pub(crate) is_ours: bool,
    /// Its reclaim policy is `Delete`.
    pub(crate) goes_with_claim: bool,
    pub(crate) is_released: bool,
    pub(crate) is_terminating: bool,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(default)]
pub(crate) struct ClaimReference {
    pub(crate) namespace: String,
    pub(crate) name: String,
    pub(crate) uid: String,
}

impl Volume {
    /// Whether it waits for this provisioner to deal with its folder and delete it.
    pub(crate) fn is_due(&self) -> bool {
        self.is_given_up() && !self.is_terminating
    }

    /// Taking the uid out of `claimRef` is how an administrator offers a released volume again; the phase follows later.
    pub(super) fn is_given_up(&self) -> bool {
        let was_bound = self.claim.as_ref().is_some_and(|claim| !claim.uid.is_empty());
        self.is_ours && self.goes_with_claim && self.is_released && was_bound
    }
}

#[derive(Default)]
pub(crate) struct Census {
    volumes: Vec<Volume>,
    by_uid: BTreeMap<String, usize>,
    by_place: PathIndex<Vec<usize>>,
    /// The predecessor could hand the whole export to a claim, whose data then lies among the other volumes.
    root_users: Vec<usize>,
    pub(super) classes: BTreeMap<String, Class>,
    /// By a volume's name, a claim that names it and is not bound.
    pub(super) asked_for: BTreeMap<String, String>,
}

impl Census {
    /// `classes` are this provisioner's, by name.
    pub(crate) fn new(classes: BTreeMap<String, Class>, asked_for: BTreeMap<String, String>) -> Self {
        Self { classes, asked_for, ..Self::default() }
    }

    /// Records a volume at each place in the export that its path names or leads to.
    pub(crate) fn add(&mut self, volume: Volume, places: &[String]) {
        let index = self.volumes.len();
        self.by_uid.insert(volume.uid.clone(), index);
        let is_done_with = volume.is_given_up() && volume.is_terminating;
        for place in places.iter().filter(|_| !is_done_with) {
            if !place.is_empty() {
                self.by_place.entry(place).push(index);
            } else if volume.is_ours && !volume.is_given_up() {
                self.root_users.push(index);
            }
        }
        self.volumes.push(volume);
    }

    pub(crate) fn volume(&self, uid: &str) -> Option<&Volume> {
        self.by_uid.get(uid).map(|&index| &self.volumes[index])
    }

    /// A volume of this provisioner whose folder should be on the export.
    pub(crate) fn resident(&self, share: &Share) -> Option<&Volume> {
        let is_resident = |volume: &&Volume| share.folder_at(&volume.server, &volume.path).is_ok();
        self.volumes.iter().filter(|volume| volume.is_ours).find(is_resident)
    }

    /// The other volumes that have the same folder, lie in it or contain it. Their server is not compared, since one
    /// server can have many names.
    pub(super) fn sharers<'a>(&'a self, volume: &'a Volume, folder: &Folder) -> impl Iterator<Item = &'a Volume> {
        let root_users = if is_named_after(folder, volume) { &[][..] } else { &self.root_users };
        let indexes = self.by_place.overlapping(folder.as_str()).flatten().chain(root_users);
        indexes.map(|&index| &self.volumes[index]).filter(|other| other.uid != volume.uid)
    }
}

/// A folder with its volume's name in it was made for that volume, and no pattern will give it again.
pub(super) fn is_named_after(folder: &Folder, volume: &Volume) -> bool {
    volume.name.starts_with("pvc-") && folder.name().contains(&volume.name)
}
