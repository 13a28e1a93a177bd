//! How commands are declared and read.
