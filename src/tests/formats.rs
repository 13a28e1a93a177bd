//! Stored formats, pinned.
