apiVersion: v1
kind: ServiceAccount
metadata:
  name: nfs-provisioner
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: nfs-provisioner
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: "system:persistent-volume-provisioner"}
subjects:
  - {kind: ServiceAccount, name: nfs-provisioner, namespace: default}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: nfs-provisioner-lock
rules:
  - {apiGroups: [""], resources: [endpoints], verbs: [get, create, update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: nfs-provisioner-lock
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: nfs-provisioner-lock}
subjects:
  - {kind: ServiceAccount, name: nfs-provisioner, namespace: default}
