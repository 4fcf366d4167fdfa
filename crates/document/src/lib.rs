//! YAML and JSON as kubectl reads them, with positions. Internal to bindery, with no stable interface.
