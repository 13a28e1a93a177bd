use super::stage::{Stage, WEEK1, person};
use super::transcript::play;
use crate::app::Request;
use crate::command::Completion;
use crate::front::Response;
use crate::import::{ReadOptions, read};
use crate::model::{ChannelId, GuildId, Place};
use crate::store::decks::MAX_DECKS;

pub const ELSEWHERE: Place = Place {
    channel: ChannelId(20),
    guild: Some(GuildId(20)),
};

async fn suggested(stage: &Stage, command: &str, typed: &str) -> Vec<String> {
    let completion = Completion {
        path: command.into(),
        others: Default::default(),
        option: "deck".into(),
        typed: typed.into(),
    };
    match stage
        .request(&person("Ann"), Ok(Request::Complete(completion)), None)
        .await
        .unwrap()
    {
        Response::Suggestions(suggestions) => {
            suggestions.into_iter().map(|one| one.value).collect()
        }
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn a_deck_is_added_swapped_exported_and_removed() {
    let mut stage = play(
        "unused",
        "
        Teacher: /deck add file:week1.txt
        >> week1 · 3 cards
        >> kirja → book
        Teacher presses Fix
        Teacher presses Swap sides
        >> book → kirja
        Ann: /quiz deck:WEEK1 count:1
        Ann: kirja
        > you got 1/1
        Teacher: /deck list
        >> week1 · 3 cards
        Teacher: /deck export deck:week1
    ",
    )
    .await;
    let deck = |bytes: &[u8]| read(bytes, ReadOptions::default()).unwrap().deck;
    assert_eq!(
        deck(&stage.attached(".txt").bytes),
        deck(WEEK1.as_bytes()).reversed()
    );
    stage
        .play(
            "
        Teacher: /deck remove deck:week1
        Teacher presses Remove
        >> removed
        Ann presses Play again
        >> no longer available
        Ann: /leaderboard deck:week1
        > Ann · 1 right
        Teacher: /deck remove deck:finnish
        >> built in
    ",
        )
        .await;
}

#[tokio::test]
async fn an_old_deck_stays_whole_until_its_replacement_is_confirmed() {
    let mut stage = play("unused", "Teacher: /deck add file:week1.txt hidden:true").await;
    stage.attach("new.txt", "talo:house");
    stage.attach("scan.pdf", *b"%PDF-1.7\n\0\x01\x02");
    stage
        .play(
            "
        Teacher: /deck add file:scan.pdf name:week1
        >> scan.pdf
        Teacher: /deck add file:new.txt name:Week1
        >> Replace it
        Teacher: /deck show deck:week1
        >> 3 cards
        Teacher presses Replace
        Teacher: /deck show deck:week1
        >> 1 card · hidden
        >> talo → house
        ! kirja
    ",
        )
        .await;
}

#[tokio::test]
async fn cards_can_be_pasted_even_across_a_restart() {
    let mut stage = Stage::new("unused").await;
    let teacher = person("Teacher");
    stage.play("Teacher: /deck add").await;
    stage.restart().await;
    stage
        .submit(&teacher, "talo\thouse\nauto\tcar | Pasted")
        .await;
    stage.play(">> Pasted · 2 cards").await;
}

#[tokio::test]
async fn a_hidden_deck_is_for_teachers_and_no_deck_is_for_another_server() {
    let mut stage = play(
        "unused",
        "
        Teacher: /deck add file:week1.txt name:wed
        Teacher: /deck add file:week1.txt name:wedge hidden:true
        Ann: /hangman deck:wedge
        >> There is no deck
    ",
    )
    .await;
    assert_eq!(
        suggested(&stage, "quiz", "Wed").await,
        ["wed", "swedish", "pictures-swedish"]
    );
    assert_eq!(
        suggested(&stage, "class assign", "wed").await,
        ["wed", "swedish", "pictures-swedish"]
    );
    stage.place = ELSEWHERE;
    assert_eq!(
        suggested(&stage, "deck show", "wed").await,
        ["swedish", "pictures-swedish"]
    );
    stage
        .play("Teacher: /deck export deck:wed\n>> There is no deck")
        .await;
}

#[tokio::test]
async fn a_server_has_room_for_two_hundred_decks() {
    let mut stage = Stage::new("unused").await;
    let add = |n| {
        stage.command(
            &person("Teacher"),
            &format!("/deck add file:week1.txt name:{n:_>60}"),
        )
    };
    for added in (0..MAX_DECKS).map(add).collect::<Vec<_>>() {
        added.await.unwrap();
    }
    stage
        .play(
            "
        Teacher: /deck add file:week1.txt
        >> At most 200 decks
        Ann: /quiz
        > more than fit here
        Teacher: /deck list
    ",
        )
        .await;
    assert_eq!(stage.attached_text(".txt").lines().count(), 200);
}
