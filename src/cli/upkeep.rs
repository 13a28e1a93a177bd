//! What a host does to the database by hand.

use std::path::Path;

use super::Result;
use crate::model::GuildId;
use crate::store::{self, Store};

pub async fn backup(database: &Path, copy: &Path) -> Result<()> {
    store::backup(database, copy).await?;
    eprintln!("Copied {} to {}", database.display(), copy.display());
    Ok(())
}

pub async fn delete_server(database: &Path, server: GuildId) -> Result<()> {
    let name = database.display();
    if !database.exists() {
        return Err(format!("{name}: there is no database here").into());
    }
    // A running bot has the server's games and settings in memory, and would write them back.
    let _claim = store::claim(database)?;
    let store = Store::open(database).await?;
    let deleted = store.delete_server(server).await;
    store.close().await;
    if deleted? == 0 {
        return Err(format!("{name} holds nothing of server {}. Check the id", server.0).into());
    }
    eprintln!("Deleted the data of server {} from {name}", server.0);
    Ok(())
}
