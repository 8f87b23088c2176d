//! Exports of the core's `sheet` module.
