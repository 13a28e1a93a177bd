//! The copies that let a host undo an upgrade. They hold everyone's data, so none is kept for long.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use super::open::{Cause, MIGRATOR};
use super::{Store, backup};

const KEPT_DAYS: u64 = 30;
const CHECK_EVERY: Duration = Duration::from_hours(1);

/// The files beside a database that are named like `wordhall.db.schema-11`.
#[derive(Clone)]
pub(super) struct Copies {
    database: Arc<Path>,
}

impl Copies {
    pub fn of(database: PathBuf) -> Self {
        Self {
            database: database.into(),
        }
    }

    /// `version` is the database's latest migration. An upgrade that is taken up again halfway has
    /// a later one, and so leaves the first copy alone.
    pub async fn keep(&self, version: i64) -> Result<(), Cause> {
        let copy = self.named(&version.to_string());
        // A copy that a crash cuts short must not pass for a whole one.
        let draft = self.named("draft");
        remove(&draft)?;
        let copied = backup(&self.database, &draft).await;
        copied.map_err(|error| error.cause)?;
        fs::rename(draft, &copy)?;
        tracing::info!(
            "upgrading the database. To undo that, restore {}, \
             which is kept for {KEPT_DAYS} days or until someone's data is erased",
            copy.display()
        );
        Ok(())
    }

    pub fn remove_all(&self) {
        self.remove_where(|_| true);
    }

    pub fn remove_expired(&self) {
        let kept_for = Duration::from_hours(24 * KEPT_DAYS);
        self.remove_where(|copy| {
            let made = copy.metadata().and_then(|copy| copy.modified());
            made.is_ok_and(|made| made.elapsed().is_ok_and(|age| age > kept_for))
        });
    }

    fn remove_where(&self, is_due: impl Fn(&Path) -> bool) {
        let versions = MIGRATOR.iter();
        let versions = versions.map(|migration| migration.version.to_string());
        let copies = versions.chain(["draft".into()]).map(|it| self.named(&it));
        for copy in copies.filter(|copy| is_due(copy)) {
            let name = copy.display();
            match remove(&copy) {
                Ok(true) => tracing::info!("removed {name}, the copy from before an upgrade"),
                Ok(false) => {}
                Err(error) => tracing::error!("delete {name}, which cannot be removed: {error}"),
            }
        }
    }

    fn named(&self, version: &str) -> PathBuf {
        self.database
            .with_added_extension(format!("schema-{version}"))
    }
}

/// Whether there was such a file.
fn remove(file: &Path) -> io::Result<bool> {
    match fs::remove_file(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        removed => removed.map(|()| true),
    }
}

impl Store {
    /// Never ends, since a bot may run for longer than a copy is kept.
    pub fn expire_copies(&self) -> impl Future<Output = ()> + use<> {
        let copies = self.copies.clone();
        async move {
            loop {
                tokio::time::sleep(CHECK_EVERY).await;
                copies.remove_expired();
            }
        }
    }
}
