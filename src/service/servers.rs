//! Each server's settings.
