//! Whatever one member or one server sends, nobody else is to wait over a second.

use std::time::{Duration, Instant};

use crate::fixtures::{self, MAX_CARDS};
use crate::support::discord::{Place, World};
use crate::support::{Person, Stage, files};
use crate::table::{Table, millis};

const TARGET: Duration = Duration::from_secs(1);
/// How long the bystanders keep asking, from the start of each flood.
const WATCH: Duration = Duration::from_secs(10);
const LARGE_DECKS: usize = 4;

#[tokio::main(flavor = "current_thread")]
pub async fn longest_waits() {
    let mut table = Table::new(
        "The longest wait of a class, beside a flood from others",
        [
            "Flood",
            "Report",
            "Word list",
            "Export",
            "Form",
            "Within 1 s",
        ],
    );
    watch(&mut table, "None", async |_| {}).await;
    watch(
        &mut table,
        "A member studies large decks, 8 at once",
        studies,
    )
    .await;
    watch(
        &mut table,
        "A member exports large decks, 10 at once",
        exports,
    )
    .await;
    watch(
        &mut table,
        "A member sends 4 files that swell",
        swelling_files,
    )
    .await;
    watch(
        &mut table,
        "4 members send packages of recordings",
        packages,
    )
    .await;
    watch(&mut table, "A server sets 8 large exams", exams).await;
    table.print();
}

/// `flood` prepares at leisure, and returns as soon as it has sent its requests.
async fn watch(table: &mut Table<6>, name: &str, flood: impl AsyncFnOnce(&Stage)) {
    let stage = Stage::online().await;
    let mut teacher = stage.teacher("Teacher");
    let mut student = stage.member("Student");
    fixtures::marked_test(&stage, &mut teacher, 30, 30).await;
    let mut colleague = stage.teacher("Colleague");
    colleague.uploads("list.txt", fixtures::deck(5, 8));
    student.presses("Start").await;
    student.gets_a_private_reply().await;
    let mut leaver = stage.member_elsewhere("Leaver");

    flood(&stage).await;
    let began = Instant::now();
    let mut longest = [Duration::ZERO; 4];
    for round in (0..).take_while(|_| began.elapsed() < WATCH) {
        let report = async {
            teacher.tries("/class report");
            teacher.receives(".xlsx").await
        };
        let list = async {
            colleague.tries(&format!("/deck add file:list.txt name:list{round}"));
            colleague.sees_privately("5 cards").await
        };
        let export = async {
            leaver.tries("/mydata export");
            leaver.receives(".json").await
        };
        let waits = [
            timed(report).await,
            timed(list).await,
            timed(export).await,
            timed(student.opens_form("Answer")).await,
        ];
        longest = std::array::from_fn(|kind| longest[kind].max(waits[kind]));
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    let is_within = longest.iter().all(|&wait| wait <= TARGET);
    let [report, list, export, form] = longest.map(millis);
    let verdict = if is_within { "Yes" } else { "NO" };
    table.add([name, &report, &list, &export, &form, verdict]);
}

async fn timed(request: impl Future) -> Duration {
    let sent = Instant::now();
    request.await;
    sent.elapsed()
}

async fn add_large_decks(owner: &mut Person, deck: &str) {
    for number in 0..LARGE_DECKS {
        owner.uploads(&format!("large{number}.txt"), deck);
        owner
            .runs(&format!("/deck add file:large{number}.txt"))
            .await;
        owner.sees_privately("cards").await;
    }
    // This fails unless the deck is saved, without which a flood would cost nothing.
    owner.runs("/deck show deck:large0").await;
    owner.sees_privately("cards").await;
}

/// Slow to load, and with a prompt of its own on each card.
fn slow_deck() -> String {
    let deck = fixtures::tangled_deck();
    let lines = deck.lines().enumerate();
    lines
        .map(|(number, line)| line.replacen("sana", &format!("sana{number}"), 1) + "\n")
        .collect()
}

async fn studies(stage: &Stage) {
    let mut member = stage.member("Member").in_dm();
    add_large_decks(&mut member, &slow_deck()).await;
    for first in 1..=8 {
        let deck = first % LARGE_DECKS;
        member.tries(&format!(
            "/study deck:large{deck} cards:{first}-{MAX_CARDS}"
        ));
    }
}

async fn exports(stage: &Stage) {
    let mut member = stage.member("Member").in_dm();
    add_large_decks(&mut member, &fixtures::deck(MAX_CARDS, 250)).await;
    (0..10).for_each(|_| member.tries("/mydata export"));
}

async fn swelling_files(stage: &Stage) {
    let mut member = stage.member("Member").in_dm();
    member.uploads("swelling.docx", files::swelling_document());
    (0..4).for_each(|_| member.tries("/deck add file:swelling.docx"));
}

async fn packages(stage: &Stage) {
    let recordings = (0..4).map(|seed| files::noise(29, seed)).collect();
    let package = files::package(recordings).await;
    for _ in 0..4 {
        let mut member = stage.member("Member").in_dm();
        member.uploads("sounds.apkg", package.clone());
        member.tries("/deck add file:sounds.apkg");
    }
}

async fn exams(stage: &Stage) {
    let server = stage.discord.change(|world| world.clock.next_id());
    let mut teachers = [(); 8].map(|()| {
        let mut teacher = stage.teacher("Colleague");
        let add = |world: &mut World| world.add_channel(Place::Server(server));
        teacher.channel = stage.discord.change(add);
        teacher
    });
    add_large_decks(&mut teachers[0], &slow_deck()).await;
    for (number, teacher) in teachers.iter_mut().enumerate() {
        teacher.tries(&format!("/class exam deck:large{}", number % LARGE_DECKS));
    }
}
