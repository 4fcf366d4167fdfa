//! Reads files, folders, texts and bundles. Internal to bindery, with no stable interface.
