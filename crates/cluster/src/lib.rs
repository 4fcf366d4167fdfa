//! Reads and writes a live cluster. Internal to bindery, with no stable interface.
