# Broken on purpose: a made-up dump of a cluster in which an application was uninstalled and installed again.
apiVersion: v1
kind: List
items:
  - apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: shelf
      uid: 0c1f4c0e-5d0b-4b53-9d55-3a1f6f1f0a01
    provisioner: kubernetes.io/no-provisioner
  - apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: orders-data
      resourceVersion: "4810"
      uid: 5b8e2a41-77c3-4f0a-8a3e-9c2d1e4b0a02
    spec:
      accessModes: [ReadWriteOnce]
      capacity:
        storage: 10Gi
      claimRef:
        name: data
        namespace: shop
        resourceVersion: "912"
        uid: 41c9d7e2-0b6a-4c1d-b2f8-6e5a7c3d0a03
      nfs:
        path: /srv/orders
        server: nfs.example.com
      persistentVolumeReclaimPolicy: Retain
      storageClassName: shelf
    status:
      phase: Released
  - apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: spare
      resourceVersion: "640"
      uid: 9a0d3f65-2e19-47b8-a6c4-1f8b5d2e0a04
    spec:
      accessModes: [ReadWriteOnce]
      capacity:
        storage: 10G
      nfs:
        path: /srv/spare
        server: nfs.example.com
      persistentVolumeReclaimPolicy: Retain
      storageClassName: shelf
    status:
      phase: Available
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
      namespace: shop
      resourceVersion: "4902"
      uid: e37b6c18-94d2-4a5f-8c70-2b9e4f6a0a05
    spec:
      accessModes: [ReadWriteOnce]
      resources:
        requests:
          storage: 10Gi
      storageClassName: shelf
    status:
      phase: Pending
