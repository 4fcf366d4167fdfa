//! Finds the slip behind a provisioner's missing rights, and the edits that mend it.

use std::collections::BTreeMap;
use std::sync::Arc;

use bindery_model::{Field, HasMeta, Kind, ObjectRef, Role, RoleBinding, Subject};
use serde_json::{Value as Json, json};

use super::PROVISIONER_RBAC_MISSING;
use crate::provisioning::{Provisioners, Server};
use crate::{Cluster, Finding, Label, Permission, Repair, Request, Requester, Safety};

const RBAC: &str = "rbac.authorization.k8s.io";
const GUESS: Safety = Safety::Unsafe("guesses which account is meant to have these rights");

struct Mending<'a> {
    cluster: &'a Cluster,
    server: &'a Server,
    namespace: &'a str,
    account: &'a str,
    /// What is still not granted.
    wanting: Vec<Request<'a>>,
    slips: Vec<Label>,
    steps: Vec<String>,
    repair: Repair,
}

/// The finding, and whether the input shows a slip that explains it.
pub(super) fn explain<'a>(
    provisioners: &Provisioners,
    cluster: &'a Cluster,
    server: &'a Server,
    lacks_account: bool,
    wanting: &[Request<'a>],
) -> (Finding, bool) {
    let (namespace, account) = (server.pod.namespace().as_str(), server.pod.spec.service_account.as_str());
    let repair = Repair::new(Safety::Safe, "");
    let mut mending = Mending {
        cluster,
        server,
        namespace,
        account,
        wanting: wanting.to_vec(),
        slips: vec![],
        steps: vec![],
        repair,
    };
    let is_in_use = |subject: &Subject| {
        let mut others =
            provisioners.servers.iter().map(|it| &it.pod).chain(cluster.workloads.iter().map(|it| &it.template));
        others.any(|pod| *pod.namespace() == subject.namespace && pod.spec.service_account == subject.name)
    };
    if !mending.switch_account(is_in_use) {
        mending.redirect_bindings(is_in_use);
        if lacks_account {
            mending.create_account();
        }
        mending.add_rules();
    }
    let Mending { slips, steps, repair, .. } = mending;

    let id = &server.meta().id;
    let message = if lacks_account {
        format!("the provisioner in {id} cannot start: service account {namespace}/{account} does not exist")
    } else {
        // Without any of its roles the list is long, and says no more.
        let shown = &wanting[..if wanting.iter().any(|it| it.namespace.is_none()) { 1 } else { wanting.len() }];
        let more = if shown.len() < wanting.len() { ", among other things" } else { "" };
        format!("the provisioner in {id} may not {}{more}", in_words(shown))
    };
    let mut finding = Finding::error(&PROVISIONER_RBAC_MISSING, message).help(steps.join(", and "));
    let has_slip = !slips.is_empty();
    let runs_as = Label { place: account_field(server).into(), text: format!("it runs as {namespace}/{account}") };
    let needs_account = !slips.iter().any(|slip| slip.place.object() == Some(server.pod.id()));
    let mut labels = slips.into_iter().chain(needs_account.then_some(runs_as));
    (finding.primary, finding.related) = (labels.next().unwrap_or_default(), labels.collect());
    (finding.repair(Repair { summary: steps.join(", and "), ..repair }), has_slip)
}

fn account_field(server: &Server) -> Field {
    let (current, old) = (server.pod.field("spec.serviceAccountName"), server.pod.field("spec.serviceAccount"));
    if current.value().is_null() && !old.value().is_null() { old } else { current }
}

