//! The main screens in full, so that a change in what people see shows in a diff.
//!
//! `INSTA_UPDATE=always cargo test tests::screens` accepts such a change.

use super::stage::Stage;
use crate::render::Row;

/// Each line of `transcript`, and under it every message that the line brought.
async fn screens(transcript: &str) -> String {
    let mut stage = Stage::new("keyboard:you type on it").await;
    let mut lines = Vec::new();
    for line in transcript.lines().map(str::trim) {
        stage.spend(line).await;
        lines.push(format!("\n{line}"));
        let mut shown = stage.room.state().shown.clone();
        // A job's edit and a reply may come in either order.
        shown.sort_by_key(|message| (message.only_for.is_some(), message.text()));
        for message in shown {
            let audience = message.only_for.map_or("public", |_| "private");
            lines.push(format!("  ┌ {audience}"));
            let mut text = message.text().trim().to_owned();
            for row in &message.screen.rows {
                if let Row::Menu(menu) = row {
                    text += &format!("\n<{}>", menu.placeholder);
                }
            }
            let quoted = |row| format!("  │ {row}").trim_end().to_owned();
            lines.extend(text.lines().map(quoted));
        }
    }
    lines.join("\n")
}

macro_rules! snapshots {
    ($($name:ident: $transcript:literal,)*) => {$(
        #[tokio::test]
        async fn $name() {
            let screens = screens($transcript.trim()).await;
            insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
                insta::assert_snapshot!(stringify!($name), screens);
            });
        }
    )*};
}

snapshots! {
    hangman: "
        Ann: /help
        Ann: /hangman
        Bob: e
        Ann: z
        Bob: keyboard
        Ann: /leaderboard
        Bob: /stats",

    secret_word: "
        Ann: /guess
        Ann: k
        Ann: z
        Ann: o
        Ann: keyboard
        Bob: /daily
        Bob fills Guess: d
        Bob fills Guess: keyboard
        Bob presses Share",

    typing: "
        Ann: /type difficulty:normal
        Ann presses Start
        wait 2s
        Ann: keyboard
        wait 2s
        Ann: keybored",

    quiz: "
        Ann: /quiz
        Ann: /quiz file:week1.txt
        Ann: book
        Ann: shelf
        Ann: cat
        Ann: /review",

    homework: "
        Teacher: /deck add file:week1.txt
        Teacher presses Homework
        Teacher presses Set
        Ann: /homework
        Ann presses Start
        Ann presses Next
        Ann fills Answer: no|no|no
        Ann: /study
        Teacher: /class report",

    exam: "
        Teacher: /deck add file:week1.txt
        Teacher: /class exam deck:week1
        Ann presses Start
        Ann fills Answer: book|shelf|cat
        Ann presses Hand in
        Ann presses Hand in
        Teacher: /class list
        Teacher picks week1
        Teacher presses Mark
        Teacher presses Half
        Teacher: /class release
        Ann presses Start
        Teacher: /class grades",
}
