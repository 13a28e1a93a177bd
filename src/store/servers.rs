//! What belongs to a whole server.
