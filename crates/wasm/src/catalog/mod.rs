//! Exports of the core's `catalog` module.
