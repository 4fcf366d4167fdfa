# Broken on purpose: this provisioner makes no volumes from Kubernetes 1.20 on.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nfs-provisioner
spec:
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app: nfs-provisioner
  template:
    metadata:
      labels:
        app: nfs-provisioner
    spec:
      serviceAccountName: nfs-provisioner
      containers:
        - name: provisioner
          image: quay.io/external_storage/nfs-client-provisioner:latest
          env:
            - name: PROVISIONER_NAME
              value: example.com/nas
            - name: NFS_SERVER
              value: nfs.example.com
            - name: NFS_PATH
              value: /srv/kubernetes
          volumeMounts:
            - name: export
              mountPath: /persistentvolumes
      volumes:
        - name: export
          nfs:
            server: nfs.example.com
            path: /srv/kubernetes
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: nas
provisioner: example.com/nas
