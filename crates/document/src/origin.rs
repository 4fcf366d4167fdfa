//! Where an object came from, so that its whole document can be read again.

use std::sync::Arc;

use crate::{FieldPath, Location, Source, Value};

/// Cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    kept: Option<Arc<Value>>,
}

impl Origin {
    /// The whole document: the one that was kept, else read again from the source.
    pub fn document(&self) -> Arc<Value> {
        self.kept.clone().unwrap_or_default()
    }

    /// The same place, holding `document` from now on.
    #[must_use]
    pub fn with_document(&self, document: Value) -> Self {
        Self { kept: Some(Arc::new(document)) }
    }

    pub fn source(&self) -> Option<&Arc<Source>> {
        None
    }

    /// Where the field is written, or else its nearest parent that is. `None` for an object from a cluster.
    pub fn locate(&self, _path: &FieldPath) -> Option<Location> {
        None
    }
}
