# Broken on purpose: this claim stays Pending.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: assets-share
spec:
  capacity:
    storage: 20Gi
  accessModes: [ReadWriteMany]
  nfs:
    server: nfs.example.com
    path: /srv/assets
  claimRef:
    name: assets
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: assets
  namespace: default
spec:
  storageClassName: ""
  volumeName: assets-share
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 20Gi
