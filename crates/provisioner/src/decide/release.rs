//! What becomes of a released volume and its folder.

use super::census::is_named_after;
use super::class::Fate;
use super::{ARCHIVE_PREFIX, Census, Class, Folder, Volume, pattern};

/// The folder is dealt with, and then the volume is deleted.
#[derive(Debug, PartialEq)]
pub(crate) struct Release {
    pub(crate) disposal: Disposal,
    /// Why more is kept than the class may have asked for.
    pub(crate) caution: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Disposal {
    Leave,
    Archive,
    Remove,
    /// Leaves the folder, which is another volume's by now, but completes a removal that was interrupted.
    FinishRemoval,
}

impl Census {
    /// An error says why the volume has to stay for now, with its folder untouched.
    pub(crate) fn release(&self, volume: &Volume, folder: &Folder) -> Result<Release, String> {
        // As after a restore or a deletion by mistake, this is somebody asking for the data.
        if let Some(claim) = self.asked_for.get(&volume.name) {
            return Err(format!(
                "the claim {claim} asks for it by name. To bind them, set the volume's reclaim policy to Retain and \
                 remove its spec.claimRef"
            ));
        }
        let class = self.classes.get(&volume.class);
        let (fate, mut caution) = match class {
            Some(class) => (class.fate()?, None),
            None => {
                let fate = if is_named_after(folder, volume) { Fate::Archive } else { Fate::Retain };
                (fate, Some(format!("its class {:?} is gone, or now another provisioner's", volume.class)))
            }
        };
        // Were this volume to go first, the last one out would remove the data that this one's class keeps.
        if fate != Fate::Remove
            && let Some(remover) = self.sharers(volume, folder).find(|other| self.would_remove(other))
        {
            return Err(format!("it shares data with the volume {}, whose class would remove it", remover.name));
        }
        let obstacle = self.obstacle(volume, folder, class).filter(|_| fate != Fate::Retain);
        let disposal = match (fate, &obstacle) {
            (Fate::Retain, _) | (Fate::Archive, Some(_)) => Disposal::Leave,
            (Fate::Archive, None) => Disposal::Archive,
            (Fate::Remove, Some(_)) => Disposal::FinishRemoval,
            (Fate::Remove, None) => Disposal::Remove,
        };
        caution = obstacle.or(caution);
        Ok(Release { disposal, caution })
    }

    fn would_remove(&self, volume: &Volume) -> bool {
        let fate = self.classes.get(&volume.class).map(Class::fate);
        volume.is_ours && volume.goes_with_claim && fate == Some(Ok(Fate::Remove))
    }

