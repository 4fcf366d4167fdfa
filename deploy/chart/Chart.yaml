apiVersion: v2
name: bindery
description: Makes a folder on an existing NFS server for each claim. Replaces nfs-subdir-external-provisioner.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.18.0-0"
keywords: [nfs, storage, provisioner]
