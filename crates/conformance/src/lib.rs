//! Compares the model with real control planes. Internal to bindery, with no stable interface.
