//! Work on the export. Everything here blocks, perhaps for ever, and is run through a [`Lane`].

mod create;
mod disk;
mod dispose;
#[cfg(test)]
pub(crate) mod faults;
mod lane;
mod locks;
mod mount;
mod remove;
mod resolve;
#[cfg(test)]
mod tests;

use std::io;

use anyhow::{Context, Result, anyhow};
#[cfg(test)]
pub(crate) use disk::Call;
pub(crate) use disk::Disk;
use disk::{Dir, present};
pub(crate) use dispose::{Disposed, hidden_name};
pub(crate) use lane::Lane;
pub(crate) use locks::{PathLock, PathLocks};

use crate::decide::Folder;

/// Keeps an export whose last folder is gone from looking like an empty mount point.
const MARKER: &str = ".bindery-export";
const MARKER_TEXT: &str = "bindery provision keeps this file here to tell its export from an empty mount point.\n";

impl Disk {
    /// Whether the export is as empty as a mount point with nothing mounted on it.
    pub(crate) fn is_blank(&self) -> Result<bool> {
        let look = || -> io::Result<bool> {
            let root = self.root(None)?;
            if root.stat(MARKER)?.is_some() {
                return Ok(false);
            }
            let is_content = |entry: &io::Result<disk::Entry>| !entry.as_ref().is_ok_and(|it| it.name == "lost+found");
            Ok(root.entries()?.find(is_content).transpose()?.is_none())
        };
        look().map_err(explain).with_context(|| format!("cannot read {}", self.path.display()))
    }

    /// The size of the export and the room left on it, in bytes.
    pub(crate) fn space(&self) -> Result<(u64, u64)> {
        self.root(None).and_then(|root| root.space()).map_err(explain)
    }
}

/// A failure is left to the real work to report: with a full or closed root, deleting may still be possible.
fn mark(root: &Dir) {
    if let Ok(None) = root.stat(MARKER)
        && let Err(error) = root.make_file(MARKER, MARKER_TEXT)
    {
        tracing::debug!(%error, "cannot write {MARKER}");
    }
}

/// The directory that holds `folder`, unless a part of the way is missing.
fn open_parent<'a>(root: &Dir<'a>, folder: &Folder) -> io::Result<Option<Dir<'a>>> {
    present(folder.parents().try_fold(root.open(".")?, |dir, name| dir.open(name)))
}

/// Adds what an error usually means on an NFS export.
fn explain(error: io::Error) -> anyhow::Error {
    let meaning = match error.kind() {
        io::ErrorKind::PermissionDenied => {
            "with root_squash the provisioner is `nobody` on the server; check the export's options and the folder's owner"
        }
        io::ErrorKind::ReadOnlyFilesystem => "the export or its mount is read-only",
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the export is full",
        io::ErrorKind::StaleNetworkFileHandle => {
            "it changed on the server; if this lasts, restart the provisioner's pod"
        }
        io::ErrorKind::NotADirectory => "a part of the path is a file or a symbolic link, and links are not followed",
        io::ErrorKind::ResourceBusy => "it is still in use; a `.nfs…` file goes when the process that has it open ends",
        _ => return error.into(),
    };
    anyhow!("{error}: {meaning}")
}
