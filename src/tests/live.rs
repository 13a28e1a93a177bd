//! Live rounds.
