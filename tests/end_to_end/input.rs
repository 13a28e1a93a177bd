//! Everything that a client can send reaches the application as what it is.

use std::time::Duration;

use serenity::model::Permissions;
use serenity::model::channel::ChannelType;

use crate::support::Stage;
use crate::support::discord::{BOT_ID, Fault, Id, Target, World};
use crate::{DECK, add_deck};

#[tokio::test]
async fn chat_commands_menus_and_forms_all_play_the_same_game() {
    let stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");
    let mut ben = stage.member("Ben");

    ada.runs("/hangman").await;
    ada.sees("6 lives").await;
    ada.says("R");
    ada.sees("_ _ r r _ _").await;
    ben.runs("/guess text:z").await;
    ben.sees("5 lives").await;
    ben.presses("P").await;
    ben.sees("p _ r r _ _").await;
    ada.fills_in("Guess", "parrot").await;
    ada.finds("Play again").await;
}

#[tokio::test]
async fn a_chosen_user_is_sent_a_dm_and_heard_there() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");
    let ben = stage.member("Ben");
    let mut ben_in_dm = ben.in_dm();

    ada.runs("/hangman player2:Ben").await;
    ben_in_dm.sees("Ada").await;
    ben_in_dm.says("walrus");
    ada.sees("_ _ _ _ _ _").await;
    assert!(!ada.view().contains("walrus"));
}

#[tokio::test]
async fn a_suggested_deck_is_played_in_the_starters_language() {
    let stage = Stage::online().await;
    add_deck(&mut stage.teacher("Tara")).await;
    let mut aino = stage.member("Aino");
    stage
        .discord
        .change(|world| world.user(aino.id).locale = "fi");

    aino.runs("/quiz deck:week choices:true count:2").await;
    aino.sees("omena").await;
    aino.presses("apple").await;
    aino.sees("Hyvä, vastasit oikein!").await;
}

#[tokio::test]
async fn a_file_that_is_too_large_is_refused_by_its_stated_size() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");

    let hang = |world: &mut World| world.fail_next(Target::Downloads, Fault::Hang);
    stage.discord.change(hang);
    ada.uploads("film.txt", vec![b'a'; 21 << 20]);
    ada.runs("/quiz file:film.txt").await;
    ada.sees_privately("film.txt is larger than").await;
    assert!(
        !stage.discord.read(World::all_faults_struck),
        "it was fetched"
    );
}

#[tokio::test]
async fn running_quizzes_leave_room_for_further_downloads() {
    let stage = Stage::online().await;

    let mut crowd: [_; 20] = std::array::from_fn(|_| stage.member_elsewhere("Ada"));
    crowd[0].uploads("words.txt", DECK);
    for person in &mut crowd {
        person.runs("/quiz file:words.txt").await;
        person.sees("omena").await;
    }
}

#[tokio::test]
async fn without_the_message_content_intent_forms_still_work() {
    let mut stage = Stage::offline();
    stage
        .discord
        .change(|world| world.gateway.denies_message_content = true);
    stage.start().await;
    let mut ada = stage.member("Ada");

    ada.uploads("words.txt", DECK);
    ada.runs("/quiz file:words.txt count:1").await;
    ada.sees("omena").await;
    ada.says("this reaches the bot blank");
    ada.fills_in("Answer", "apple").await;
    ada.sees("you got 1/1").await;
}

/// Discord's clock is moved on, and nobody waits.
#[tokio::test]
async fn a_move_is_timed_by_discords_clock() {
    let stage = Stage::with_word("mitten").await;
    let mut ada = stage.member("Ada");

    ada.runs("/type difficulty:normal seconds:30").await;
    ada.presses("Start").await;
    ada.sees("mitten").await;
    ada.takes(Duration::from_secs(31));
    ada.says("mitten");
    ada.sees("Score: 0").await;
}

