//! Pictures, recordings and speech, made safe and small enough to send.
