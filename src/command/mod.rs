//! How a feature declares its commands, buttons and jobs.
//!
//! One [`command!`] gives a command's registration on Discord, its parsing in the terminal, its
//! typed options, who may use it and its autocomplete. A [`Handler`] says who sees the response.

mod asking;
mod feature;
mod handler;
mod options;
mod spec;
mod suggest;

pub use asking::{Asking, CardRange, deck_part};
pub use feature::{Feature, Routes};
pub use handler::{Call, Dispatch, Handler, Job, Show};
pub use options::{Argument, Number, OptionKind, Options, Text, Value};
pub use spec::{Access, Command, CommandSpec, OptionSet, OptionSpec, Path};
pub use suggest::{Completion, all_decks, playable_decks, study_decks};

/// Declares a command as a struct with a field for each option.
///
/// `feature::class::setting::allow` has a short example.
///
/// A field's type is an [`Argument`]. It is required unless it is an `Option` or a `bool`, and the
/// required ones come first. After `=>` stands an `async fn(Call, Completion)` that autocompletes it.
/// A last line such as `..asking: Asking,` brings in options that several commands share.
macro_rules! command {
    (path: $path:expr; $(#[$meta:meta])* $visibility:vis struct $name:ident $fields:tt) => {
        $crate::command::option_set! { $(#[$meta])* $visibility struct $name $fields }

        impl $crate::command::Command for $name {
            const PATH: $crate::command::Path = $path;
        }
    };
}

/// Declares a set of options, as [`command!`] does.
macro_rules! option_set {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident {
            $($field:ident: $kind:ty $(=> $suggest:expr)?,)*
            $(..$shared:ident: $set:ty,)?
        }
    ) => {
        $(#[$meta])*
        $visibility struct $name {
            $(pub $field: $kind,)*
            $(pub $shared: $set,)?
        }

        impl $crate::command::OptionSet for $name {
            fn options() -> &'static [$crate::command::OptionSpec] {
                static OPTIONS: std::sync::LazyLock<Vec<$crate::command::OptionSpec>> = std::sync::LazyLock::new(|| {
                    let own: &[$crate::command::OptionSpec] = &[$(
                        $crate::command::OptionSpec::of::<$kind>(stringify!($field))
                            $(.suggested_by(|call, completion| Box::pin($suggest(call, completion))))?
                    ),*];
                    [own, $(<$set as $crate::command::OptionSet>::options())?].concat()
                });
                &OPTIONS
            }

            fn read(_options: &$crate::command::Options) -> Result<Self, $crate::model::Refusal> {
                Ok(Self {
                    $($field: _options.get(stringify!($field))?,)*
                    $($shared: $crate::command::OptionSet::read(_options)?,)?
                })
            }
        }
    };
}
pub(crate) use {command, option_set};
