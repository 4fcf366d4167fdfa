//! The causes that lie beyond the control plane's own decisions: provisioners, drivers, mounts and evidence.

mod evidence;
mod mounts;
mod provisioners;
mod requests;
mod scene;
mod texts;
