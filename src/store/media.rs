//! Pictures and recordings, by the hash of their content.
