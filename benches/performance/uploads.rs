//! Whether the worst uploads hold up anyone else, or make the bot's own process grow.

use std::time::{Duration, Instant};

use crate::fixtures;
use crate::meter::{peak_mib, resident_mib};
use crate::support::{Stage, files};
use crate::table::{Table, mebibytes, millis};

const PATIENCE: Duration = Duration::from_secs(60);

#[tokio::main(flavor = "current_thread")]
pub async fn worst() {
    let recordings = (0..1000).map(|seed| files::noise(1, seed)).collect();
    let photos = (0..15).map(|seed| files::noisy_photo(1000, seed)).collect();
    let uploads = [
        (
            "A Word file that swells to gigabytes",
            "docx",
            files::swelling_document(),
            "MiB of memory",
        ),
        (
            "A photo that needs more memory than a worker has",
            "apkg",
            files::package(vec![files::vast_photo()]).await,
            "MiB of memory",
        ),
        (
            "A package of 15 noisy photos",
            "apkg",
            files::package(photos).await,
            "15 cards",
        ),
        (
            "A package of 1,000 recordings",
            "apkg",
            files::package(recordings).await,
            "1000 cards",
        ),
        (
            "10,000 cards of 5 MB",
            "txt",
            fixtures::deck(fixtures::MAX_CARDS, 250).into(),
            "10000 cards",
        ),
    ];
    let header = [
        "Upload",
        "Time",
        "Another's longest wait",
        "Growth of the bot",
    ];
    let mut table = Table::new(
        "Beside an upload, a teacher keeps asking for a report",
        header,
    );
    for (name, extension, bytes, outcome) in uploads {
        let mut stage = Stage::online().await;
        let mut teacher = stage.teacher("Teacher");
        let mut sender = stage.member("Sender").in_dm();
        fixtures::marked_test(&stage, &mut teacher, 30, 30).await;
        let mut report = async || {
            teacher.runs("/class report").await;
            let reply = teacher.gets_a_private_reply().await;
            teacher.receives(".xlsx").await;
            teacher.waited_for(&reply)
        };
        report().await;
        let before = resident_mib(stage.bot());
        let mut longest = Duration::ZERO;
        sender.uploads(&format!("upload.{extension}"), bytes);
        let sent = Instant::now();
        sender.tries(&format!("/deck add file:upload.{extension}"));
        while !sender.view().contains(outcome) {
            assert!(sent.elapsed() < PATIENCE, "{name}: {}", sender.view());
            longest = longest.max(report().await);
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
        table.add([
            name,
            &millis(sent.elapsed()),
            &millis(longest),
            &mebibytes(peak_mib(stage.bot()) - before),
        ]);
    }
    table.print();
}
