//! `/study`, media and dictation.
