//! `/admin`.
