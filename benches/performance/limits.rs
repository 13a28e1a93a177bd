//! Whether input at the stated limits holds up anyone else.

use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use rustix::process::Pid;

use crate::fixtures::{self, MAX_CARDS};
use crate::meter;
use crate::support::{Person, Stage};
use crate::table::{Table, millis};

/// Someone who keeps moving in a game of their own, so that the game thread is never left alone.
struct Bystander {
    person: Person,
    bot: Pid,
    table: Table<3>,
}

impl Bystander {
    /// The thread was free for each of two moves, so it cannot have been held for longer than the
    /// time between them, nor for longer than the CPU time that it used meanwhile.
    async fn watch(&mut self, name: &str, request: impl Future<Output = impl Sized>) {
        let started = Instant::now();
        let mut took = None;
        let mut longest = Duration::ZERO;
        let mut request = pin!(request.map(drop).fuse());
        // What a request leaves to be done after its reply counts too.
        while took.is_none_or(|took| started.elapsed() < took + Duration::from_millis(500)) {
            let before = Instant::now();
            let cpu = meter::main_thread_time(self.bot);
            let mut a_move = pin!(async {
                self.person.runs("/guess text:e").await;
                self.person.gets_a_reply().await;
                tokio::time::sleep(Duration::from_millis(2)).await;
            });
            loop {
                tokio::select! {
                    () = &mut a_move => break,
                    () = &mut request => took = Some(started.elapsed()),
                }
            }
            let used = meter::main_thread_time(self.bot) - cpu;
            longest = longest.max(used.min(before.elapsed()));
        }
        self.table
            .add([name, &millis(took.unwrap_or_default()), &millis(longest)]);
    }

    async fn watch_command(&mut self, person: &mut Person, line: &str) {
        let request = async {
            person.runs(line).await;
            person.gets_a_reply().await
        };
        self.watch(&format!("`{line}`"), request).await;
    }

    async fn watch_press(&mut self, person: &mut Person, label: &str) {
        let request = async {
            person.presses(label).await;
            person.gets_a_reply().await
        };
        self.watch(&format!("then \"{label}\""), request).await;
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn game_thread() {
    let mut stage = Stage::online().await;
    let mut teacher = stage.teacher("Teacher");
    let mut student = stage.member("Student");
    let mut bystander = Bystander {
        person: stage.member_elsewhere("Bystander"),
        bot: stage.bot().pid(),
        table: Table::new(
            "Input at the limits",
            ["Request", "Reply time", "Game thread held, at most"],
        ),
    };
    bystander.person.runs("/guess").await;
    bystander.person.gets_a_reply().await;
    teacher.uploads("tangled.txt", fixtures::tangled_deck());
    teacher.uploads("long.txt", fixtures::deck(MAX_CARDS, 250));
    teacher.uploads("words.txt", fixtures::deck(MAX_CARDS, 10));
    teacher.uploads("photo.jpg", fixtures::photo(8000, 6000));

    bystander
        .watch_command(
            &mut student,
            "/quiz file:tangled.txt mode:private choices:true",
        )
        .await;
    bystander.watch_press(&mut student, "Skip").await;
    bystander
        .watch_command(
            &mut student,
            "/quiz file:tangled.txt mode:private marking:lenient",
        )
        .await;
    let wrong_answer = async {
        student.fills_in("Answer", &"wrong, ".repeat(57)).await;
        student.gets_a_reply().await
    };
    bystander
        .watch("then a wrong answer of 400 characters", wrong_answer)
        .await;

    for line in [
        "/deck add file:long.txt",
        "/deck add file:words.txt",
        "/deck show deck:long",
        "/deck export deck:long",
        "/deck export deck:long format:csv",
        "/deck attach deck:long card:p file:photo.jpg",
        "/study deck:long",
        "/quiz deck:long mode:private shuffle:true reverse:true choices:true",
    ] {
        bystander.watch_command(&mut teacher, line).await;
    }
    for line in ["/hangman deck:words", "/type deck:words"] {
        bystander
            .watch_command(&mut stage.member_elsewhere("Player"), line)
            .await;
    }
    bystander
        .watch_command(&mut teacher, "/class assign deck:long shuffle:true")
        .await;
    bystander.watch_press(&mut student, "Start").await;
    bystander.watch_press(&mut student, "Skip").await;
    fixtures::fill_memory(&stage, &student).await;
    for line in ["/review", "/review export:true", "/mydata export"] {
        bystander.watch_command(&mut student, line).await;
    }

    fixtures::marked_test(&stage, &mut teacher, 300, 1000).await;
    for line in ["/class report", "/class mark", "/class grades"] {
        bystander.watch_command(&mut teacher, line).await;
    }
    bystander
        .watch_command(&mut teacher, "/class exam deck:marked")
        .await;
    fixtures::answer_newest(&stage, 300).await;
    bystander
        .watch_command(&mut teacher, "/class release")
        .await;
    bystander
        .watch_command(&mut teacher, "/class exam deck:long")
        .await;
    bystander.watch_press(&mut student, "Start").await;
    bystander.table.print();
}

#[tokio::main(flavor = "current_thread")]
pub async fn quiz_memory() {
    const QUIZZES: usize = 3000;
    let mut table = Table::new(
        "Heap for each further private quiz on a loaded deck",
        ["Cards", "Memory"],
    );
    for cards in [30, MAX_CARDS] {
        let mut stage = Stage::online().await;
        let mut teacher = stage.teacher("Teacher");
        teacher.uploads("deck.txt", fixtures::deck(cards, 20));
        teacher.runs("/deck add file:deck.txt").await;
        teacher.sees_privately("cards").await;
        // The first round also takes up the room that loading the deck has left free.
        let mut heap = [0.0; 2];
        for after_round in &mut heap {
            for _ in 0..QUIZZES {
                let mut player = stage.member_elsewhere("Player");
                player
                    .runs("/quiz deck:deck mode:private shuffle:true")
                    .await;
                player.sees_privately("1/").await;
            }
            *after_round = meter::private_mib(stage.bot());
        }
        let each = 1024.0 * (heap[1] - heap[0]) / QUIZZES as f64;
        table.add([&cards.to_string(), &format!("{each:.1} KiB")]);
    }
    table.print();
}
