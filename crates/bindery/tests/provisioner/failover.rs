//! Replicas that stop, are killed, freeze or lose the API server.

use std::fs;
use std::time::Duration;

use bindery_testbed::wait_until;
use serde_json::{Value, json};

use crate::site::{Site, claim, signal, text};

fn lock_holder(site: &Site) -> String {
    let lock = site.plane.get(&["endpoints", "cluster.local-bindery", "-n", "bindery"]);
    let record = text(&lock["metadata"]["annotations"]["control-plane.alpha.kubernetes.io/leader"]);
    text(&serde_json::from_str::<Value>(record).expect("the record is JSON")["holderIdentity"]).to_owned()
}

#[test]
#[ignore = "needs a control plane"]
fn a_standby_finishes_the_burst_of_a_killed_leader_and_releases_the_lock_when_stopped() {
    let site = Site::with_manifests();
    let leader = site.start();
    leader.wait_for_line("leading");
    let mut standby = site.start();
    assert_eq!(standby.wait_for_line("standing by")["holder"], lock_holder(&site));

    let claims: Vec<_> = (0..40).map(|index| claim(&format!("data-{index}"), "nfs-client")).collect();
    std::thread::scope(|scope| {
        scope.spawn(|| site.plane.apply(&json!({"apiVersion": "v1", "kind": "List", "items": claims}).to_string()));
        let deadline = std::time::Instant::now() + Duration::from_secs(180);
        while site.folders().len() < 5 && std::time::Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
        leader.signal("KILL");
    });
    assert!(standby.lines("provisioned").is_empty());
    site.claim("later", "nfs-client");

    let items = |kind| site.plane.get(&[kind])["items"].as_array().cloned().unwrap_or_default();
    wait_until("all claims are bound", || items("pvc").iter().all(|claim| claim["status"]["phase"] == "Bound"));
    let folder = |volume: &Value| text(&volume["spec"]["nfs"]["path"]).rsplit('/').next().map(str::to_owned);
    let mut folders: Vec<_> = items("pv").iter().filter_map(folder).collect();
    folders.sort();
    assert_eq!((folders.len(), folders), (41, site.folders()));

    standby.signal("TERM");
    assert!(standby.wait().success());
    assert_eq!(lock_holder(&site), "");
    site.event("later", "ProvisioningSucceeded", 1);
}

#[test]
#[ignore = "needs a control plane"]
fn a_leader_that_was_frozen_does_not_act_on_what_it_missed_and_outlives_the_api_server() {
    let site = Site::with_manifests();
    site.class("scratch", json!({"pathPattern": "${.PVC.name}", "onDelete": "delete"}));
    let first = site.start();
    site.claim("data", "scratch");
    let folder = site.folder_of("data");
    let mut second = site.start();

    // The release of the old volume waits in the frozen leader's watch, while its folder becomes a new claim's.
    first.signal("STOP");
    site.delete("data");
    site.claim("data", "scratch");
    assert_eq!(site.folder_of("data"), folder);
    fs::write(folder.join("new"), "").expect("the folder exists");
    first.signal("CONT");
    first.wait_for_line("standing by");

    second.signal("TERM");
    assert!(second.wait().success());
    site.claim("after-failover", "scratch");
    site.volume_of("after-failover");

    let api_server = fs::read_to_string(site.plane.state().join("apiserver.pid")).expect("the API server runs");
    let terms_ended = first.lines("no longer sure").len();
    signal("STOP", api_server.trim());
    wait_until("the leader has stood down", || first.lines("no longer sure").len() > terms_ended);
    signal("CONT", api_server.trim());
    site.claim("after-pause", "scratch");
    site.volume_of("after-pause");
    assert!(folder.join("new").exists() && first.lines("reclaimed").is_empty());
}
