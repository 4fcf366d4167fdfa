//! YAML and JSON as kubectl reads them, with positions. Internal to bindery, with no stable interface.

mod origin;
mod path;
mod source;
mod value;

pub use origin::Origin;
pub use path::{FieldPath, Step};
pub use source::{Location, Source, SourceKind};
pub use value::Value;

/// A string that needs no allocation while it is short, as most names and keys are.
pub type Text = compact_str::CompactString;
