//! `/daily`.
