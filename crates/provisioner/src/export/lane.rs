//! Runs file work off the async thread.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::sync::Semaphore;

/// A bounded number of threads for one kind of work, so that calls that hang cannot crowd out another kind.
pub(crate) struct Lane {
    threads: Arc<Semaphore>,
    patience: Duration,
}

impl Lane {
    pub(crate) fn new(threads: usize, patience: Duration) -> Self {
        Self { threads: Arc::new(Semaphore::new(threads)), patience }
    }

    /// A call on a hard mount cannot be cancelled. After an error for lateness, `work` may still be running, and keeps
    /// what it owns: give it the lock on its path.
    pub(crate) async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let finished = async {
            let thread = self.threads.clone().acquire_owned().await?;
            tokio::task::spawn_blocking(move || {
                let _thread = thread;
                work()
            })
            .await?
        };
        let late =
            || format!("work on the export has not finished in {:?}; the NFS server is slow or away", self.patience);
        tokio::time::timeout(self.patience, finished).await.ok().with_context(late)?
    }
}
