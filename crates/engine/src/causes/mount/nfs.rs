use bindery_model::VolumeSource;

use super::usage::Storage;
use crate::{Cause, Finding, Trace};

pub static NFS_ACCESS_DENIED: Cause = Cause {
    code: "nfs-access-denied",
    summary: "The NFS server refuses the node that tries to mount.",
    severity: "error",
    about: "The mount fails with `access denied by server`. It is the node that mounts, so the export must admit the \
            node's address, not the pod's. Some servers give the same answer for a path that is not exported. With \
            EFS the address in the message is `127.0.0.1:/`, the node's end of the TLS tunnel, and the line about the \
            watchdog before it is noise.",
    fix: "Export exactly that path to the nodes' addresses; `showmount -e SERVER` lists what is exported. For EFS, \
          correct the file system policy, the access point or the IAM identity of the mount.",
    avoid: Some("Do not export to `*` with `no_root_squash`: anyone who reaches the server becomes root on the share."),
};

pub static NFS_SERVER_UNRESOLVED: Cause = Cause {
    code: "nfs-server-unresolved",
    summary: "The node cannot resolve the NFS server's name.",
    severity: "error once it happens, else warning",
    about: "An `nfs` volume is mounted by the node, with the node's own DNS, which on most platforms does not know the \
            names of Services. The mount fails with `Failed to resolve server`. An EFS name resolves only in a zone \
            that has a mount target.",
    fix: "Use an address or a name that the node knows, or the NFS CSI driver, which can use the cluster's DNS. A \
          volume's server cannot be edited: set `Retain` and make the volume again. For EFS, check the file system's \
          id and make a mount target in each zone.",
    avoid: Some("Do not point the node's `resolv.conf` at the cluster's DNS, which needs the node to be up to start."),
};

pub static NFS_SERVER_UNREACHABLE: Cause = Cause {
    code: "nfs-server-unreachable",
    summary: "The node cannot reach the NFS server.",
    severity: "error",
    about: "The mount fails with `Connection timed out`, `Connection refused` or `No route to host`: the address is \
            wrong, the server is down, or a firewall is in the way.",
    fix: "Check the address, and open TCP port 2049 from the nodes to the server. NFSv3 also needs port 111 and that of \
          mountd. For EFS, make a mount target in each zone, with a security group that admits the nodes.",
    avoid: Some("Do not open the port to everyone: NFS believes whatever user a client claims to be."),
};

pub static NFS_CLIENT_MISSING: Cause = Cause {
    code: "nfs-client-missing",
    summary: "The node has no NFS client.",
    severity: "error",
    about: "The kubelet runs the node's own `mount`, which needs the helper `mount.nfs`. Without it the message speaks \
            of a bad option or superblock, and ends with `you might need a /sbin/mount.<type> helper program`.",
    fix: "Install `nfs-common` (Debian, Ubuntu) or `nfs-utils` (Red Hat, SUSE) on every node, and in the image that new \
          nodes start from.",
    avoid: Some("Do not install it in the application's image: the mount is done before any container starts."),
};

pub(super) fn service_name(trace: &Trace, storage: &Storage<'_>) -> Option<Finding> {
    let VolumeSource::Nfs { server, .. } = storage.source else { return None };
    let is_service = server.split('.').position(|part| part == "svc") == Some(2) && {
        let domain = server.split_once(".svc").map_or("", |(_, domain)| domain.trim_matches('.'));
        domain.is_empty() || domain.ends_with(".local")
    };
    (is_service && !storage.works(trace)).then(|| {
        Finding::warning(
            &NFS_SERVER_UNRESOLVED,
            format!("{} names its NFS server by a Service's DNS name", storage.title()),
        )
        .at(storage.field("nfs.server"), "the node resolves this, and on most platforms it cannot")
        .help("use the Service's cluster IP or a name that the node knows, or the NFS CSI driver")
    })
}
