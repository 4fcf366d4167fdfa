//! The volume controller: what it does with one claim.

use std::sync::Arc;

use bindery_model::{AccessModes, Claim, ClaimPhase, Class, Feature, HasMeta, Kind, Text};

use super::run::Run;
use super::shelf::{Bucket, smallest};
use super::{Answer, Criterion, Hold, Route, route};
use crate::provisioning::Order;
use crate::{Fate, Gap, HandOver, Lookup, Verdict, causes};

impl Run<'_> {
    pub(super) fn sync_claim(&mut self, position: usize) {
        let claim = Arc::clone(&self.claims[position].claim);
        let (fate, gaps) = match &claim.volume_name {
            _ if claim.phase != Some(ClaimPhase::Bound) && claim.meta.is_unknown("spec.volumeName") => {
                (Fate::NamedVolumeMissing, vec![Gap::value(claim.field("spec.volumeName"))])
            }
            Some(name) => self.sync_named(&claim, name),
            None if claim.bind_completed => (Fate::Lost, Vec::new()),
            None => self.sync_unnamed(position),
        };
        self.claims[position].fate = fate;
        self.claims[position].gaps.extend(gaps);
    }

    pub(super) fn bind(&mut self, claim: &Claim, volume: usize) -> Fate {
        self.shelf.give(self.cluster, &self.floor, volume, Hold::Bound(claim.id().clone()));
        Fate::Bound(Arc::clone(&self.cluster.volumes[volume]))
    }

    fn sync_named(&mut self, claim: &Claim, name: &str) -> (Fate, Vec<Gap>) {
        let all_seen = self.cluster.seen.everywhere(Kind::PersistentVolume);
        let is_bound = claim.phase == Some(ClaimPhase::Bound);
        let Some(position) = self.cluster.volumes.position(Kind::PersistentVolume, "", name) else {
            let is_sure = all_seen || claim.phase == Some(ClaimPhase::Lost);
            let gaps = if is_sure { Vec::new() } else { vec![Gap::Unseen(Kind::PersistentVolume)] };
            return match is_bound {
                true if !all_seen => (Fate::BoundUnseen, Vec::new()),
                _ if claim.bind_completed || claim.phase == Some(ClaimPhase::Lost) => (Fate::Lost, gaps),
                _ => (Fate::NamedVolumeMissing, gaps),
            };
        };
        let volume = &self.cluster.volumes[position];
        let fit = self.shelf.fit(self.cluster, claim, position);
        let hold = self.shelf.hold(position);
        // Beside a claim that is Bound, a manifest of its volume updates one that was not seen.
        let stays_bound = is_bound && (!volume.meta.dumped && !all_seen || *hold == Hold::Bound(claim.id().clone()));
        // Once bound, the controller goes by the uid alone, and writes the claim's name back.
        let has_its_uid = volume.claim_ref.as_ref().is_some_and(|it| it.uid.is_some() && it.uid == claim.meta.uid);
        let binds = match hold {
            _ if !claim.bind_completed => fit.fits(),
            _ if has_its_uid => true,
            Hold::Free | Hold::Bound(_) => fit.answer(Criterion::Reservation) == Answer::Yes,
            _ => false,
        };
        if stays_bound || binds {
            return (self.bind(claim, position), Vec::new());
        }
        let mut gaps: Vec<_> = self.shelf.doubt_about(self.cluster, claim, position).into_iter().collect();
        if claim.bind_completed {
            if !claim.meta.dumped && !self.cluster.seen.within(Kind::PersistentVolumeClaim, claim.namespace()) {
                gaps.extend(
                    (fit.answer(Criterion::Reservation) == Answer::Unknown).then_some(Gap::Unseen(claim.id().kind)),
                );
            }
            return (Fate::Lost, gaps);
        }
        if fit.failures().eq([Criterion::Class]) {
            gaps.extend(self.default_class_gap(claim));
        }
        (Fate::NamedVolumeUnfit(Arc::clone(volume)), gaps)
    }

    fn sync_unnamed(&mut self, position: usize) -> (Fate, Vec<Gap>) {
        let claim = Arc::clone(&self.claims[position].claim);
        let class = self.cluster.class(claim.class_name());
        let waits = class.found().is_some_and(|class| class.waits_for_consumer);
        if let Some(volume) = self.best_volume(&claim, waits) {
            return (self.bind(&claim, volume), Vec::new());
        }
        if let (None, Some(default)) = (&claim.class, self.world.default_classes.first())
            && self.cluster.version.has(Feature::RetroactiveDefault)
            && !claim.class_field().is_unknown()
        {
            Arc::make_mut(&mut self.claims[position].claim).class = Some(default.name().clone());
            self.claims[position].got_default_class = true;
            return self.sync_unnamed(position);
        }
        let mut gaps: Vec<_> = self.class_gaps(&claim, class.found()).collect();
        if waits && claim.selected_node.is_none() {
            return (Fate::Waiting, gaps);
        }
        let fate = match (class, &claim.handed_to) {
            (Lookup::Found(class), _) => self.hand_over(&claim, class),
            (Lookup::NotSeen, Some(provisioner)) if claim.meta.dumped => self.order(&claim, None, provisioner, false),
            _ if claim.class_name().is_empty() => Fate::NoClass,
            (class, _) => {
                gaps.extend((!class.is_absent()).then_some(Gap::Unseen(Kind::StorageClass)));
                Fate::ClassMissing
            }
        };
        gaps.extend(self.unbound_gaps(&claim, &fate));
        (fate, gaps)
    }

    /// Sets of modes are tried fewest first. In a set, a volume that is kept for the claim wins, else the smallest.
    fn best_volume(&mut self, claim: &Claim, waits: bool) -> Option<usize> {
        let mut reserved = self.shelf.naming(claim.name()).to_vec();
        reserved.retain(|it| *self.shelf.hold(*it) != Hold::Free && self.shelf.fit(self.cluster, claim, *it).fits());
        let best_in = |modes: AccessModes| -> Vec<usize> {
            let kept: Vec<_> = reserved.iter().copied().filter(|it| self.cluster.volumes[*it].modes == modes).collect();
            if waits || !kept.is_empty() {
                return kept;
            }
            smallest(self.shelf.fitting(self.cluster, claim, Bucket::Modes(modes))).iter().map(|it| it.1).collect()
        };
        let sets = |count| self.shelf.mode_sets().filter(move |it| it.count() == count && it.contains(claim.modes));
        let options =
            (1..=4).map(|count| sets(count).flat_map(best_in).collect::<Vec<_>>()).find(|it| !it.is_empty())?;
        self.chooser.pick(options)
    }

    pub(super) fn hand_over(&self, claim: &Claim, class: &Class) -> Fate {
        match route(self.cluster.version, &class.provisioner) {
            Route::External(provisioner) => self.order(claim, Some(class), provisioner, false),
            Route::InTree => self.order(claim, Some(class), &class.provisioner, true),
            Route::Disabled => {
                let verdict = Arc::new(Verdict::Fails(vec![causes::class::host_path_disabled(class)]));
                Fate::HandedOver(Arc::new(HandOver { provisioner: class.provisioner.clone(), node: None, verdict }))
            }
            Route::Nobody(why) => Fate::NoPlugin(why),
        }
    }

    fn order(&self, claim: &Claim, class: Option<&Class>, provisioner: &str, in_tree: bool) -> Fate {
        let order = Order { claim, class, provisioner, in_tree };
        let mut verdicts = self.world.verdicts.borrow_mut();
        let judge = || Arc::new(self.world.provisioners.judge(self.cluster, &order));
        let verdict = Arc::clone(verdicts.entry(claim.id().clone()).or_insert_with(judge));
        let node = claim.selected_node.clone().filter(|node| !node.is_empty());
        Fate::HandedOver(Arc::new(HandOver { provisioner: Text::from(provisioner), node, verdict }))
    }

    /// What may yet change the fate of a claim that took no volume.
    pub(super) fn unbound_gaps(&self, claim: &Claim, fate: &Fate) -> Vec<Gap> {
        let verdict = if let Fate::HandedOver(order) = fate { Some(&*order.verdict) } else { None };
        let mut gaps: Vec<_> = self.shelf.doubt(self.cluster, claim).into_iter().collect();
        match verdict {
            Some(Verdict::Passes) => return gaps,
            Some(Verdict::Unknown(gap, _)) => gaps.push(gap.clone()),
            _ => {}
        }
        if !self.cluster.seen.everywhere(Kind::PersistentVolume) && !self.is_recorded_unbound(claim) {
            gaps.push(Gap::Unseen(Kind::PersistentVolume));
        }
        gaps.extend(self.default_class_gap(claim));
        gaps
    }

    /// The controller has looked at every volume, seen or not, and left the claim Pending.
    fn is_recorded_unbound(&self, claim: &Claim) -> bool {
        claim.phase == Some(ClaimPhase::Pending)
            && (self.world.has_dumped_volumes
                || claim.handed_to.is_some()
                || self.cluster.events_of(&claim.meta).next().is_some())
    }

    /// A claim without a class may yet get a default that was not seen. One that exists would have by now.
    fn default_class_gap(&self, claim: &Claim) -> Option<Gap> {
        if claim.class.is_some() || claim.meta.dumped {
            return None;
        }
        let vague = self.cluster.classes.iter().find(|class| class.meta.is_unknown("metadata.annotations"));
        let unseen = (!self.cluster.seen.everywhere(Kind::StorageClass)).then_some(Gap::Unseen(Kind::StorageClass));
        unseen.or_else(|| vague.map(|class| Gap::value(class.field("metadata.annotations"))))
    }

    fn class_gaps(&self, claim: &Claim, class: Option<&Arc<Class>>) -> impl Iterator<Item = Gap> + use<> {
        let is_vague = |meta: &bindery_model::Meta| !meta.reading.unknown.is_empty();
        let of_claim = is_vague(&claim.meta).then(|| claim.class_field());
        let of_class = class
            .filter(|it| is_vague(&it.meta))
            .map(|it| ["provisioner", "volumeBindingMode"].map(|key| it.field(key)));
        of_claim.into_iter().chain(of_class.into_iter().flatten()).filter(|it| it.is_unknown()).take(1).map(Gap::value)
    }
}