    /// Why the folder must not move.
    fn obstacle(&self, volume: &Volume, folder: &Folder, class: Option<&Class>) -> Option<String> {
        if let Some(other) = self.sharers(volume, folder).next() {
            return Some(format!("the volume {} also uses it, at {:?}", other.name, other.path));
        }
        if is_named_after(folder, volume) {
            return None;
        }
        if folder.as_str().to_lowercase().starts_with(ARCHIVE_PREFIX) {
            return Some("it is, or lies in, the archive of an earlier volume".to_owned());
        }
        // The class may have had another pattern when the folder was made.
        let is_parent = match class?.path_pattern() {
            Some(pattern) => pattern::gives_parent(pattern, folder.parents().count() + 1),
            None => volume.claim.as_ref().is_some_and(|claim| claim.namespace == folder.as_str()),
        };
        is_parent
            .then(|| "its path lacks the last part of pathPattern, so it may hold other claims' folders".to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::super::ClaimReference;
    use super::*;

    fn bound(name: &str, class: &str, path: &str) -> Volume {
        Volume {
            name: name.into(),
            uid: name.into(),
            class: class.into(),
            path: path.into(),
            claim: Some(ClaimReference { namespace: "team".into(), uid: "1".into(), ..ClaimReference::default() }),
            is_ours: true,
            goes_with_claim: true,
            ..Volume::default()
        }
    }

    fn released(name: &str, class: &str, path: &str) -> Volume {
        Volume { is_released: true, ..bound(name, class, path) }
    }

    /// The release of the volume `pvc-1`, among others.
    fn release(class: &str, path: &str, others: &[Volume]) -> Result<Release, String> {
        let classes = [
            ("archive", Class::with(&[])),
            ("delete", Class::with(&[("onDelete", "delete")])),
            ("retain", Class::with(&[("onDelete", "retain")])),
            ("unreadable", Class::with(&[("archiveOnDelete", "no")])),
            ("nested", Class::with(&[("onDelete", "delete"), ("pathPattern", "shop/${.PVC.labels.app}")])),
        ];
        let classes = classes.into_iter().map(|(name, class)| (name.to_owned(), class));
        let mut census = Census::new(classes.collect(), Default::default());
        let volume = released("pvc-1", class, path);
        for each in others.iter().chain([&volume]) {
            census.add(each.clone(), std::slice::from_ref(&each.path));
        }
        census.release(&volume, &Folder::parse(path).unwrap())
    }

    fn disposal(class: &str, path: &str, others: &[Volume]) -> Disposal {
        release(class, path, others).unwrap().disposal
    }

    #[test]
    fn alone_a_folder_meets_the_fate_of_its_class() {
        let neighbours = [bound("pvc-2", "delete", "shop/app2"), bound("pvc-3", "delete", "app")];
        for (class, disposal) in
            [("archive", Disposal::Archive), ("delete", Disposal::Remove), ("retain", Disposal::Leave)]
        {
            assert_eq!(release(class, "shop/app", &neighbours), Ok(Release { disposal, caution: None }));
        }
        assert!(release("unreadable", "shop/app", &[]).is_err());
    }

    #[test]
    fn a_folder_that_overlaps_any_other_volume_stays() {
        for path in ["shop/app", "shop/app/db", "shop", "Shop/App"] {
            let other = [Volume { is_ours: false, ..released("static", "", path) }];
            assert_eq!(disposal("archive", "shop/app", &other), Disposal::Leave);
            let kept = release("delete", "shop/app", &other).unwrap();
            assert_eq!(kept.disposal, Disposal::FinishRemoval);
            assert!(kept.caution.unwrap().contains("static"));
        }
    }

    #[test]
    fn the_last_sharer_out_cleans_up() {
        let deleted = Volume { is_terminating: true, ..released("pvc-2", "delete", "app") };
        assert_eq!(disposal("delete", "app", &[deleted]), Disposal::Remove);
        let still_mounted = Volume { is_terminating: true, ..bound("pvc-2", "delete", "app") };
        assert_eq!(disposal("delete", "app", &[still_mounted]), Disposal::FinishRemoval);
    }

    #[test]
    fn a_volume_that_keeps_data_outwaits_one_that_removes_it() {
        let remover = [released("pvc-2", "delete", "app")];
        for class in ["archive", "retain", "gone"] {
            assert!(release(class, "app/db", &remover).unwrap_err().contains("pvc-2"));
        }
        // The other never waits in turn.
        assert_eq!(disposal("delete", "app", &[released("pvc-2", "archive", "app/db")]), Disposal::FinishRemoval);
    }

    #[test]
    fn a_volume_of_the_whole_export_counts_only_if_a_claim_got_it_from_this_provisioner() {
        let own_mount = Volume { is_ours: false, ..bound("root", "", "") };
        assert_eq!(disposal("delete", "db", &[own_mount]), Disposal::Remove);
        let handed_out = [bound("pvc-2", "delete", "")];
        assert_eq!(disposal("delete", "db", &handed_out), Disposal::FinishRemoval);
        assert_eq!(disposal("delete", "shop-data-pvc-1", &handed_out), Disposal::Remove);
    }

    #[test]
    fn without_its_class_nothing_is_removed_and_no_reusable_folder_moved() {
        assert_eq!(disposal("gone", "shop-data-pvc-1", &[]), Disposal::Archive);
        let kept = release("gone", "photos", &[]).unwrap();
        assert_eq!(kept.disposal, Disposal::Leave);
        assert!(kept.caution.unwrap().contains("is gone"));
    }

    #[test]
    fn the_parent_of_a_pattern_stays_even_with_no_volume_in_it() {
        assert_eq!(disposal("nested", "shop", &[]), Disposal::FinishRemoval);
        assert_eq!(disposal("nested", "shop/app", &[]), Disposal::Remove);
        assert_eq!(disposal("delete", "team", &[]), Disposal::FinishRemoval);
    }

    #[test]
    fn an_archive_that_a_claim_was_led_to_stays() {
        assert_eq!(disposal("delete", "archived-photos/2024", &[]), Disposal::FinishRemoval);
        assert_eq!(disposal("delete", "archived-projects-data-pvc-1", &[]), Disposal::Remove);
    }

    #[test]
    fn a_volume_offered_again_is_not_due() {
        assert!(released("pvc-1", "", "a").is_due());
        assert!(!Volume { claim: Some(ClaimReference::default()), ..released("pvc-1", "", "a") }.is_due());
    }
}
