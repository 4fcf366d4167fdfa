//! Taking a released volume's folder out of its place. Each way is one rename, so a kill leaves it done or not begun.

use std::io;

use anyhow::{Context, Result};
use rustix::fs::FileType;

use super::disk::{Dir, Disk, kind};
use super::{PathLocks, explain, mark, open_parent};
use crate::decide::{ARCHIVE_PREFIX, Disposal, Folder, NAME_MAX, RESERVED_PREFIX, Volume, shorten};
use crate::permit::Permit;

#[derive(Debug, PartialEq)]
pub(crate) enum Disposed {
    Left,
    Missing,
    Archived(String),
    /// Under its [`hidden_name`], by this attempt or an earlier one, and waiting to be removed.
    Hidden,
}

/// The name, in the same parent, under which a volume's folder is removed.
pub(crate) fn hidden_name(volume: &Volume) -> String {
    format!("{RESERVED_PREFIX}-removing-{}", volume.uid)
}

impl Disk {
    pub(crate) fn dispose(
        &self,
        volume: &Volume,
        folder: &Folder,
        disposal: Disposal,
        locks: &PathLocks,
        permit: &Permit,
    ) -> Result<Disposed> {
        let hidden = hidden_name(volume);
        let dispose = || -> io::Result<Disposed> {
            let root = self.root(Some(permit))?;
            let Some(parent) = open_parent(&root, folder)? else { return Ok(Disposed::Missing) };
            // Whatever now has the folder's name came later, and is not this volume's.
            if parent.stat(&hidden)?.is_some() {
                return Ok(Disposed::Hidden);
            }
            if matches!(disposal, Disposal::Leave | Disposal::FinishRemoval) {
                return Ok(Disposed::Left);
            }
            match parent.stat(folder.name())? {
                None => return Ok(Disposed::Missing),
                Some(stat) if kind(&stat) != FileType::Directory => return Err(io::ErrorKind::NotADirectory.into()),
                Some(_) => mark(&root),
            }
            if disposal == Disposal::Archive {
                archive(&root, &parent, folder.name(), volume, locks).map(Disposed::Archived)
            } else {
                parent.rename(folder.name(), &parent, &hidden).map(|()| Disposed::Hidden)
            }
        };
        match dispose() {
            // No folder has to be reached in order to leave it alone.
            Err(_) if disposal == Disposal::Leave => Ok(Disposed::Left),
            disposed => {
                let verb = if disposal == Disposal::Archive { "archive" } else { "remove" };
                disposed.map_err(explain).with_context(|| format!("cannot {verb} the folder {folder}"))
            }
        }
    }
}

fn archive(root: &Dir, parent: &Dir, name: &str, volume: &Volume, locks: &PathLocks) -> io::Result<String> {
    for archive in archive_names(name, &volume.name) {
        let Some(_reserved) = locks.try_lock(&archive) else { continue };
        if root.stat(&archive)?.is_some() {
            continue;
        }
        // The lookup may have come from the client's cache; the server has the last word.
        match parent.rename(name, root, &archive) {
            Err(error) if matches!(error.kind(), io::ErrorKind::AlreadyExists | io::ErrorKind::DirectoryNotEmpty) => {}
            renamed => return renamed.map(|()| archive),
        }
    }
    Err(io::Error::other("every name for its archive is taken"))
}

/// The predecessor's name where it fits, then names that end in the volume's.
fn archive_names(folder: &str, volume: &str) -> impl Iterator<Item = String> {
    let usual = format!("{ARCHIVE_PREFIX}{folder}");
    let volume = &volume[..volume.floor_char_boundary(64)];
    let head = usual.strip_suffix(&format!("-{volume}")).unwrap_or(&usual).to_owned();
    let tails = (1..100).map(move |turn| if turn == 1 { format!("-{volume}") } else { format!("-{volume}-{turn}") });
    (usual.len() <= NAME_MAX).then_some(usual).into_iter().chain(tails.map(move |tail| shorten(&head, &tail)))
}
