//! Shows on a terminal that a long read is under way.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

/// A quicker read shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// Is wiped when dropped.
pub(crate) struct Spinner(Option<(Sender<String>, JoinHandle<()>)>);

impl Spinner {
    pub(crate) fn start(message: &str) -> Self {
        if !io::stderr().is_terminal() {
            return Self(None);
        }
        let (sender, messages) = mpsc::channel();
        let mut message = message.to_owned();
        let draw = move || {
            let (started, mut bar) = (Instant::now(), None);
            loop {
                match messages.recv_timeout(TICK) {
                    Ok(next) => message = next,
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                if started.elapsed() > PATIENCE {
                    let bar = bar.get_or_insert_with(ProgressBar::new_spinner);
                    bar.set_message(message.clone());
                    bar.tick();
                }
            }
            bar.iter().for_each(ProgressBar::finish_and_clear);
        };
        Self(thread::Builder::new().spawn(draw).ok().map(|thread| (sender, thread)))
    }

    pub(crate) fn say(&self, message: String) {
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(message);
        }
    }
}

impl Drop for Spinner {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
