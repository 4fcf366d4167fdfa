//! Steps as `kubectl` commands, with the same guards that `--apply` has.

use bindery_cluster::{Deletion, object_path};
use bindery_engine::repair::{Action, Step};
use bindery_model::{ObjectRef, Version};

use crate::load::{Input, InputArgs};
use crate::terminal::{clean_json, quote};

pub(super) struct Kubectl {
    /// With the flags that lead to the cluster that was read.
    program: String,
    version: Option<Version>,
}

impl Kubectl {
    pub(super) fn new(args: &InputArgs, input: &Input) -> Self {
        let mut program = format!("kubectl{}", args.connection.flags());
        // The current context may be another by the time the commands are run.
        let context = input.cluster.as_ref().and_then(|it| it.context()).filter(|_| !program.contains(" --context"));
        program.extend(context.map(|name| format!(" --context={}", quote(name))));
        Self { program, version: input.units.iter().find_map(|unit| unit.version) }
    }

    /// One line a step, chained so that the first to fail stops the rest.
    pub(super) fn script(&self, steps: &[Step]) -> String {
        let lines: Vec<String> = steps.iter().map(|step| self.command(step)).collect();
        if lines.is_empty() { String::new() } else { lines.join(" &&\n") + "\n" }
    }

    fn command(&self, Step { object, action, .. }: &Step) -> String {
        let (kubectl, name) = (&self.program, name(object));
        let json = |value: &bindery_model::Value| quote(&clean_json(&value.to_string())).into_owned();
        match action {
            // The old object still has the name and its share of the quota, so these two refusals mean "valid".
            Action::Rehearse(document) => format!(
                "{kubectl} create --dry-run=server -f - <<<{} 2>&1 | grep -E 'AlreadyExists|exceeded quota'",
                json(document)
            ),
            Action::CheckUnclaimed(uid) => {
                let holders = format!(
                    "jsonpath={{.items[?(@.spec.claimRef.uid=={})].metadata.name}}",
                    bindery_model::Value::from(uid)
                );
                format!("test -z \"$({kubectl} get persistentvolumes -o {} || echo unseen)\"", quote(&holders))
            }
            Action::Delete { uid, resource_version, orphan } => {
                let deletion =
                    Deletion { uid: uid.clone(), resource_version: resource_version.clone(), orphan: *orphan };
                let path = object_path(object, self.version);
                format!("{kubectl} delete --raw {} -f - <<<{} >/dev/null", quote(&path), json(&deletion.options()))
            }
            Action::AwaitDeletion(_) => format!("{kubectl} wait --for=delete --timeout=60s {name}"),
            Action::Create { document, may_exist: false } => format!("{kubectl} create -f - <<<{}", json(document)),
            Action::Create { document, may_exist: true } => {
                format!("{{ {kubectl} create -f - <<<{} || {kubectl} get {name}; }}", json(document))
            }
            Action::Patch(operations) => format!("{kubectl} patch {name} --type=json -p {}", json(operations)),
        }
    }
}

/// As one word, so that no name can pass for a flag.
fn name(id: &ObjectRef) -> String {
    let name = format!("{}/{}", id.kind.name().to_lowercase(), id.name);
    match id.namespace.as_str() {
        "" => quote(&name).into_owned(),
        namespace => format!("{} --namespace={}", quote(&name), quote(namespace)),
    }
}

/// What a step does, as an imperative.
pub(super) fn describe(Step { object, action, .. }: &Step) -> String {
    match action {
        Action::Rehearse(_) => format!("ask whether the server takes the new {object}"),
        Action::CheckUnclaimed(_) => format!("make sure that no volume holds {object}"),
        Action::Delete { orphan: true, .. } => format!("delete {object}, leaving its pods and claims"),
        Action::Delete { .. } => format!("delete {object}"),
        Action::AwaitDeletion(_) => format!("wait until {object} is gone"),
        Action::Create { .. } => format!("create {object}"),
        Action::Patch(_) => format!("patch {object}"),
    }
}
