//! A real control plane for tests. Internal to bindery, with no stable interface.
