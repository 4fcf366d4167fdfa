//! The replay of Kubernetes' decisions, its causes and repairs. Internal to bindery, with no stable interface.

pub mod evidence;
