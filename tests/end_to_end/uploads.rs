//! Files are read by worker processes, whose troubles stay their own.

use std::fs;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::discord::PATIENCE;
use crate::support::{Host, Person, Stage, files};
use crate::{DECK, add_deck};

async fn soon<T>(mut probe: impl FnMut() -> Option<T>) -> T {
    let search = async {
        loop {
            match probe() {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(5)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, search).await.unwrap()
}

/// The fields of `/proc/PID/stat` from the state on, and nothing once the process has ended.
fn stat(pid: &str) -> Option<Vec<String>> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    let fields: Vec<String> = stat
        .rsplit_once(") ")?
        .1
        .split(' ')
        .map(Into::into)
        .collect();
    (fields[0] != "Z").then_some(fields)
}

/// Waits until a worker has lowered its own priority, and so has set its limits.
async fn worker_of(stage: &mut Stage) -> String {
    let bot = stage.bot().pid().to_string();
    let priority = stat(&bot).unwrap()[16].clone();
    let is_worker = |pid: &String| stat(pid).is_some_and(|it| it[1] == bot && it[16] != priority);
    soon(|| {
        let processes = fs::read_dir("/proc").unwrap().flatten();
        let mut pids = processes.filter_map(|entry| entry.file_name().into_string().ok());
        pids.find(is_worker)
    })
    .await
}

async fn begins_a_long_import(stage: &Stage) -> Person {
    let mut ada = stage.member("Ada").in_dm();
    let recordings = (0..60).map(|seed| files::noise(29, seed)).collect();
    ada.uploads("long.apkg", files::package(recordings).await);
    ada.runs("/deck add file:long.apkg").await;
    ada
}

#[tokio::test]
async fn a_file_that_swells_is_refused_by_the_limit_and_the_next_is_read() {
    let stage = Stage::online().await;
    let mut tess = stage.teacher("Tess");

    tess.uploads("list.docx", files::swelling_document());
    tess.runs("/deck add file:list.docx").await;
    tess.sees_privately("256 MiB of memory").await;
    add_deck(&mut tess).await;
}

#[tokio::test]
async fn a_picture_that_overruns_costs_a_deck_only_that_picture() {
    let stage = Stage::online().await;
    let mut tess = stage.teacher("Tess");

    let photos = vec![files::vast_photo(), files::noisy_photo(8, 1)];
    tess.uploads("photos.apkg", files::package(photos).await);
    tess.runs("/deck add file:photos.apkg").await;
    let preview = tess.sees_privately("2 cards").await.text();
    assert!(
        preview.contains("p0 →") && preview.contains("p1 🖼"),
        "{preview}"
    );
    assert!(preview.contains("256 MiB of memory"), "{preview}");
}

#[tokio::test]
async fn a_long_import_shows_its_progress_and_lets_another_upload_by() {
    let stage = Stage::online().await;
    let ada = begins_a_long_import(&stage).await;

    add_deck(&mut stage.teacher("Tess")).await;
    ada.sees_privately("of 60 pictures and recordings").await;
}

#[tokio::test]
async fn a_word_list_is_read_while_packages_hold_the_large_worker() {
    let mut stage = Stage::online().await;
    let recordings = (0..4).map(|seed| files::noise(29, seed)).collect();
    let package = files::package(recordings).await;
    let senders = [(); 5].map(|()| {
        let mut sender = stage.member("Sender").in_dm();
        sender.uploads("sounds.apkg", package.clone());
        sender.tries("/deck add file:sounds.apkg");
        sender
    });
    let worker = worker_of(&mut stage).await;
    let worker = Pid::from_raw(worker.parse().unwrap()).unwrap();
    kill_process(worker, Signal::STOP).ok();

    add_deck(&mut stage.teacher("Tess")).await;
    kill_process(worker, Signal::CONT).ok();
    assert!(!senders.iter().any(|it| it.view().contains("4 cards")));
}

#[tokio::test]
async fn a_stop_replaces_an_uploads_progress_with_what_to_do() {
    let mut stage = Stage::online().await;
    let ada = begins_a_long_import(&stage).await;
    let progress = ada.sees_privately("of 60 pictures and recordings").await;

    assert!(stage.stop(Signal::TERM).await.status.success());
    let notice = ada.sees_privately("Send the file again").await;
    assert_eq!(notice.message, progress.message);
}

#[tokio::test]
async fn a_worker_has_no_token_and_no_database_and_ends_with_the_bot() {
    let mut stage = Stage::online().await;
    begins_a_long_import(&stage).await;

    let worker = worker_of(&mut stage).await;
    stage.bot().signal(Signal::STOP);
    let pid = Pid::from_raw(worker.parse().unwrap()).unwrap();
    kill_process(pid, Signal::STOP).ok();
    let environment = fs::read_to_string(format!("/proc/{worker}/environ")).unwrap_or_default();
    let open = fs::read_dir(format!("/proc/{worker}/fd"))
        .into_iter()
        .flatten();
    let open = Vec::from_iter(open.flat_map(|file| fs::read_link(file?.path())));
    assert!(!environment.contains("TOKEN") && !format!("{open:?}").contains(Host::DATABASE));

    stage.stop(Signal::KILL).await;
    kill_process(pid, Signal::CONT).ok();
    soon(|| stat(&worker).is_none().then_some(())).await;
}

#[tokio::test]
async fn files_are_read_after_the_binary_has_been_replaced() {
    let mut stage = Stage::offline();
    let binary = stage.host.path("wordhall");
    // A copy that this process wrote could still be open in another test's child.
    let mut copy = std::process::Command::new("cp");
    assert!(
        copy.arg(Host::WORDHALL)
            .arg(&binary)
            .status()
            .unwrap()
            .success()
    );
    stage.start_with(&mut stage.host.command(&binary)).await;

    fs::remove_file(&binary).unwrap();
    stage.host.write("wordhall", DECK);
    add_deck(&mut stage.teacher("Tess")).await;
}
