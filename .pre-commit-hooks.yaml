# pre-commit cannot build one package of a Cargo workspace, so this runs the bindery that is on PATH.
- id: bindery
  name: bindery check
  description: Check that the volume claims in Kubernetes manifests will bind.
  language: system
  entry: bindery check
  args: [-f, .]
  files: \.(ya?ml|json|tf|tfvars|hcl)$
  # A claim is judged together with its volumes and classes, which may be in files that did not change.
  pass_filenames: false
