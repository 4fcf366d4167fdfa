//! What is wrong at start-up is named.

use std::process::Command;

use tempfile::TempDir;

use crate::site::{Replica, Site, provision};

fn refusal(command: &mut Command) -> String {
    let mut replica = Replica::start(command);
    assert_eq!(replica.wait().code(), Some(2));
    replica.log()
}

fn configured() -> Command {
    let mut command = provision();
    command.envs([("PROVISIONER_NAME", "example.com/nfs"), ("NFS_SERVER", "nas"), ("NFS_PATH", "/exports")]);
    command
}

#[test]
fn a_missing_variable_is_named_whatever_logging_flags_are_given() {
    let error =
        refusal(configured().env_remove("NFS_PATH").args(["-v=4", "-logtostderr", "--stderrthreshold", "INFO"]));
    assert!(error.contains("set NFS_PATH"), "{error}");
}

#[test]
fn an_export_that_is_not_mounted_is_refused() {
    let empty = TempDir::new().unwrap();
    for folder in [empty.path(), &empty.path().join("absent")] {
        let error = refusal(configured().env("BINDERY_EXPORT_DIR", folder));
        assert!(error.contains("not mounted"), "{error}");
    }
}

#[test]
#[ignore = "needs a control plane"]
fn missing_rights_are_named() {
    let site = Site::with_manifests();
    let error = refusal(site.command().env("POD_NAMESPACE", "default").arg("--expansion"));
    for right in ["update endpoints in the namespace default", "patch persistentvolumeclaims/status, for expansion"] {
        assert!(error.contains(right), "{error}");
    }
    assert!(!error.contains("list persistentvolumes"), "{error}");
}
