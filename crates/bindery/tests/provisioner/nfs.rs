//! The pod's side of a volume, through a real NFS server. The provisioner works on the exported folder directly.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::site::{NFS_PATH, Replica, Site, text};

const WITH_SERVER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/provisioner/with-nfs-server");
/// A pod's user, who has nothing to do with the provisioner's.
const AS_POD: &str = "version=4&uid=54321&gid=54321";

fn over_nfs(site: &Site, client: &[&str]) -> Result<String, String> {
    let output =
        Command::new(WITH_SERVER).arg(site.export()).arg(NFS_PATH).args(client).output().expect("it is executable");
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr) + &text(&output.stdout)) }
}

#[test]
#[ignore = "needs a control plane, nfs-ganesha and root"]
fn a_pod_writes_and_reads_its_folder_at_the_address_in_its_volume() {
    let site = Site::with_manifests();
    let _replica = Replica::start(site.command().env("NFS_SERVER", "127.0.0.1"));
    site.claim("data", "nfs-client");
    let volume = site.volume_of("data");
    let address = &volume["spec"]["nfs"];
    let url = format!("nfs://{}{}/greeting?{AS_POD}", text(&address["server"]), text(&address["path"]));

    let local = site.plane.scratch().join("greeting");
    fs::write(&local, "hello over NFS").unwrap();
    over_nfs(&site, &["nfs-cp", local.to_str().unwrap(), &url]).unwrap();
    assert_eq!(site.folder_of("data").join("greeting").metadata().unwrap().uid(), 54321);
    assert_eq!(over_nfs(&site, &["nfs-cat", &url]).unwrap(), "hello over NFS");

    site.delete("data");
    assert!(over_nfs(&site, &["nfs-cat", &url]).unwrap_err().contains("NOENT"));
    let archived = url.replace("/default-data-", "/archived-default-data-");
    assert_eq!(over_nfs(&site, &["nfs-cat", &archived]).unwrap(), "hello over NFS");
}
