//! Copying the database, also while a bot runs on it.

use std::fs;
use std::path::Path;

use sqlx::{ConnectOptions, Connection};

use super::open::{Cause, OpenError, at, check_integrity, create_private, options};

/// Writes a consistent copy of `database`, which may be in use, to the new file `copy`.
/// Both are checked, and no copy is left unless both are sound.
pub async fn backup(database: &Path, copy: &Path) -> Result<(), OpenError> {
    if !database.exists() {
        return Err(at(database)(Cause::Missing));
    }
    let file = create_private(copy).map_err(at(copy))?;
    let written = async {
        write_copy(database, copy).await.map_err(at(database))?;
        check_copy(file, copy).await.map_err(at(copy))
    };
    written.await.inspect_err(|_| drop(fs::remove_file(copy)))
}

async fn write_copy(database: &Path, copy: &Path) -> Result<(), Cause> {
    let mut db = options(database).read_only(true).connect().await?;
    check_integrity(&mut db).await?;
    // An absolute path cannot be mistaken for a URI or for `:memory:`.
    let target = std::path::absolute(copy)?;
    sqlx::query("VACUUM INTO CAST(? AS TEXT)")
        .bind(target.as_os_str().as_encoded_bytes())
        .execute(&mut db)
        .await?;
    Ok(db.close().await?)
}

async fn check_copy(file: fs::File, copy: &Path) -> Result<(), Cause> {
    file.sync_all()?;
    let mut db = options(copy).read_only(true).connect().await?;
    check_integrity(&mut db)
        .await
        .map_err(|cause| match cause {
            Cause::Damaged(how) => Cause::BadCopy(how),
            other => other,
        })?;
    Ok(db.close().await?)
}
