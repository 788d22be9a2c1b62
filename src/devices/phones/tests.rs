//! The server, from a phone.
