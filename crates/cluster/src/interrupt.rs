//! Lets a run of writes end between two of them when the user presses Ctrl-C.

use std::time::Duration;

use tokio::task::JoinHandle;

use crate::Cluster;

pub struct Interrupt<'a> {
    cluster: &'a Cluster,
    signal: JoinHandle<()>,
}

impl Cluster {
    /// From now on Ctrl-C no longer ends the program.
    pub fn catch_interrupt(&self) -> Interrupt<'_> {
        let signal = self.runtime.spawn(async {
            if tokio::signal::ctrl_c().await.is_err() {
                std::future::pending().await
            }
        });
        let interrupt = Interrupt { cluster: self, signal };
        interrupt.comes_within(Duration::ZERO);
        interrupt
    }
}

impl Interrupt<'_> {
    /// Waits that long, and says whether Ctrl-C has been pressed by then.
    pub fn comes_within(&self, time: Duration) -> bool {
        self.cluster.runtime.block_on(async {
            tokio::time::sleep(time).await;
            tokio::task::yield_now().await;
        });
        self.signal.is_finished()
    }
}
