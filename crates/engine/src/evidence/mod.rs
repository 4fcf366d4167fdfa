//! What events, logs and pasted texts record.

mod passage;

use bindery_model::{Location, Log};

pub use passage::{Hit, Passage, Pattern};

impl Hit {
    /// Its place, if the passage was the whole of this log.
    pub fn location(&self, log: &Log) -> Location {
        Location { source: log.source.clone(), span: self.span.clone() }
    }
}
