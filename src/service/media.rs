//! Cards' pictures and clips, as they are shown and played.
