//! Answers that may be "not known".

use std::fmt;

use bindery_model::{Field, FieldPath, Kind, ObjectRef};

use crate::Finding;

/// Why an outcome is not known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// It depends on objects of this kind that were not seen.
    Unseen(Kind),
    /// It depends on a field that is a placeholder, or that a patch may change.
    Value(ObjectRef, FieldPath),
    /// It depends on what happens first.
    Race,
    /// Completes "it depends on …".
    Other(String),
}

impl Gap {
    pub(crate) fn if_unknown(field: Field) -> Option<Self> {
        field.is_unknown().then(|| Self::value(field))
    }

    pub(crate) fn value(field: Field) -> Self {
        Self::Value(field.holder, field.path)
    }
}

/// Completes "it depends on …".
impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unseen(kind) => write!(f, "{} that were not seen", kind.plural()),
            Self::Value(object, path) if path.steps().is_empty() => write!(f, "what {object} really holds"),
            Self::Value(object, path) => write!(f, "the real value of {path} in {object}"),
            Self::Race => f.write_str("a race: what is created or scheduled first"),
            Self::Other(what) => f.write_str(what),
        }
    }
}

/// The answer of a step that the simulation consults: may the caller create this, will the provisioner make that.
#[derive(Clone, Debug)]
pub enum Verdict {
    Passes,
    /// With every independent root cause, each an error.
    Fails(Vec<Finding>),
    /// With warnings of what looks wrong, if anything does.
    Unknown(Gap, Vec<Finding>),
}

impl Verdict {
    pub fn findings(&self) -> &[Finding] {
        match self {
            Self::Passes => &[],
            Self::Fails(findings) | Self::Unknown(_, findings) => findings,
        }
    }
}
