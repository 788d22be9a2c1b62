//! The one function that advances a match by a tick.
