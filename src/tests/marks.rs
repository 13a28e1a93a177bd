//! The class list, the marking desk and the gradebook.
