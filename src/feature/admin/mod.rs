//! `/admin`: a server's settings, bars and seasons.

mod bars;
mod overview;
mod season;
mod settings;
mod zones;

pub use settings::choose_zone;

use crate::command::{Access, Feature, Path, Routes};

const ADMIN: Path = Path::new("admin")
    .only_for(Access::Admins)
    .only_in_servers();

pub fn routes() -> Routes {
    Feature::new(())
        .command::<settings::ChangeSettings>()
        .command::<bars::Bar>()
        .command::<bars::Unbar>()
        .command::<season::AskForSeason>()
        .control::<settings::Unset>()
        .control::<season::StartSeason>()
        .routes()
}
