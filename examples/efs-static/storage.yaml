# An existing EFS file system as one claim. It needs the aws-efs-csi-driver add-on, and a mount target in each zone
# that admits the nodes on port 2049. Replace the file system's id.
apiVersion: v1
kind: PersistentVolume
metadata:
  name: reports
spec:
  # Required, though EFS enforces no size.
  capacity:
    storage: 5Gi
  accessModes: [ReadWriteMany]
  persistentVolumeReclaimPolicy: Retain
  csi:
    driver: efs.csi.aws.com
    # For a folder, fs-…:/path. For an access point, fs-…::fsap-….
    volumeHandle: fs-0123456789abcdef0
  claimRef:
    namespace: default
    name: reports
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: reports
  namespace: default
spec:
  # Keeps the default class out of it.
  storageClassName: ""
  volumeName: reports
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 5Gi
