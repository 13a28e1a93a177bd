//! The log, on standard error.

use tracing::{Level, Metadata};
use tracing_subscriber::filter::{EnvFilter, filter_fn};
use tracing_subscriber::prelude::*;

pub fn start() {
    let wanted =
        EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("warn,wordhall=info"));
    tracing_subscriber::registry()
        .with(wanted)
        .with(filter_fn(is_safe))
        .with(tracing_subscriber::fmt::layer().with_writer(std::io::stderr))
        .init();
}

/// Whatever `RUST_LOG` asks for, the libraries' spans and chatter stay out: they hold tokens and
/// hidden words. So does serenity's warning about a frame that it cannot parse.
fn is_safe(metadata: &Metadata<'_>) -> bool {
    let most = match metadata.target() {
        own if own.starts_with("wordhall") => return true,
        "serenity::gateway::ws" => Level::ERROR,
        _ => Level::WARN,
    };
    metadata.is_event() && *metadata.level() <= most
}
