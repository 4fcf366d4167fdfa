# An access point of one EFS file system for each claim. Replace the file system's id.
# The driver's controller needs an IAM role with AmazonEFSCSIDriverPolicy.
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: efs
provisioner: efs.csi.aws.com
parameters:
  provisioningMode: efs-ap
  fileSystemId: fs-0123456789abcdef0
  directoryPerms: "700"
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: home
  namespace: default
spec:
  storageClassName: efs
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 5Gi
