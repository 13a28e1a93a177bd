//! `/help`.
