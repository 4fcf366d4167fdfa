//! Keeps work on overlapping paths serial. The locks are this process's own; leader election keeps others away.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::decide::PathIndex;

#[derive(Clone, Default)]
pub(crate) struct PathLocks(Arc<Shared>);

#[derive(Default)]
struct Shared {
    held: Mutex<PathIndex<()>>,
    released: Notify,
}

/// Held until its last clone is dropped.
#[derive(Clone)]
pub(crate) struct PathLock {
    _held: Arc<Held>,
}

struct Held {
    locks: PathLocks,
    path: String,
}

impl PathLocks {
    pub(crate) async fn lock(&self, path: &str) -> PathLock {
        loop {
            let released = self.0.released.notified();
            match self.try_lock(path) {
                Some(lock) => return lock,
                None => released.await,
            }
        }
    }

    pub(super) fn try_lock(&self, path: &str) -> Option<PathLock> {
        let mut held = self.held();
        if held.overlapping(path).next().is_some() {
            return None;
        }
        held.entry(path);
        Some(PathLock { _held: Arc::new(Held { locks: self.clone(), path: path.to_owned() }) })
    }

    fn held(&self) -> MutexGuard<'_, PathIndex<()>> {
        self.0.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl PathLock {
    /// Keeps the path locked until `work` ends, even if nobody waits for it any more.
    pub(crate) fn during<T>(self, work: impl FnOnce() -> T) -> impl FnOnce() -> T {
        move || {
            let _lock = self;
            work()
        }
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.locks.held().remove(&self.path);
        self.locks.0.released.notify_waiters();
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn only_overlapping_paths_wait() {
        let locks = PathLocks::default();
        let held = locks.try_lock("shop/app").unwrap();
        assert!(locks.try_lock("shop/app2").is_some());
        assert!(locks.try_lock("shop/app/db").is_none());
        let mut parent = Box::pin(locks.lock("shop"));
        assert!((&mut parent).now_or_never().is_none());
        drop(held);
        assert!(parent.now_or_never().is_some());
    }
}
