//! Exports of the core's `dice` module.
