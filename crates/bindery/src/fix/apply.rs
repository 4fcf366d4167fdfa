//! Runs a plan's steps on the cluster.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use bindery_cluster::{Cluster, Deletion, ErrorKind, Interrupt};
use bindery_engine::ClaimOutcome;
use bindery_engine::repair::{Action, Step};
use bindery_model::{HasMeta, Kind, Object, ObjectRef, Text, Value};

use super::commands::describe;
use super::{Proposal, backup};
use crate::Status;
use crate::failure::{self, Failure};
use crate::terminal::style::{Mark, paint};
use crate::terminal::{self, Spinner, clean};
use crate::words::count;

const POLL: Duration = Duration::from_millis(250);

/// `Faulty` if the user declines, or if it stops before the last step.
pub(super) fn apply(cluster: &Cluster, proposal: &Proposal<'_>) -> anyhow::Result<Status> {
    let Proposal { args, steps, kubectl, .. } = proposal;
    let writes = count(steps.iter().filter(|step| step.action.writes()).count(), "change");
    let place =
        cluster.context().map_or_else(|| cluster.server().into(), |it| format!("context {it} ({})", cluster.server()));
    if !terminal::confirm(&format!("Make {writes} in {place}?"), args.yes)? {
        terminal::print("Nothing was changed.\n")?;
        return Ok(Status::Faulty);
    }
    let objects = match look_ahead(cluster, steps) {
        Ok(objects) => objects,
        Err(failure) => return stop(failure, "Nothing was changed.\n"),
    };
    let saved = backup::save(args.backup_dir.as_deref(), &objects, &kubectl.script(steps))?;
    terminal::print(&format!("Changing {}. Saved a backup in {}.\n", clean(&place), clean(&saved.to_string_lossy())))?;

    let timeout = Duration::from_secs(args.timeout);
    let runner = Runner { cluster, interrupt: cluster.catch_interrupt(), timeout, is_unanswered: Cell::new(false) };
    for (position, step) in steps.iter().enumerate() {
        let result = runner.run(step);
        // Output that cannot be written is no reason to leave a deleted object deleted.
        let _ = show(if result.is_ok() { Mark::Passes } else { Mark::Fails }, &describe(step));
        if let Err(failure) = result {
            return stop(failure, &what_remains(proposal, position, runner.is_unanswered.get()));
        }
    }
    runner.await_claims(proposal)?;
    Ok(Status::Fine)
}

fn show(mark: Mark, text: &str) -> anyhow::Result<()> {
    terminal::print(&format!("  {} {}\n", paint(mark.style(), mark.symbol()), clean(text)))
}

fn stop(failure: Failure, state: &str) -> anyhow::Result<Status> {
    terminal::eprint(&failure::render(&failure.into()));
    terminal::print(state)?;
    Ok(Status::Faulty)
}

fn what_remains(Proposal { steps, kubectl, .. }: &Proposal<'_>, stopped_at: usize, may_be_taken: bool) -> String {
    let (done, left) = steps.split_at(stopped_at);
    let taken = &steps[..stopped_at + usize::from(may_be_taken)];
    let is_deleted =
        |id: &ObjectRef| taken.iter().any(|it| it.object == *id && matches!(it.action, Action::Delete { .. }));
    let is_owed =
        |it: &&Step| is_deleted(&it.object) && matches!(it.action, Action::AwaitDeletion(_) | Action::Create { .. });
    let owed: Vec<Step> = left.iter().filter(is_owed).cloned().collect();
    let made = done.iter().filter(|step| step.action.writes()).count();
    let mut text = format!("Stopped after {}. Not done:\n", count(made, "change"));
    text.extend(
        left.iter().filter(|step| step.action.writes()).map(|step| format!("  · {}\n", clean(&describe(step)))),
    );
    if !owed.is_empty() {
        text += &format!(
            "\nWhat may have been deleted is not back yet. If it is gone, make it again first:\n\n{}\n",
            kubectl.script(&owed)
        );
    }
    text + "Run `fix` again for a plan that starts from the cluster as it is now.\n"
}

/// Makes sure that every step is allowed and still fits before the first is taken. Gives the objects as they are.
fn look_ahead(cluster: &Cluster, steps: &[Step]) -> Result<Vec<Value>, Failure> {
    let mut objects = Vec::new();
    for step in steps {
        let verb = match step.action {
            Action::Delete { .. } => "delete",
            Action::Patch(_) => "patch",
            Action::Create { .. } => "create",
            _ => continue,
        };
        if !cluster.may(verb, &step.object)? {
            let failure = Failure::new(format!("you may not {verb} {}", step.object));
            return Err(failure.help("without --apply the commands are printed, for someone who may"));
        }
        if verb != "create" {
            objects.push(
                cluster.get(&step.object)?.filter(|now| !step.is_stale(now)).ok_or_else(|| changed(&step.object))?,
            );
        }
    }
    Ok(objects)
}

fn changed(id: &ObjectRef) -> Failure {
    Failure::new(format!("{id} has changed since the repair was proven")).help("run the command again")
}

