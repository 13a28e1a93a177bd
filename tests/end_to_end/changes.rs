//! Discord changes fields that Wordhall never reads, so that serenity can read no event at all.

use serde_json::{Value, json};

use crate::add_deck;
use crate::support::discord::Place;
use crate::support::{Person, Stage};

/// Gives every object of an event fields that are of no type that serenity expects.
fn spoil(event: &mut Value) {
    match event {
        Value::Array(items) => items.iter_mut().for_each(spoil),
        Value::Object(fields) => {
            fields.values_mut().for_each(spoil);
            if fields.contains_key("id") {
                let unread = "interaction_metadata poll collectibles entitlements emojis bitrate";
                fields.extend(unread.split(' ').map(|name| (name.into(), json!([[]]))));
            }
        }
        _ => {}
    }
}

async fn changed_discord() -> Stage {
    let mut stage = Stage::offline();
    stage.host.set_words("normal", &["parrot"]);
    stage
        .discord
        .change(|world| world.gateway.rewrites = Some(spoil));
    stage.start().await;
    stage
}

#[tokio::test]
async fn commands_chat_buttons_and_forms_still_work() {
    let stage = changed_discord().await;
    let mut ada = stage.member("Ada");

    ada.runs("/hangman").await;
    ada.sees("6 lives").await;
    ada.says("r");
    ada.sees("_ _ r r _ _").await;
    ada.presses("A").await;
    ada.sees("_ a r r _ _").await;
    ada.fills_in("Guess", "parrot").await;
    ada.repeats_until("/leaderboard game:hangman", "Ada").await;

    let ben = stage.member("Ben").in_dm();
    ada.runs("/hangman player2:Ben").await;
    ben.sees("Ada").await;
}

#[tokio::test]
async fn a_teacher_keeps_their_rights_and_files_and_a_deleted_channel_is_noticed() {
    let stage = changed_discord().await;
    let mut tess = stage.teacher("Tess");
    let mut ada = stage.member("Ada");
    add_deck(&mut tess).await;
    tess.runs("/class exam deck:week1").await;
    ada.presses("Start").await;
    ada.sees_privately("page 1").await;

    stage
        .discord
        .change(|world| world.delete_channel(stage.channel));
    let mut ben = stage.member_elsewhere("Ben");
    ben.repeats_until("/quiz deck:week1", "omena").await;
    assert!(!stage.log().contains("cannot be read"), "{}", stage.log());
}

#[tokio::test]
async fn a_new_server_is_still_welcomed() {
    let stage = changed_discord().await;
    let general = stage.discord.change(|world| {
        let server = world.clock.next_id();
        world.add_channel(Place::Server(server))
    });
    let ada = Person::new(&stage.discord, "Ada", general);

    stage.discord.change(|world| world.send_server(general));
    ada.sees("I am Wordhall").await;
}
