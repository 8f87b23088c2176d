//! Attack triggers.
