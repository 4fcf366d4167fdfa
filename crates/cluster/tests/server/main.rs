//! The client against a scripted server.

mod connecting;
mod mock;
mod reading;
