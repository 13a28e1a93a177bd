//! The languages that the built-in words come in.
