variable "name" {
  type    = string
  default = "demo"
}

variable "kubernetes_version" {
  type = string
}

variable "account_id" {
  description = "The account that has the roles terraform and operators"
  type        = string
}

variable "vpc_id" {
  type = string
}

variable "subnet_ids" {
  type = list(string)
}

variable "allowed_cidrs" {
  description = "Where Terraform and kubectl run"
  type        = list(string)
}
