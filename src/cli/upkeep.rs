//! What a host does to the database by hand.

use std::path::Path;

use super::Result;
use crate::feature::privacy;
use crate::model::{GuildId, Time, UserId};
use crate::store::{self, Store, StoreError};

pub async fn backup(database: &Path, copy: &Path) -> Result<()> {
    store::backup(database, copy).await?;
    eprintln!("Copied {} to {}", database.display(), copy.display());
    Ok(())
}

pub async fn delete_server(database: &Path, server: GuildId) -> Result<()> {
    let erase = async |store: &Store| Ok(store.delete_server(server).await? > 0);
    delete(database, &format!("server {}", server.0), erase).await
}

pub async fn delete_person(database: &Path, user: UserId) -> Result<()> {
    let erase = async |store: &Store| privacy::erase_for_host(store, user, Time::now()).await;
    delete(database, &format!("person {}", user.0), erase).await
}

/// `erase` says whether there was anything to delete.
async fn delete(
    database: &Path,
    owner: &str,
    erase: impl AsyncFnOnce(&Store) -> std::result::Result<bool, StoreError>,
) -> Result<()> {
    let name = database.display();
    if !database.exists() {
        return Err(format!("{name}: there is no database here").into());
    }
    // A running bot has games and settings in memory, and would write them back.
    let (store, _claim) = Store::open_alone(database).await?;
    let erased = erase(&store).await;
    store.close().await;
    if !erased? {
        return Err(format!("{name} holds nothing of {owner}. Check the id").into());
    }
    eprintln!("Deleted the data of {owner} from {name}");
    Ok(())
}
