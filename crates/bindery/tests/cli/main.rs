//! Tests of the program as users run it. None of them has a cluster to reach.

mod bad_input;
mod cases;
mod control_characters;
mod explain;
mod formats;
mod ignoring;
mod manifests;
mod support;
mod text;
