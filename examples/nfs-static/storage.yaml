# One existing NFS folder as one claim. Replace the server and the path; every node needs nfs-common or nfs-utils.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: media
spec:
  capacity:
    storage: 100Gi
  accessModes: [ReadWriteMany]
  # The data outlives the claim.
  persistentVolumeReclaimPolicy: Retain
  nfs:
    # The node resolves this name, so it cannot be a Service's.
    server: nfs.example.com
    path: /srv/media
  # Keeps the volume from other claims. Without the namespace it would match none.
  claimRef:
    namespace: default
    name: media
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: media
  namespace: default
spec:
  # Keeps the default class out of it.
  storageClassName: ""
  volumeName: media
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 100Gi
