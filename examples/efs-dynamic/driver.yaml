# Do not apply this: the aws-efs-csi-driver add-on creates it. It is here to show `bindery check` that the driver is installed.
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: efs.csi.aws.com
spec:
  attachRequired: false
