use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use rustix::io::Errno;
use tempfile::TempDir;

use super::*;
use crate::decide::{Disposal, NewVolume, Ownership, Share, Volume};
use crate::permit::{Permit, Writes};

/// An export, with a folder `outside` beside it.
struct Scene {
    scratch: TempDir,
    disk: Disk,
    permit: Permit,
    volume: Volume,
}

impl Scene {
    fn new() -> Self {
        let scratch = TempDir::new().unwrap();
        let disk = Disk::new(scratch.path().join("export"));
        fs::create_dir(&disk.path).unwrap();
        let volume = Volume { name: "pvc-1".into(), uid: "7".into(), ..Volume::default() };
        let scene = Self { scratch, disk, permit: Permit::unlimited(&Writes::default()), volume };
        scene.put("../outside/file");
        scene
    }

    fn at(&self, path: impl AsRef<Path>) -> PathBuf {
        self.scratch.path().join("export").join(path)
    }

    fn put(&self, path: &str) {
        fs::create_dir_all(self.at(path).parent().unwrap()).unwrap();
        fs::write(self.at(path), path).unwrap();
    }

    fn mode(&self, path: &str) -> u32 {
        self.at(path).metadata().unwrap().mode() & 0o7777
    }

    fn create(&self, path: &str, ownership: Ownership) -> Result<create::Created> {
        self.disk.create(&NewVolume { folder: Folder::parse(path).unwrap(), ownership }, &self.permit)
    }

    fn dispose(&self, path: &str, disposal: Disposal) -> Result<Disposed> {
        self.disk.dispose(&self.volume, &Folder::parse(path).unwrap(), disposal, &PathLocks::default(), &self.permit)
    }

    fn remove(&self, path: &str) -> Result<()> {
        assert_eq!(self.dispose(path, Disposal::Remove)?, Disposed::Hidden);
        self.disk.remove_hidden(&self.volume, &Folder::parse(path).unwrap(), &self.permit)
    }
}

fn message<T: std::fmt::Debug>(failed: Result<T>) -> String {
    format!("{:#}", failed.unwrap_err())
}

#[test]
fn a_folder_is_made_empty_and_open_and_an_existing_one_is_reused() {
    let scene = Scene::new();
    assert!(scene.create("shop/data", Ownership::default()).unwrap().is_new);
    assert_eq!((scene.mode("shop/data"), scene.at("shop/data").read_dir().unwrap().count()), (0o777, 0));

    scene.put("shop/data/file");
    fs::set_permissions(scene.at("shop/data"), PermissionsExt::from_mode(0o700)).unwrap();
    assert!(!scene.create("shop/data", Ownership::default()).unwrap().is_new);
    assert!(scene.mode("shop/data") == 0o777 && scene.at("shop/data/file").exists());
}

#[test]
fn the_mode_and_owner_of_a_class_are_set() {
    let scene = Scene::new();
    let me = scene.at(".").metadata().unwrap();
    // Only root can give a folder away.
    let (uid, gid) = if me.uid() == 0 { (999, 998) } else { (me.uid(), me.gid()) };
    scene.create("data", Ownership { mode: Some(0o2770), uid: Some(uid), gid: Some(gid) }).unwrap();
    let made = scene.at("data").metadata().unwrap();
    assert_eq!((scene.mode("data"), made.uid(), made.gid()), (0o2770, uid, gid));
}

#[test]
fn root_squash_fails_only_what_the_class_asked_for() {
    let scene = Scene::new();
    fs::create_dir(scene.at("data")).unwrap();
    fs::set_permissions(scene.at("data"), PermissionsExt::from_mode(0o700)).unwrap();
    scene.disk.faults.fail(Call::Chmod, "", Errno::PERM);
    scene.disk.faults.fail(Call::Chown, "", Errno::PERM);
    assert!(scene.create("data", Ownership::default()).unwrap().mode_refused.is_some());
    for asked in [
        Ownership { mode: Some(0o770), ..Ownership::default() },
        Ownership { uid: Some(54321), ..Ownership::default() },
    ] {
        assert!(message(scene.create("data", asked)).contains("root_squash"));
    }
    scene.disk.faults.clear();
    scene.disk.faults.fail(Call::Chmod, "", Errno::STALE);
    assert!(scene.create("data", Ownership::default()).is_err(), "a stale folder must not be handed out");
}

#[test]
fn no_link_is_followed() {
    let scene = Scene::new();
    scene.put("neighbour/file");
    symlink("..", scene.at("up")).unwrap();
    symlink("neighbour", scene.at("alias")).unwrap();
    let modes = || [scene.mode("../outside"), scene.mode("neighbour")];
    let before = modes();
    for path in ["up/outside", "up/new", "alias", "alias/new", "neighbour/file"] {
        assert!(message(scene.create(path, Ownership::default())).contains("symbolic link"), "{path}");
        for disposal in [Disposal::Archive, Disposal::Remove] {
            assert!(message(scene.dispose(path, disposal)).contains("symbolic link"), "{path}");
        }
        assert_eq!(scene.dispose(path, Disposal::Leave).unwrap(), Disposed::Left);
    }
    scene.put("data/deep/file");
    symlink("../../../outside", scene.at("data/deep/link")).unwrap();
    scene.remove("data").unwrap();
    assert!(scene.at("../outside/file").exists() && scene.at("neighbour/file").exists() && modes() == before);
}