/// Such as "list storageclasses, get/create endpoints in shop (its leader lock)".
fn in_words(requests: &[Request<'_>]) -> String {
    let phrase = |same: &[Request<'_>]| {
        let verbs: Vec<&str> = same.iter().map(|request| request.verb).collect();
        let place = same[0].namespace.map(|namespace| format!(" in {namespace} (its leader lock)"));
        format!("{} {}{}", verbs.join("/"), same[0].resource, place.unwrap_or_default())
    };
    requests.chunk_by(|a, b| a.resource == b.resource).map(phrase).collect::<Vec<_>>().join(", ")
}

impl<'a> Mending<'a> {
    fn edit(&mut self, safety: Safety, step: String, change: impl FnOnce(Repair) -> Repair) {
        self.repair = change(self.repair.clone());
        if safety != Safety::Safe {
            self.repair.safety = safety;
        }
        self.steps.push(step);
    }

    fn accounts(&self) -> impl Iterator<Item = (&'a Arc<RoleBinding>, usize, &'a Subject)> + use<'a> {
        self.cluster.role_bindings.iter().flat_map(|binding| {
            let subjects = binding.subjects.iter().enumerate().filter(|(_, it)| it.kind == "ServiceAccount");
            subjects.map(move |(index, subject)| (binding, index, subject))
        })
    }

    fn exists(&self, subject: &Subject) -> bool {
        self.cluster.plain(Kind::ServiceAccount, &subject.namespace, &subject.name).found().is_some()
    }

    /// An idle account beside it has all the rights: the pod was meant to run as that.
    fn switch_account(&mut self, is_in_use: impl Fn(&Subject) -> bool) -> bool {
        let has_rights = |subject: &Subject| {
            let who = Requester::service_account(&subject.namespace, &subject.name);
            self.wanting.iter().all(|request| self.cluster.permits(&who, *request) == Permission::Granted)
        };
        let mut idle = self.accounts().filter(|(binding, _, subject)| {
            let is_for_a_provisioner = !binding.name().starts_with("system:") && binding.role.name != "cluster-admin";
            is_for_a_provisioner && subject.namespace == self.namespace && self.exists(subject) && !is_in_use(subject)
        });
        let needs_volumes = self.wanting.iter().any(|request| request.namespace.is_none());
        let Some((_, _, meant)) = idle.find(|(.., subject)| needs_volumes && has_rights(subject)) else { return false };
        let field = account_field(self.server);
        let text = format!("it runs as `{}`, but the rights are bound to `{}`", self.account, meant.name);
        self.slips.push(Label { place: field.clone().into(), text });
        self.edit(GUESS, format!("run it as service account `{}`", meant.name), |it| it.set(field, &meant.name));
        true
    }

    /// A binding would grant what is wanting, but names the account in another namespace or misspells it.
    fn redirect_bindings(&mut self, is_in_use: impl Fn(&Subject) -> bool) {
        for (binding, index, subject) in self.accounts() {
            let is_moved = subject.name == self.account && subject.namespace != self.namespace;
            let is_misnamed =
                subject.namespace == self.namespace && subject.name != self.account && !self.exists(subject);
            if !(is_moved || is_misnamed) || is_in_use(subject) || binding.name().starts_with("system:") {
                continue;
            }
            let named = Requester::service_account(&subject.namespace, &subject.name);
            let grants = |request: &Request<'_>| {
                let reaches =
                    binding.id().kind == Kind::ClusterRoleBinding || request.namespace == Some(binding.namespace());
                reaches && self.cluster.binding_permits(binding, &named, *request) == Permission::Granted
            };
            if binding.role.name == "cluster-admin" || !self.wanting.iter().any(grants) {
                continue;
            }
            self.wanting = self.wanting.iter().copied().filter(|request| !grants(request)).collect();
            let (key, value) = if is_moved { ("namespace", self.namespace) } else { ("name", self.account) };
            let field = binding.field("subjects").index(index).key(key);
            let text = format!("this grants the rights to {}/{}", subject.namespace, subject.name);
            self.slips.push(Label { place: field.clone().into(), text });
            // Rights for `default` reach every pod in the namespace that names no account.
            let is_plain = is_moved && self.account != "default" && self.is_gone(subject);
            let step = format!("set the subject's {key} to `{value}` in {}", binding.id());
            self.edit(if is_plain { Safety::Safe } else { GUESS }, step, |it| it.set(field, value));
        }
    }

    /// An account that was merely not seen may be another installation's, which needs the rights too.
    fn is_gone(&self, subject: &Subject) -> bool {
        self.cluster.lacks_account(&subject.namespace, &subject.name)
    }

    fn create_account(&mut self) {
        let metadata = json!({"name": self.account, "namespace": self.namespace});
        let account = json!({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": metadata});
        let (step, beside) = (format!("create service account `{}`", self.account), self.server.meta().field(""));
        self.edit(Safety::Safe, step, |it| it.create(beside, account));
    }

    fn add_rules(&mut self) {
        let mut by_scope: BTreeMap<Option<&str>, Vec<Request<'_>>> = BTreeMap::new();
        self.wanting.iter().for_each(|request| by_scope.entry(request.namespace).or_default().push(*request));
        for (namespace, requests) in by_scope {
            let grant = Safety::Unsafe(match self.account {
                "default" => "grants rights to every pod there that names no account; an account of its own is better",
                _ => "grants rights that the files do not",
            });
            let rules = requests.chunk_by(|a, b| a.resource == b.resource).map(rule);
            if let Some(role) = self.own_role(namespace) {
                self.slips.push(Label {
                    place: role.field("rules").into(),
                    text: format!("no rule to {}", in_words(&requests)),
                });
                let add = |repair: Repair, (offset, rule)| {
                    repair.set(role.field("rules").index(role.rules.len() + offset), rule)
                };
                self.edit(grant, format!("add the missing rules to {}", role.id()), |it| {
                    rules.enumerate().fold(it, add)
                });
            } else {
                let (role, binding) = self.new_role(namespace, rules.collect());
                let (beside, kind) =
                    (self.server.meta().field(""), role["kind"].as_str().unwrap_or_default().to_owned());
                let step = format!("bind a {kind} that may {} to `{}`", in_words(&requests), self.account);
                self.edit(grant, step, |it| it.create(beside.clone(), role).create(beside, binding));
            }
        }
    }

    /// A role of that scope that is bound to the account by name.
    fn own_role(&self, namespace: Option<&str>) -> Option<&'a Arc<Role>> {
        let mut bindings = self.accounts().filter(|(binding, _, subject)| {
            (&*subject.namespace, &*subject.name) == (self.namespace, self.account)
                && binding.namespace() == namespace.unwrap_or_default()
                && binding.role.namespace == binding.namespace()
        });
        bindings.find_map(|(binding, ..)| {
            let ObjectRef { kind, namespace, name } = &binding.role;
            let is_built_in = name.starts_with("system:") || matches!(name.as_str(), "admin" | "edit" | "view");
            self.cluster.roles.get(*kind, namespace, name).filter(|role| role.aggregates.is_empty() && !is_built_in)
        })
    }

    fn new_role(&self, namespace: Option<&str>, rules: Vec<Json>) -> (Json, Json) {
        let own = &self.server.meta().id.name;
        let (kind, metadata, rules) = match namespace {
            Some(namespace) => ("Role", json!({"name": format!("{own}-leader-lock"), "namespace": namespace}), rules),
            None => {
                ("ClusterRole", json!({"name": format!("{}-{own}-provisioning", self.namespace)}), standard_rules())
            }
        };
        let binding = json!({
            "apiVersion": format!("{RBAC}/v1"),
            "kind": format!("{kind}Binding"),
            "metadata": metadata,
            "roleRef": {"apiGroup": RBAC, "kind": kind, "name": metadata["name"]},
            "subjects": [{"kind": "ServiceAccount", "name": self.account, "namespace": self.namespace}],
        });
        (json!({"apiVersion": format!("{RBAC}/v1"), "kind": kind, "metadata": metadata, "rules": rules}), binding)
    }
}

/// The rule that provisioners usually have for the resource of these requests.
fn rule(requests: &[Request<'_>]) -> Json {
    let Request { api_group, resource, .. } = requests[0];
    let writes: &[&str] = match resource {
        "persistentvolumes" => &["create", "delete"],
        "persistentvolumeclaims" => &["update"],
        "endpoints" => &["create", "update", "patch"],
        _ => &[],
    };
    json!({"apiGroups": [api_group], "resources": [resource], "verbs": ([&["get", "list", "watch"], writes].concat())})
}

fn standard_rules() -> Vec<Json> {
    let kinds = [Kind::PersistentVolume, Kind::PersistentVolumeClaim, Kind::StorageClass, Kind::Node];
    let events = json!({"apiGroups": [""], "resources": ["events"], "verbs": ["create", "update", "patch"]});
    kinds.iter().map(|kind| rule(&[Request::new("list", *kind, None)])).chain([events]).collect()
}
