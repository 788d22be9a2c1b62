//! A replay being played.
