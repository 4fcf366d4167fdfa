//! Why EKS refuses a caller, and why Terraform cannot write aws-auth.

mod aws_auth;
pub(crate) mod caller;
mod csi;
mod mapping_repair;
mod module;
mod node_identity;
mod patch;
mod provider;
mod writer;

use bindery_model::Snapshot;
use bindery_model::access::terraform::{Configuration, Terraform};

use super::Family;
use crate::access::{Heard, Sighting, Sign};
use crate::{Cause, Finding, Place, Severity, Trace};

pub(super) static FAMILY: Family = Family {
    title: "Access to EKS",
    causes: &[
        &caller::IS_NODE,
        &caller::NOT_MAPPED,
        &caller::LACKS_PERMISSION,
        &aws_auth::MALFORMED,
        &aws_auth::NEVER_MATCHES,
        &aws_auth::DUPLICATE,
        &node_identity::MIXED,
        &aws_auth::USERNAME_MISSING,
        &aws_auth::IGNORED,
        &writer::ERROR_MASKED,
        &provider::NOT_CONFIGURED,
        &provider::WRONG_CLUSTER,
        &provider::IDENTITY_DIFFERS,
        &module::CREATOR_HAS_NO_ACCESS,
        &provider::EXEC_API_VERSION,
        &provider::EXEC_FAILED,
        &provider::TOKEN_EXPIRES,
        &writer::ENDPOINT_UNREACHABLE,
        &writer::NEVER_CREATED,
        &writer::ALREADY_EXISTS,
        &writer::NODE_ROLE_DROPPED,
        &module::VERSION_MISMATCH,
        &csi::ADDON_MISSING,
        &csi::ADDON_NO_IAM,
    ],
    check,
};

fn check(snapshot: &Snapshot, trace: &Trace) -> Vec<Finding> {
    let access = &trace.access;
    let heard = &access.heard;
    // Every unit sees the Terraform, and the first reports on it.
    let is_first = snapshot.unit.is_none();
    let tables = access.tables.iter().filter(|it| is_first || matches!(it.home, crate::access::Home::ConfigMap(_)));
    let mut findings: Vec<_> = tables.flat_map(|table| aws_auth::check(table, trace)).collect();
    findings.extend(csi::missing(&snapshot.terraform, trace));
    if is_first {
        for configuration in &snapshot.terraform.configurations {
            let code = Code { configuration, terraform: &snapshot.terraform, heard };
            findings.extend(
                [provider::check, writer::check, module::check, csi::without_role].iter().flat_map(|it| it(&code)),
            );
        }
        let recorded = provider::RECORDED.iter().chain(writer::RECORDED).chain([&node_identity::RECORDED]);
        let recorded: Vec<_> = recorded.filter_map(|it| it.finding(heard, &findings)).collect();
        findings.extend(recorded);
    }
    findings.extend(caller::check(snapshot, trace, &findings));
    findings
}

/// One Terraform configuration, with the logs that may be about it.
struct Code<'a> {
    configuration: &'a Configuration,
    terraform: &'a Terraform,
    heard: &'a Heard,
}

impl Code<'_> {
    fn heard(&self, signs: &[Sign], addresses: &[&str]) -> Option<&Sighting> {
        self.heard.about(signs, addresses, self.configuration, self.terraform)
    }
}

/// A message that is enough alone, for when the files do not show its cause.
struct Recorded {
    cause: &'static Cause,
    signs: &'static [Sign],
    message: &'static str,
    help: &'static str,
}

impl Recorded {
    fn finding(&self, heard: &Heard, others: &[Finding]) -> Option<Finding> {
        let sighting = heard.first(self.signs).filter(|_| !has_error(others, self.cause))?;
        Some(Finding::error(self.cause, self.message).at(sighting.place(), "recorded here").help(self.help))
    }
}

fn has_error(findings: &[Finding], cause: &Cause) -> bool {
    findings.iter().any(|it| it.cause == cause && it.severity == Severity::Error)
}

impl Sighting {
    fn place(&self) -> Place {
        Place::Text(self.at.clone(), None)
    }
}

impl Finding {
    /// An error, if a log shows that it has happened.
    fn confirmed_by(self, sighting: Option<&Sighting>) -> Self {
        match sighting {
            Some(it) if it.at.is_some() => {
                Self { severity: Severity::Error, ..self }.related(it.place(), "it has failed here")
            }
            Some(_) => Self { severity: Severity::Error, ..self }.note("an event shows that it has failed"),
            None => self,
        }
    }
}