#[test]
fn an_archive_never_takes_the_place_of_another() {
    let scene = Scene::new();
    fs::create_dir(scene.at("archived-data")).unwrap();
    scene.put("archived-data-pvc-1/first");
    scene.put("shop/data/second");
    assert_eq!(
        scene.dispose("shop/data", Disposal::Archive).unwrap(),
        Disposed::Archived("archived-data-pvc-1-2".into())
    );
    assert!(scene.at("archived-data-pvc-1/first").exists() && scene.at("archived-data-pvc-1-2/second").exists());
    assert_eq!(scene.dispose("shop/data", Disposal::Archive).unwrap(), Disposed::Missing);
}

#[test]
fn an_archive_that_the_client_cache_hides_is_not_replaced() {
    let scene = Scene::new();
    scene.put("archived-data/first");
    scene.put("data/second");
    scene.disk.faults.fail(Call::Stat, "archived-", Errno::NOENT);
    assert_eq!(scene.dispose("data", Disposal::Archive).unwrap(), Disposed::Archived("archived-data-pvc-1".into()));
    assert!(scene.at("archived-data/first").exists());
}

#[test]
fn a_long_archive_name_is_cut_before_the_volume_name() {
    let scene = Scene::new();
    let name = format!("{}-pvc-1", "x".repeat(249));
    scene.put(&format!("{name}/file"));
    let archive = format!("archived-{}-pvc-1", "x".repeat(240));
    assert_eq!(scene.dispose(&name, Disposal::Archive).unwrap(), Disposed::Archived(archive));
}

#[test]
fn only_no_such_entry_means_that_a_folder_is_missing() {
    for (call, name, errno) in
        [(Call::Stat, "data", Errno::STALE), (Call::Open, "shop", Errno::ACCESS), (Call::Rename, "", Errno::ROFS)]
    {
        let scene = Scene::new();
        scene.put("shop/data/file");
        scene.disk.faults.fail(call, name, errno);
        assert!(scene.dispose("shop/data", Disposal::Remove).is_err());
        assert!(scene.at("shop/data/file").exists());
    }
}

#[test]
fn a_removal_gets_past_an_open_file_and_never_touches_a_successor() {
    let scene = Scene::new();
    for file in ["a", ".nfs0001", "z/file"] {
        scene.put(&format!("shop/data/{file}"));
    }
    scene.disk.faults.fail(Call::Unlink, ".nfs", Errno::BUSY);
    assert!(message(scene.remove("shop/data")).contains("shop/.bindery-removing-7"));
    assert_eq!(scene.at("shop/.bindery-removing-7").read_dir().unwrap().count(), 1);

    scene.put("shop/data/new");
    scene.disk.faults.clear();
    scene.remove("shop/data").unwrap();
    assert!(scene.at("shop/data/new").exists() && !scene.at("shop/.bindery-removing-7").exists());
}

#[test]
fn a_removal_stops_with_the_term() {
    let scene = Scene::new();
    (0..5).for_each(|index| scene.put(&format!("data/{index}")));
    let permit = scene.permit.clone();
    scene.disk.faults.add(move |call, _| {
        if call == Call::Unlink {
            permit.end();
        }
        Ok(())
    });
    assert!(message(scene.remove("data")).contains("leader"));
    assert_eq!(scene.at(".bindery-removing-7").read_dir().unwrap().count(), 4);
    assert!(scene.create("other", Ownership::default()).is_err());
}

#[test]
fn a_tree_past_the_depth_limit_is_reported() {
    let scene = Scene::new();
    scene.put(&format!("data/{}file", "d/".repeat(200)));
    scene.remove("data").unwrap();
    scene.put(&format!("data/{}file", "d/".repeat(201)));
    assert!(message(scene.remove("data")).contains("200 levels"));
}

#[test]
fn an_export_that_has_been_used_is_never_blank() {
    let scene = Scene::new();
    fs::create_dir(scene.at("lost+found")).unwrap();
    assert!(scene.disk.is_blank().unwrap());
    scene.put("inherited/file");
    assert!(!scene.disk.is_blank().unwrap());
    scene.remove("inherited").unwrap();
    assert!(!scene.disk.is_blank().unwrap());
}

#[test]
fn a_path_leads_wherever_its_links_do() {
    let scene = Scene::new();
    scene.put("team/real/file");
    symlink("../absolute/real", scene.at("team/relative")).unwrap();
    symlink("/exports/team", scene.at("absolute")).unwrap();
    symlink("loop", scene.at("loop")).unwrap();
    let places = |path| scene.disk.places(&Share::new("nas", "/exports"), path).unwrap();
    assert_eq!(places("/exports/team/relative/db"), ["team/relative/db", "absolute/real/db", "team/real/db"]);
    assert_eq!(places("/exports/absent/db"), ["absent/db"]);
    assert!(places("/exports/loop").iter().all(|place| place == "loop"));
}
