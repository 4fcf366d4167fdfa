//! What the API server's validation refuses, in new objects and in changes to existing ones.

mod api_version;
mod checker;
mod claim;
mod class;
mod keys;
mod names;
mod pod;
mod update;
mod volume;

use bindery_model::{HasMeta, Kind, Meta, Object, Value, Version};

pub(super) use self::api_version::removed;
use self::checker::Checker;
pub(crate) use self::update::changes;
use crate::Problem;

pub(super) fn problems(object: &Object, version: Version) -> Vec<Problem> {
    let document = object.meta().origin.document();
    let mut problems = Vec::new();
    let mut check = |meta: &Meta, rules: fn(&mut Checker<'_>)| {
        let document: &Value = document.at(&meta.field("").path);
        rules(&mut Checker { meta, document, version, rules_of: meta.id.kind, problems: &mut problems });
    };
    match object {
        Object::Claim(it) => check(&it.meta, claim::claim),
        Object::Volume(it) => check(&it.meta, volume::volume),
        Object::Class(it) => check(&it.meta, class::class),
        Object::Pod(it) => check(&it.meta, pod::pod),
        Object::Workload(workload) => {
            check(&workload.template.meta, pod::pod);
            if workload.id().kind == Kind::StatefulSet {
                workload.claim_templates.iter().for_each(|template| check(&template.meta, claim::claim));
            }
        }
        _ => {}
    }
    problems
}