#[tokio::test]
async fn slow_mode_points_typists_to_dms() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");
    stage
        .discord
        .change(|world| world.channel(ada.channel).slow_mode_seconds = 10);

    ada.runs("/type difficulty:normal").await;
    ada.sees_privately("Slow mode").await;
    let mut ada = ada.in_dm();
    ada.runs("/type difficulty:normal").await;
    ada.finds("Start").await;
}

#[tokio::test]
async fn a_private_thread_needs_a_mention_first() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");
    let keep_out = |out| {
        stage.discord.change(|world| {
            let thread = world.channel(stage.channel);
            (thread.kind, thread.keeps_the_bot_out) = (ChannelType::PrivateThread, out);
        });
    };

    keep_out(true);
    ada.runs("/hangman").await;
    ada.sees_privately("Mention me here first").await;
    keep_out(false);
    ada.runs("/hangman").await;
    ada.sees("6 lives").await;
}

#[tokio::test]
async fn a_voice_channels_chat_needs_connect() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");
    let discord = &stage.discord;

    discord.change(|world| world.channel(stage.channel).kind = ChannelType::Voice);
    ada.runs("/hangman").await;
    ada.sees_privately("Connect").await;
    discord.change(|world| world.channel(stage.channel).bot_permissions |= Permissions::CONNECT);
    ada.runs("/hangman").await;
    ada.sees("6 lives").await;
}

#[tokio::test]
async fn in_an_ordinary_channel_a_start_and_a_press_need_only_their_own_answers() {
    let stage = Stage::with_word("parrot").await;
    let mut ada = stage.member("Ada");
    let requests = || stage.discord.read(|world| world.traffic.global);

    let before = requests();
    ada.runs("/hangman").await;
    ada.presses("R").await;
    ada.sees("_ _ r r _ _").await;
    assert_eq!(requests(), before);
}

#[tokio::test]
async fn a_mention_is_answered_with_a_command_that_can_be_pressed() {
    let stage = Stage::online().await;
    let mut ada = stage.member("Ada");
    let pressable = stage.discord.read(|world| {
        let mut commands = world.commands.iter();
        let help = commands.find(|command| command["name"] == "help").unwrap();
        format!("</help:{}>", help["id"].as_str().unwrap())
    });

    ada.says(&format!("<@{BOT_ID}> hello"));
    ada.sees(&pressable).await;
}

#[tokio::test]
async fn a_chosen_channel_arrives_as_itself() {
    let stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    let lobby = stage.member_elsewhere("Ada").channel;
    stage
        .discord
        .change(|world| world.user(tara.id).permissions |= Permissions::MANAGE_GUILD);

    tara.runs(&format!("/admin settings daily:{lobby}")).await;
    tara.sees_privately(&format!("<#{lobby}>")).await;
}

#[tokio::test]
async fn a_roles_people_are_listed_from_every_page_once_the_intent_is_on() {
    const CLASS: Id = Id(7);
    let stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    stage.discord.change(|world| {
        let names = ["Ada"]
            .into_iter()
            .chain(["Passer-by"; 1000])
            .chain(["Zoe"]);
        for name in names {
            let user = world.add_user(name);
            world
                .user(user)
                .roles
                .extend((name != "Passer-by").then_some(CLASS));
        }
    });

    tara.runs(&format!("/class roster role:{CLASS}")).await;
    tara.sees_privately("Server Members Intent").await;
    stage.discord.change(|world| world.lists_members = true);
    tara.runs(&format!("/class roster role:{CLASS}")).await;
    let list = tara.sees_privately("Zoe").await.text();
    assert!(
        list.contains("Ada") && !list.contains("Passer-by"),
        "{list}"
    );
}

#[tokio::test]
async fn everyone_is_a_role_that_leaves_out_bots() {
    let stage = Stage::online().await;
    let mut tara = stage.teacher("Tara");
    let _ada = stage.member("Ada");
    stage.discord.change(|world| world.lists_members = true);

    tara.runs(&format!("/class roster role:{}", stage.server))
        .await;
    let list = tara.sees_privately("Ada").await.text();
    assert!(!list.contains("Wordhall"), "{list}");
}
