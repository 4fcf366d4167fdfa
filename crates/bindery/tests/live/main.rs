//! `check` and `fix` on real control planes.

mod guards;
mod reading;
mod repairs;
mod site;
