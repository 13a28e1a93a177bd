//! The daily word, and each player's go at it.
