//! Phrases and small judgements that several causes share.

use std::fmt::Display;

use bindery_model::{Claim, HasMeta};

use crate::{ClaimTrace, PodTrace, Safety, Severity};

pub(crate) const GUESSES: Safety = Safety::Unsafe("guesses what was meant");
pub(crate) const GIVES_DATA: Safety = Safety::Unsafe("gives the claim whatever data the volume holds");

/// Among more names than this, a likeness is chance.
const MOST_NAMES: usize = 1000;

/// An error if the claim is sure to fail; a warning if that depends on something that is not known.
pub(crate) fn claim_severity(claim: &ClaimTrace) -> Severity {
    if claim.outcome.is_failure() { Severity::Error } else { Severity::Warning }
}

pub(crate) fn pod_severity(pod: &PodTrace) -> Severity {
    if pod.outcome.is_failure() { Severity::Error } else { Severity::Warning }
}

/// `claim shop/data will stay Pending`, in the tense and with the certainty that apply.
pub(crate) fn pending(claim: &ClaimTrace) -> String {
    let verb = match (claim.outcome.is_failure(), claim.claim.meta.dumped) {
        (true, true) => "is stuck in",
        (true, false) => "will stay",
        (false, _) => "may stay",
    };
    format!("{} {verb} Pending", claim.claim.id())
}

pub(crate) fn unplaced(pod: &PodTrace) -> String {
    format!("{} {} no node", pod.pod.id(), if pod.outcome.is_failure() { "finds" } else { "may find" })
}

/// A message in the words above, once a record has settled what it left open.
pub(crate) fn without_doubt(message: &str) -> String {
    message.replace(" may stay ", " stays ").replace(" may find ", " finds ").replace(" may have none ", " has none ")
}

/// What to add to advice that changes a claim, since one that exists cannot be changed.
pub(crate) fn then_again(claim: &Claim) -> &'static str {
    if claim.meta.dumped { ", and make the claim again: that field cannot be changed" } else { "" }
}

pub(crate) fn class_phrase(class: &str) -> String {
    if class.is_empty() { "no class".into() } else { format!("class \"{class}\"") }
}

/// `a, b and c`, or `a, b and 5 more` if there are more than `limit`.
pub fn list(items: impl IntoIterator<Item = impl Display>, limit: usize) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(limit).map(|item| item.to_string()).collect();
    let last = match items.count() {
        0 => shown.pop().unwrap_or_default(),
        more => format!("{more} more"),
    };
    if shown.is_empty() { last } else { format!("{} and {last}", shown.join(", ")) }
}

/// As many as one line of a finding has room for.
pub(crate) fn some_of(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, 4)
}

/// The candidate whose name is most like `name`, if one is like it at all.
pub(crate) fn nearest_name<'a, T>(
    name: &str,
    candidates: impl Iterator<Item = T>,
    name_of: impl Fn(&T) -> &'a str,
) -> Option<T> {
    let candidates = Some(candidates.take(MOST_NAMES + 1).collect::<Vec<_>>()).filter(|it| it.len() <= MOST_NAMES)?;
    candidates.into_iter().filter(|it| is_slip_for(name, name_of(it))).min_by_key(|it| distance(name, name_of(it)))
}

pub(crate) fn is_slip_for(written: &str, real: &str) -> bool {
    distance(written, real) <= (written.len() / 4).clamp(1, 3)
}

fn distance(a: &str, b: &str) -> usize {
    strsim::osa_distance(&a.to_lowercase(), &b.to_lowercase())
}
