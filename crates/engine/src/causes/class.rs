use super::Cause;
use crate::Finding;
use bindery_model::{Class, HasMeta};

pub static PROVISIONER_NOT_BUILT_IN: Cause =
    Cause { code: "provisioner-not-built-in", summary: "", severity: "error", about: "", fix: "", avoid: None };

pub(crate) fn host_path_disabled(class: &Class) -> Finding {
    Finding::error(&PROVISIONER_NOT_BUILT_IN, format!("{} is off", class.name()))
}
