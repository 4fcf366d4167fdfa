//! Claims from creation to deletion.

use std::fs;

use bindery_testbed::{NEWEST, wait_until};
use serde_json::json;

use crate::site::{NFS_PATH, Site, claim, text};

fn stateful_set_from_creation_to_archive(version: &str) {
    let site = Site::bare(version).install_manifests();
    let replica = site.start();
    let (labels, template) = (json!({"app": "web"}), claim("www", "nfs-client"));
    let stateful_set = json!({
        "apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "web"},
        "spec": {
            "replicas": 3, "serviceName": "web", "podManagementPolicy": "Parallel", "selector": {"matchLabels": labels},
            "template": {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "web", "image": "none"}]}},
            "volumeClaimTemplates": [template],
        },
    });
    site.plane.apply(&stateful_set.to_string());

    let claims = ["www-web-0", "www-web-1", "www-web-2"];
    let folders = claims.map(|claim| {
        let volume = site.volume_of(claim);
        let folder = format!("default-{claim}-pvc-{}", text(&volume["spec"]["claimRef"]["uid"]));
        assert_eq!(volume["spec"]["nfs"], json!({"server": "nfs.example.com", "path": format!("{NFS_PATH}/{folder}")}));
        fs::write(site.export().join(&folder).join("index.html"), claim).expect("the folder exists");
        site.event(claim, "ProvisioningSucceeded", 1);
        folder
    });
    assert_eq!(site.folders(), folders);

    site.plane.kubectl(&["delete", "statefulset", "web"]);
    claims.iter().for_each(|claim| site.delete(claim));
    let archives = folders.map(|folder| format!("archived-{folder}"));
    assert_eq!(site.folders(), archives);
    for (archive, claim) in archives.iter().zip(claims) {
        assert_eq!(fs::read_to_string(site.export().join(archive).join("index.html")).expect("archived"), claim);
    }
    assert!(!replica.log().contains("forbidden"));
}

#[test]
#[ignore = "needs a control plane"]
fn a_stateful_set_goes_from_creation_to_archive() {
    stateful_set_from_creation_to_archive(NEWEST);
}

#[test]
#[ignore = "needs a control plane"]
fn so_it_does_on_the_version_that_broke_the_first_predecessor() {
    stateful_set_from_creation_to_archive("1.20.3");
}

#[test]
#[ignore = "needs a control plane"]
fn data_is_removed_only_when_that_is_beyond_doubt() {
    let site = Site::with_manifests();
    let _replica = site.start();
    a_shared_folder_goes_with_its_last_claim(&site);
    a_path_that_climbs_is_refused(&site);
    an_unmounted_export_is_waited_for(&site);
    a_volume_outlives_its_class(&site);
}

fn a_shared_folder_goes_with_its_last_claim(site: &Site) {
    site.class("shared", json!({"pathPattern": "${.PVC.namespace}/photos", "onDelete": "delete"}));
    ["first", "second"].iter().for_each(|name| site.claim(name, "shared"));
    let (file, volume) = (site.folder_of("second").join("cat.jpg"), site.volume_of("first"));
    fs::write(&file, "").expect("the folder exists");

    site.delete("first");
    assert_eq!(site.event(text(&volume["metadata"]["name"]), "FolderKept", 1)["type"], "Warning");
    assert!(file.exists());
    site.delete("second");
    assert_eq!(site.export().join("default").read_dir().expect("parents stay").count(), 0);
}

fn a_path_that_climbs_is_refused(site: &Site) {
    site.class("by-annotation", json!({"pathPattern": "${.PVC.namespace}/${.PVC.annotations.path}"}));
    let mut climber = claim("climber", "by-annotation");
    climber["metadata"]["annotations"] = json!({"path": "../other"});
    site.plane.apply(&climber.to_string());
    assert!(text(&site.event("climber", "ProvisioningFailed", 1)["message"]).contains("`..`"));

    site.plane.kubectl(&["annotate", "pvc", "climber", "path=own", "--overwrite"]);
    assert_eq!(site.folder_of("climber"), site.export().join("default/own"));
}

fn an_unmounted_export_is_waited_for(site: &Site) {
    site.claim("data", "nfs-client");
    let (folder, volume) = (site.folder_of("data"), site.volume_of("data"));
    let away = site.export().with_extension("away");
    fs::rename(site.export(), &away).and_then(|()| fs::create_dir(site.export())).expect("the export can be swapped");

    site.plane.kubectl(&["delete", "pvc", "data"]);
    let name = text(&volume["metadata"]["name"]);
    assert!(text(&site.event(name, "VolumeFailedDelete", 2)["message"]).contains("may not be mounted"));
    fs::rename(&away, site.export()).expect("nothing was written in place of the export");
    wait_until("the volume is deleted", || site.plane.get(&["pv", name]).is_null());
    assert!(!folder.exists() && site.folders().contains(&format!("archived-default-data-{name}")));
}

fn a_volume_outlives_its_class(site: &Site) {
    site.class("brief", json!({"pathPattern": "kept", "onDelete": "delete"}));
    site.claim("orphan", "brief");
    let folder = site.folder_of("orphan");
    site.plane.kubectl(&["delete", "storageclass", "brief"]);
    site.delete("orphan");
    assert!(folder.exists());
}
