//! How a feature declares its commands, buttons and jobs.
//!
//! One [`command!`] gives a command's registration on Discord, its parsing in the terminal, its
//! typed options, who may use it and its autocomplete. Its [`Handler`] says who sees the response.

mod feature;
mod handler;
mod options;
mod spec;
mod suggest;

pub use feature::{Feature, Routes};
pub use handler::{Call, Dispatch, Handler, Job, Show};
pub use options::{Argument, CardCount, Number, OptionKind, Options, Text, Value};
pub use spec::{Access, Command, CommandSpec, OptionSpec, Path};
pub use suggest::{Completion, all_decks, playable_decks};

/// Declares a command as a struct with a field for each option.
///
/// ```ignore
/// command! {
///     path: CLASS.sub("close");
///     pub struct Close {
///         test: Option<String> => suggest_tests,
///     }
/// }
/// ```
///
/// A field's type is an [`Argument`]. It is required unless it is an `Option` or a `bool`, and the
/// required ones come first. After `=>` stands an `async fn(Call, Completion)` that autocompletes it.
macro_rules! command {
    (
        path: $path:expr;
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $($field:ident: $kind:ty $(=> $suggest:expr)?),* $(,)?
        }
    ) => {
        $(#[$meta])*
        $visibility struct $name {
            $(pub $field: $kind,)*
        }

        impl $crate::command::Command for $name {
            const PATH: $crate::command::Path = $path;
            const OPTIONS: &'static [$crate::command::OptionSpec] = &[$(
                $crate::command::OptionSpec::of::<$kind>(stringify!($field))
                    $(.suggested_by(|call, completion| Box::pin($suggest(call, completion))))?
            ),*];

            fn read(_options: &$crate::command::Options) -> Result<Self, $crate::model::Refusal> {
                Ok(Self {
                    $($field: _options.get(stringify!($field))?,)*
                })
            }
        }
    };
}
pub(crate) use command;
