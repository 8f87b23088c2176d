//! Character sheets.
