//! `/mydata`.

use std::io::{Cursor, Write};

use zip::result::ZipResult;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::class::Classes;
use crate::model::{Caller, Refusal};
use crate::render::{File, Screen};
use crate::store::Store;
use crate::{offload, view};

const NAME: &str = "wordhall-data.json";
/// A larger export is zipped, to stay under Discord's limit on uploads.
const MAX_PLAIN_BYTES: usize = 8 << 20;

pub async fn export(store: &Store, caller: &Caller) -> Result<Screen, Refusal> {
    let json = store.export_person(caller.player.id).await?;
    let file = offload::run(|| attachment(json)).await.map_err(|error| {
        tracing::error!("cannot zip an export: {error}");
        Refusal::Fault
    })?;
    Ok(view::personal::data_export(caller.lang, file))
}

pub async fn erase(store: &Store, classes: &Classes, caller: &Caller) -> Result<Screen, Refusal> {
    while let Err(test) = store.erase_person(caller.player.id, caller.at).await? {
        if !classes.clear_if_abandoned(&test).await? {
            return Err(Refusal::InOpenTest(test));
        }
    }
    Ok(view::personal::erased(caller.lang))
}

fn attachment(json: String) -> ZipResult<File> {
    if json.len() <= MAX_PLAIN_BYTES {
        return Ok(File {
            name: NAME.to_owned(),
            bytes: json.into_bytes(),
        });
    }
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(NAME, SimpleFileOptions::default())?;
    archive.write_all(json.as_bytes())?;
    Ok(File {
        name: format!("{NAME}.zip"),
        bytes: archive.finish()?.into_inner(),
    })
}
