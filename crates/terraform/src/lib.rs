//! Reads what Terraform code does to EKS access. Internal to bindery, with no stable interface.
