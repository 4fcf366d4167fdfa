//! The objects of a unit, indexed. Asking for one gives found, absent or not seen.

use std::ops::Index;
use std::sync::Arc;

use bindery_model::*;
use rustc_hash::{FxHashMap, FxHashSet};

const BUILT_IN_NAMESPACES: [&str; 4] = ["default", "kube-system", "kube-public", "kube-node-lease"];

#[derive(Debug)]
pub enum Lookup<'a, T> {
    Found(&'a Arc<T>),
    Absent,
    NotSeen,
}

impl<'a, T> Lookup<'a, T> {
    pub fn found(&self) -> Option<&'a Arc<T>> {
        match self {
            Self::Found(object) => Some(object),
            _ => None,
        }
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }
}

/// Objects of one type, sorted by kind, namespace and name.
#[derive(Debug)]
pub struct Table<T>(Vec<Arc<T>>);

impl<T: HasMeta> Table<T> {
    pub fn position(&self, kind: Kind, namespace: &str, name: &str) -> Option<usize> {
        let namespace = if kind.is_namespaced() { namespace } else { "" };
        self.0.binary_search_by(|it| (it.id().kind, &**it.namespace(), &**it.name()).cmp(&(kind, namespace, name))).ok()
    }

    pub fn get(&self, kind: Kind, namespace: &str, name: &str) -> Option<&Arc<T>> {
        self.position(kind, namespace, name).map(|position| &self.0[position])
    }

    pub fn within(&self, kind: Kind, namespace: &str) -> &[Arc<T>] {
        let start = self.0.partition_point(|it| (it.id().kind, &**it.namespace()) < (kind, namespace));
        let end = self.0.partition_point(|it| (it.id().kind, &**it.namespace()) <= (kind, namespace));
        &self.0[start..end]
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Arc<T>> {
        self.0.iter()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of two objects with one identity the later stays.
    fn sort(&mut self) {
        self.0.reverse();
        self.0.sort_by(|a, b| a.id().cmp(b.id()));
        self.0.dedup_by(|a, b| a.id() == b.id());
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = Arc<T>;

    fn index(&self, position: usize) -> &Arc<T> {
        &self.0[position]
    }
}

macro_rules! cluster {
    ($($table:ident: $type:ident,)*) => {
        /// The cluster once the manifests are applied. What validation refuses is not in it.
        /// What becomes of claims and pods, and those that controllers make, is in the trace.
        #[derive(Clone, Debug)]
        pub struct Cluster {
            pub version: Version,
            pub seen: Seen,
            $(pub $table: Table<$type>,)*
            /// Dumped pods that an update of their workload replaces. Their events and logs no longer count.
            pub replaced_pods: Vec<Arc<Pod>>,
            events_about: FxHashMap<ObjectRef, Vec<usize>>,
            inhabited_namespaces: FxHashSet<Text>,
        }

        impl Cluster {
            pub(crate) fn new(version: Version, seen: Seen) -> Self {
                Self {
                    version,
                    seen,
                    $($table: Table::default(),)*
                    replaced_pods: Vec::new(),
                    events_about: FxHashMap::default(),
                    inhabited_namespaces: FxHashSet::default(),
                }
            }

            /// Adds objects, or replaces those of the same identity.
            pub(crate) fn store(&mut self, objects: impl IntoIterator<Item = Object>) {
                let sizes = [$(self.$table.len()),*];
                for object in objects {
                    if object.meta().dumped && !self.inhabited_namespaces.contains(object.namespace()) {
                        self.inhabited_namespaces.insert(object.namespace().clone());
                    }
                    match object { $(Object::$type(object) => self.$table.0.push(object)),* }
                }
                let mut sizes = sizes.into_iter();
                $(if sizes.next() != Some(self.$table.len()) { self.$table.sort() })*
            }

            pub fn object(&self, id: &ObjectRef) -> Option<Object> {
                None$(.or_else(|| self.$table.get(id.kind, &id.namespace, &id.name).cloned().map(Object::$type)))*
            }
        }
    };
}

cluster! {
    claims: Claim,
    volumes: Volume,
    classes: Class,
    pods: Pod,
    workloads: Workload,
    nodes: Node,
    csi_drivers: CsiDriver,
    csi_nodes: CsiNode,
    capacities: Capacity,
    attachments: Attachment,
    quotas: Quota,
    limit_ranges: LimitRange,
    roles: Role,
    role_bindings: RoleBinding,
    events: Event,
    plain: Plain,
}

impl Cluster {
    pub fn lookup<'a, T: HasMeta>(
        &self,
        table: &'a Table<T>,
        kind: Kind,
        namespace: &str,
        name: &str,
    ) -> Lookup<'a, T> {
        match table.get(kind, namespace, name) {
            Some(object) => Lookup::Found(object),
            None if self.seen.within(kind, namespace) => Lookup::Absent,
            None => Lookup::NotSeen,
        }
    }

    pub fn class(&self, name: &str) -> Lookup<'_, Class> {
        if name.is_empty() { Lookup::Absent } else { self.lookup(&self.classes, Kind::StorageClass, "", name) }
    }

