//! The NFS provisioner. Internal to bindery, with no stable interface.