struct Runner<'a> {
    cluster: &'a Cluster,
    interrupt: Interrupt<'a>,
    timeout: Duration,
    /// A write got no answer, so it may have been made.
    is_unanswered: Cell<bool>,
}

impl Runner<'_> {
    fn run(&self, step: &Step) -> Result<(), Failure> {
        self.pause(Duration::ZERO)?;
        let (cluster, id) = (self.cluster, &step.object);
        let answer = match &step.action {
            Action::CheckUnclaimed(uid) => return self.check_unclaimed(id, uid),
            Action::AwaitDeletion(uid) => return self.await_deletion(id, uid),
            Action::Rehearse(document) => cluster.rehearse_create(id, document),
            Action::Delete { uid, resource_version, orphan } => cluster.delete(
                id,
                &Deletion { uid: uid.clone(), resource_version: resource_version.clone(), orphan: *orphan },
            ),
            Action::Create { document, .. } => cluster.create(id, document).map(drop),
            Action::Patch(operations) => cluster.patch(id, operations).map(drop),
        };
        let Err(error) = answer else { return Ok(()) };
        match (&step.action, error.kind) {
            // The old object still has its share of the quota.
            (Action::Rehearse(_), ErrorKind::Forbidden) if error.message.contains("exceeded quota") => Ok(()),
            (Action::Create { may_exist: true, .. }, ErrorKind::AlreadyExists) => Ok(()),
            (Action::Delete { .. }, ErrorKind::Conflict | ErrorKind::NotFound) => Err(changed(id)),
            // The server does not say that it was a test which failed.
            (Action::Patch(_), ErrorKind::Invalid) if cluster.get(id)?.is_none_or(|now| step.is_stale(&now)) => {
                Err(changed(id))
            }
            (action, ErrorKind::Unreachable) if action.writes() => {
                self.is_unanswered.set(true);
                Err(Failure::from(error).help("no answer came, so this step may have been taken all the same"))
            }
            _ => Err(error.into()),
        }
    }

    fn check_unclaimed(&self, claim: &ObjectRef, uid: &Text) -> Result<(), Failure> {
        let volumes = self.cluster.list(Kind::PersistentVolume)?;
        let volumes = volumes.ok_or_else(|| Failure::new("the volumes can no longer be listed"))?;
        let holds = |it: &&Object| matches!(it, Object::Volume(volume) if volume.claim_ref.as_ref().is_some_and(|it| it.uid.as_ref() == Some(uid)));
        match volumes.iter().find(holds) {
            Some(volume) => {
                Err(Failure::new(format!("{} now holds {claim}, whose deletion would reclaim it", volume.id())))
            }
            None => Ok(()),
        }
    }

    fn await_deletion(&self, id: &ObjectRef, uid: &Text) -> Result<(), Failure> {
        let start = Instant::now();
        while self.cluster.get(id)?.is_some_and(|now| now["metadata"]["uid"].as_str() == Some(uid)) {
            if start.elapsed() > self.timeout {
                let failure = Failure::new(format!("{id} is still Terminating"));
                return Err(failure.help("`bindery check` says what holds it; do not remove its finalizer"));
            }
            self.pause(POLL)?;
        }
        Ok(())
    }

    /// Waits for the claims that the model expects to bind, and says what became of each.
    fn await_claims(&self, Proposal { before, after, .. }: &Proposal<'_>) -> anyhow::Result<()> {
        let failed = before.units.iter().flat_map(|unit| unit.claims()).filter(|it| it.outcome != ClaimOutcome::Bound);
        let failed: BTreeSet<_> =
            failed.filter(|it| it.outcome != ClaimOutcome::Provisioned).map(|it| it.claim.id()).collect();
        let claims = after.units.iter().flat_map(|unit| unit.claims());
        let binding = claims.filter(|it| matches!(it.outcome, ClaimOutcome::Bound | ClaimOutcome::Provisioned));
        let start = Instant::now();
        for id in binding.map(|it| it.claim.id()).filter(|id| failed.contains(id)) {
            let spinner = Spinner::start(&format!("Waiting for {}", clean(&id.to_string())));
            let claim = loop {
                let claim = self.cluster.get(id).map_err(Failure::from)?.unwrap_or_default();
                if is_bound(&claim) || start.elapsed() > self.timeout || self.interrupt.comes_within(POLL) {
                    break claim;
                }
            };
            drop(spinner);
            match is_bound(&claim) {
                true => show(Mark::Passes, &format!("{id} is Bound to volume {}", claim["spec"]["volumeName"].text())),
                false => show(Mark::Unknown, &format!("{id} is not Bound yet")),
            }?;
        }
        Ok(())
    }

    fn pause(&self, time: Duration) -> Result<(), Failure> {
        if self.interrupt.comes_within(time) { Err(Failure::new("interrupted")) } else { Ok(()) }
    }
}

fn is_bound(claim: &Value) -> bool {
    claim["status"]["phase"].as_str() == Some("Bound")
}
