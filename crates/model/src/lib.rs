//! Kubernetes objects, cut down to what decides storage. Internal to bindery, with no stable interface.
