//! A claim's selector matches no volume.

use bindery_model::{Claim, HasMeta, LabelSelector, Operator, Text, Volume};

use super::Cause;
use super::wording::{GIVES_DATA, GUESSES, claim_severity, is_slip_for, pending, some_of, then_again};
use crate::{ClaimTrace, Finding, Repair};

pub static SELECTOR_MATCHES_NO_VOLUME: Cause = Cause {
    code: "selector-matches-no-volume",
    summary: "A claim has a selector, and no volume has those labels.",
    severity: "error",
    about: "`spec.selector` chooses among existing volumes by their labels; it does not label the claim or choose pods. If \
            none matches, the claim goes to its class's provisioner, and CSI drivers and the NFS provisioners refuse every \
            claim with a selector: `claim Selector is not supported`.",
    fix: "Label the volume that was meant, or drop the selector. A claim that exists has to be made again for that. \
        `examples/efs-static/` binds a claim to one volume without a selector.",
    avoid: None,
};

pub(crate) fn drop_selector(claim: &Claim) -> Repair {
    Repair::new(GUESSES, format!("drop the selector of {}", claim.id())).remove(claim.field("spec.selector"))
}

pub(super) fn matches_nothing(claim: &ClaimTrace, selector: &LabelSelector) -> Finding {
    let wish = &claim.claim;
    Finding::new(
        claim_severity(claim),
        &SELECTOR_MATCHES_NO_VOLUME,
        format!("{}: its selector matches no volume", pending(claim)),
    )
    .at(wish.field("spec.selector"), format!("no volume has {selector}"))
    .help(format!("make a volume with those labels, or drop the selector{}", then_again(wish)))
    .repair(drop_selector(wish))
}

/// How far the volume's labels are from the selector: a slip least, then a missing label, then another value.
pub(super) fn distance(claim: &Claim, volume: &Volume) -> usize {
    let labels = &volume.meta.labels;
    let unmet = claim.selector.iter().flat_map(|it| &it.0).filter(|it| !it.matches(labels));
    let weights = unmet.map(|it| match labels.get(&it.key) {
        Some(has) if it.values.iter().any(|wanted| is_slip_for(has, wanted)) => 1,
        None => 2,
        Some(_) => 3,
    });
    weights.sum()
}

/// The volume is the claim's kind, but for its labels.
pub(super) fn misses(claim: &ClaimTrace, selector: &LabelSelector, volume: &Volume) -> Finding {
    let wish = &claim.claim;
    let unmet: Vec<_> = selector.0.iter().filter(|it| !it.matches(&volume.meta.labels)).collect();
    let wanted = some_of(&unmet);
    let relabel = Repair::new(GIVES_DATA, format!("label {} with {wanted}", volume.id()));
    let relabel = unmet.iter().try_fold(relabel, |repair, it| {
        // Any other label says whose data it is.
        let is_free = |wanted: &&Text| volume.meta.labels.get(&it.key).is_none_or(|has| is_slip_for(has, wanted));
        let value = it.values.iter().find(is_free).filter(|_| it.operator == Operator::In)?;
        Some(repair.set(volume.field("metadata.labels").key(&it.key), value))
    });
    let message = format!("{}: its selector does not match {}", pending(claim), volume.id());
    Finding::new(claim_severity(claim), &SELECTOR_MATCHES_NO_VOLUME, message)
        .at(wish.field("spec.selector"), format!("takes only a volume with {selector}"))
        .related(volume.field("metadata.labels"), format!("its labels do not meet {wanted}"))
        .help(format!("label the volume so that it meets {wanted}, or drop the selector{}", then_again(wish)))
        .repair(relabel)
        .repair(drop_selector(wish))
}
