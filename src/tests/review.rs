//! `/review`.
