terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 5.40"
    }
    kubernetes = {
      source = "hashicorp/kubernetes"
      # Before 2.24, every failure reads "does not exist".
      version = "~> 2.24"
    }
  }
}

locals {
  terraform_role = "arn:aws:iam::${var.account_id}:role/terraform"
}

provider "aws" {
  assume_role {
    role_arn = local.terraform_role
  }
}

provider "kubernetes" {
  host                   = module.eks.cluster_endpoint
  cluster_ca_certificate = base64decode(module.eks.cluster_certificate_authority_data)

  # A fresh token whenever one is needed, for the role that creates the cluster.
  exec {
    api_version = "client.authentication.k8s.io/v1beta1"
    command     = "aws"
    args        = ["eks", "get-token", "--cluster-name", module.eks.cluster_name, "--role-arn", local.terraform_role]
  }
}
