//! Exports of the core's `trigger` module.
