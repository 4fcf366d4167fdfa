//! The EBS or EFS driver is not installed, or has no rights in AWS.

use std::sync::Arc;

use bindery_model::access::terraform::{Driver, DriverInstall, Terraform};
use bindery_model::{Field, HasMeta, Text, Value, Volume};

use super::Code;
use crate::access::Sign;
use crate::provisioning::drivers::InTree;
use crate::{Cause, Cluster, Finding, Trace};

pub(super) static ADDON_MISSING: Cause = Cause {
    code: "eks-csi-addon-missing",
    summary: "Manifests need the EBS or EFS driver, and the cluster's Terraform does not install it.",
    severity: "warning",
    about: "EKS comes without either driver, and from 1.23 `kubernetes.io/aws-ebs` needs the EBS one too. bindery \
        looks for an add-on, a Helm release, a CSIDriver and Auto Mode among the inputs. It cannot see what is \
        installed from elsewhere.",
    fix: "Add the add-on `aws-ebs-csi-driver` or `aws-efs-csi-driver` with a role, as `examples/eks-access/` does.",
    avoid: None,
};

pub(super) static ADDON_NO_IAM: Cause = Cause {
    code: "eks-csi-addon-no-iam",
    summary: "The EBS or EFS add-on has no role.",
    severity: "error once a log shows it, else warning",
    about: "The driver's controller calls AWS to make volumes. Without a role of its own it falls back on the node's, \
        and is told \"UnauthorizedOperation\"; from module 21, pods cannot reach the node's credentials at all. \
        Creating the role is not enough: the add-on must be given it.",
    fix: "Give the add-on a role with `AmazonEBSCSIDriverPolicy` or `AmazonEFSCSIDriverPolicy`, through \
        `service_account_role_arn` as in `examples/eks-access/`, or through a pod identity association.",
    avoid: Some("Do not widen the node role: every pod on the node gets those rights."),
};

pub(super) fn missing(terraform: &Terraform, trace: &Trace) -> Vec<Finding> {
    let Some(declared) = terraform.configurations.iter().flat_map(|it| &it.clusters).next() else { return Vec::new() };
    let finding = |driver: Driver| {
        let installs = terraform.configurations.iter().flat_map(|it| &it.drivers).map(|it| &it.driver);
        let name = format!("{}.csi.aws.com", driver.short_name());
        let is_there = installs.chain(&terraform.drivers_in_manifests).any(|it| *it == driver)
            || trace.cluster.csi_driver(&name).found().is_some();
        let need = (!is_there).then(|| need(&trace.cluster, &name))??;
        let finding = Finding::warning(
            &ADDON_MISSING,
            format!("{} needs the driver {name}, and nothing here installs it", need.object),
        )
        .at(need, "EKS does not come with this driver")
        .related(declared.block.head.clone(), format!("has no add-on `{}`", driver.addon()));
        Some(finding.help(format!("add the add-on `{}`, with a role that has `{}`", driver.addon(), driver.policy())))
    };
    Driver::ALL.into_iter().filter_map(finding).collect()
}

fn need(cluster: &Cluster, name: &str) -> Option<Field> {
    let is_handed_over = |plugin: Option<&InTree>| plugin.and_then(|it| it.driver_in(cluster.version)) == Some(name);
    let class = cluster
        .classes
        .iter()
        .find(|it| it.provisioner == name || is_handed_over(InTree::of_provisioner(&it.provisioner)));
    let of_volume = |volume: &Arc<Volume>| {
        let spec = volume.field("spec");
        let sources = spec.value();
        let is_it = |(key, source): &&(Text, Value)| {
            (key == "csi" && source["driver"].as_str() == Some(name)) || is_handed_over(InTree::of_source(key))
        };
        sources.entries().iter().find(is_it).map(|(key, _)| spec.key(key))
    };
    class.map(|it| it.field("provisioner")).or_else(|| cluster.volumes.iter().find_map(of_volume))
}

pub(super) fn without_role(code: &Code<'_>) -> Vec<Finding> {
    let addons = code.configuration.drivers.iter().filter(|it| it.lacks_role);
    let finding = |install: &DriverInstall| {
        let driver = install.driver;
        // The refusal of a call to EC2 is the EBS driver's, if that lacks a role too.
        let is_others = driver == Driver::Efs && addons.clone().any(|it| it.driver == Driver::Ebs);
        Finding::warning(&ADDON_NO_IAM, format!("the add-on {} has no role, so it cannot make volumes", driver.addon()))
            .at(install.at.clone(), "has no `service_account_role_arn` or pod identity association")
            .help(format!(
                "give it a role with `{}` that `kube-system:{}` may assume",
                driver.policy(),
                driver.service_account()
            ))
            .confirmed_by(code.heard.first(&[Sign::CloudDenied]).filter(|_| !is_others))
    };
    addons.clone().map(finding).collect()
}
