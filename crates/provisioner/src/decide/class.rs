//! Storage classes and their parameters.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Class {
    pub(crate) parameters: BTreeMap<String, String>,
    pub(crate) reclaim_policy: String,
    pub(crate) mount_options: Vec<String>,
    pub(crate) waits_for_consumer: bool,
}

/// What a class wants done with the folder of a deleted claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Retain,
    Archive,
    Remove,
}

impl Class {
    pub(super) fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.get(name).map(String::as_str)
    }

    pub(crate) fn path_pattern(&self) -> Option<&str> {
        self.parameter("pathPattern")
    }

    pub(super) fn fate(&self) -> Result<Fate, String> {
        match (self.parameter("onDelete"), self.parameter("archiveOnDelete")) {
            (Some("delete"), _) => Ok(Fate::Remove),
            (Some("retain"), _) => Ok(Fate::Retain),
            (_, None) => Ok(Fate::Archive),
            (_, Some(text)) => match parse_bool(text) {
                Some(true) => Ok(Fate::Archive),
                Some(false) => Ok(Fate::Remove),
                None => Err(format!("archiveOnDelete is {text:?} in its class, which is neither true nor false")),
            },
        }
    }

    #[cfg(test)]
    pub(crate) fn with(parameters: &[(&str, &str)]) -> Self {
        let parameters = parameters.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
        Self { parameters, reclaim_policy: "Delete".into(), ..Self::default() }
    }
}

/// Reads a boolean as Go does.
pub(crate) fn parse_bool(text: &str) -> Option<bool> {
    match text {
        "1" | "t" | "T" | "true" | "TRUE" | "True" => Some(true),
        "0" | "f" | "F" | "false" | "FALSE" | "False" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_delete_wins_only_when_spelled_exactly() {
        let fate = |on_delete, archive| Class::with(&[("onDelete", on_delete), ("archiveOnDelete", archive)]).fate();
        assert_eq!(fate("delete", "true"), Ok(Fate::Remove));
        assert_eq!(fate("retain", "nonsense"), Ok(Fate::Retain));
        assert_eq!(fate("Delete", "true"), Ok(Fate::Archive));
        assert_eq!(fate("", "F"), Ok(Fate::Remove));
        assert!(fate("", "no").is_err());
        assert_eq!(Class::with(&[]).fate(), Ok(Fate::Archive));
    }
}
