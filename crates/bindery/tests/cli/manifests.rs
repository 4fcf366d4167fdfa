//! Small manifests for tests.

/// Its claim stays Pending with `claim-ref-namespace-missing`, on line 9.
pub(crate) const BROKEN: &str = "\
apiVersion: v1
kind: PersistentVolume
metadata:
  name: archive
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  nfs: {server: 192.0.2.7, path: /archive}
  claimRef:
    name: data
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data
spec:
  storageClassName: \"\"
  volumeName: archive
  accessModes: [ReadWriteOnce]
  resources: {requests: {storage: 1Gi}}
";

pub(crate) const BROKEN_CODE: &str = "claim-ref-namespace-missing";

pub(crate) fn claim(name: &str, class: &str, size: &str) -> String {
    format!(
        "---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {{name: {name}}}
spec:
  storageClassName: {class}
  accessModes: [ReadWriteOnce]
  resources:
    requests:
      storage: {size}
"
    )
}

/// `more` is further lines of its spec.
pub(crate) fn volume(name: &str, class: &str, size: &str, more: &str) -> String {
    format!(
        "---
apiVersion: v1
kind: PersistentVolume
metadata: {{name: {name}}}
spec:
  storageClassName: {class}
  accessModes: [ReadWriteOnce]
  capacity:
    storage: {size}
  nfs: {{server: 192.0.2.7, path: /share}}
  {more}
"
    )
}

pub(crate) fn class(name: &str, provisioner: &str, more: &str) -> String {
    format!(
        "---\napiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {{name: {name}}}\nprovisioner: {provisioner}\n{more}\n"
    )
}

pub(crate) fn node(name: &str, labels: &str) -> String {
    format!("---\napiVersion: v1\nkind: Node\nmetadata: {{name: {name}, labels: {{{labels}}}}}\n")
}

/// `more` is further lines of its spec.
pub(crate) fn pod(name: &str, claim: &str, more: &str) -> String {
    format!(
        "---
apiVersion: v1
kind: Pod
metadata: {{name: {name}}}
spec:
  containers: [{{name: app, image: app}}]
  volumes: [{{name: data, persistentVolumeClaim: {{claimName: {claim}}}}}]
  {more}
"
    )
}

/// Gives a warning, `multiple-default-classes`, and no error.
pub(crate) fn two_defaults() -> String {
    let default = |name| format!("{name}, annotations: {{storageclass.kubernetes.io/is-default-class: 'true'}}");
    class(&default("one"), "example.com/one", "") + &class(&default("two"), "example.com/two", "")
}