    pub fn volume(&self, name: &str) -> Lookup<'_, Volume> {
        self.lookup(&self.volumes, Kind::PersistentVolume, "", name)
    }

    pub fn csi_driver(&self, name: &str) -> Lookup<'_, CsiDriver> {
        self.lookup(&self.csi_drivers, Kind::CSIDriver, "", name)
    }

    pub fn csi_node(&self, name: &str) -> Lookup<'_, CsiNode> {
        self.lookup(&self.csi_nodes, Kind::CSINode, "", name)
    }

    /// A namespace, service account, ConfigMap or snapshot.
    pub fn plain(&self, kind: Kind, namespace: &str, name: &str) -> Lookup<'_, Plain> {
        self.lookup(&self.plain, kind, namespace, name)
    }

    /// The classes that are marked as the default, the one that wins first: the newest, then by name.
    /// Those that the manifests create count as made in the same second.
    pub fn default_classes(&self) -> Vec<&Arc<Class>> {
        let mut defaults: Vec<_> = self.classes.iter().filter(|class| class.is_default).collect();
        defaults.sort_by_key(|class| std::cmp::Reverse((!class.meta.dumped, class.meta.created.clone())));
        defaults
    }

    pub fn lacks_namespace(&self, name: &str) -> bool {
        !BUILT_IN_NAMESPACES.contains(&name)
            && !self.inhabited_namespaces.contains(name)
            && self.plain(Kind::Namespace, "", name).is_absent()
    }

    pub fn lacks_account(&self, namespace: &str, name: &str) -> bool {
        name != "default"
            && self.plain(Kind::ServiceAccount, namespace, name).is_absent()
            && !self
                .pods
                .within(Kind::Pod, namespace)
                .iter()
                .any(|it| it.meta.dumped && it.spec.service_account == name)
    }

    /// The events about this very object, and not an earlier one of its name.
    pub fn events_of<'a>(&'a self, object: &'a Meta) -> impl Iterator<Item = &'a Arc<Event>> {
        let events = self.events_about.get(&object.id).into_iter().flatten().map(|position| &self.events[*position]);
        events.filter(|event| event.about_uid.is_none() || object.uid.is_none() || event.about_uid == object.uid)
    }

    pub(crate) fn index_events(&mut self) {
        self.events_about.clear();
        for (position, event) in self.events.iter().enumerate() {
            if let Some(about) = &event.about {
                self.events_about.entry(about.clone()).or_default().push(position);
            }
        }
    }

    pub(crate) fn replace_pods(&mut self, mut is_replaced: impl FnMut(&Pod) -> bool) {
        self.replaced_pods.extend(self.pods.0.extract_if(.., |pod| is_replaced(pod)));
    }
}
