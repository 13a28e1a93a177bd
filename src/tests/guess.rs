use super::stage::Stage;
use super::transcript::play;
use crate::model::Space;
use crate::model::language::Language;

#[tokio::test]
async fn only_the_latest_letter_shows_and_every_guess_counts() {
    play(
        "keyboard",
        r#"
        Ann: /guess
        > I am thinking of a secret word. Try to guess it.
        Ann: a
        > _ _ _ _ _ a _ _
        Ann: e
        > _ e _ _ _ _ _ _
        Ann: e
        Ann: hello
        -
        Bob: seaboard
        -
        Ann: seaboard
        > "seaboard" is the wrong guess.
        Bob: 7
        -
        Ann: 7
        > Ann: A guess is one letter
        Ann: Keyboard?
        > You've got it in 5 guesses. That was really good!
    "#,
    )
    .await;
}

#[tokio::test]
async fn every_rating_begins_and_ends_where_it_should() {
    let mut stage = Stage::new("keyboard").await;
    for (guesses, rating) in [
        (1, "1 guess. That was lucky!"),
        (2, "amazing"),
        (4, "amazing"),
        (5, "really good"),
        (9, "really good"),
        (10, "was ok"),
        (14, "was ok"),
        (15, "pretty bad"),
        (19, "pretty bad"),
        (20, "This is not your game!"),
    ] {
        let misses = "Ann: z\n".repeat(guesses - 1);
        stage
            .play(&format!("Ann: /guess\n{misses}Ann: keyboard\n> {rating}"))
            .await;
    }
}

#[tokio::test]
async fn giving_up_reveals_the_word() {
    play(
        "input",
        r#"
        Ann: /guess
        Ann fills Guess: i
        > i _ _ _ _
        Ann presses Give up
        > The word is "input".
        > You gave up after 1 guess. What happened?
    "#,
    )
    .await;
}

#[tokio::test]
async fn a_deck_gives_the_word_and_its_clue() {
    let mut stage = Stage::new("unused").await;
    stage.attach("mixed.txt", "puoli:1/2\njäätelö:(an) ice cream/gelato");
    stage
        .play(
            "
        Teacher: /deck add file:mixed.txt
        Ann: /guess deck:mixed
        > _ _ _   _ _ _ _ _
        > Hint: jäätelö
        Ann: ice cream
        > lucky
    ",
        )
        .await;
}

#[tokio::test]
async fn a_bystander_joins_with_a_right_letter_and_the_round_is_unranked() {
    play(
        "keyboard",
        "
        Ann: /guess
        Bob: F
        -
        Ann: ж
        > not in this word's alphabet
        Ann picks Z
        > 1 guess so far
        Bob: k
        > Bob found k
        Ann: keyboard
        > in 3 guesses
        > unranked: only a round that one player
        Ann: /guess solo:true
        Bob: keyboard
        -
        Ann: keyboard
        > Ann is #1 of 1
    ",
    )
    .await;
}

#[tokio::test]
async fn only_the_servers_language_ranks_and_its_messages_follow_it() {
    let mut stage = play(
        "keyboard",
        "Ann: /guess language:german\nAnn picks ß\nAnn: /stop",
    )
    .await;
    stage
        .play("> unranked: only the server's language ranks")
        .await;
    let servers = &stage.app.services().servers;
    let finnish = servers.change(
        Space(10),
        |server| server.language = Some(Language::Finnish),
        None,
    );
    finnish.await.unwrap();
    stage
        .play(
            "
        Ann: /guess
        > Ajattelen erästä sanaa
        Bob: /stop
        >> Only the game's starter
        Ann picks Ä
        Ann: /stop
        > Ann on sijalla 1/1
        Ann: /guess language:english
        Ann: keyboard
        > vain palvelimen kieli lasketaan
        Ann: /quiz file:week1.txt mode:private
        >> 3 cards
    ",
        )
        .await;
}

#[tokio::test]
async fn a_word_list_plays_in_every_word_game() {
    let mut stage = Stage::new("unused").await;
    stage.attach("list.txt", "otter\n");
    stage
        .play(
            "
        Teacher: /deck add file:list.txt columns:1
        Ann: /guess deck:list
        ! Hint
        Ann: otter
        > lucky
        Ann: /hangman deck:list
        ! Hint
        Ann: otter
        > Ann got it
        Ann: /type deck:list
        Ann presses Start
        > otter
    ",
        )
        .await;
}

#[tokio::test]
async fn a_bystander_learns_how_to_join_and_a_moderators_stop_is_no_giving_up() {
    play(
        "keyboard",
        "
        Ann: /guess
        Ann: z
        > To join in, press Guess
        Teacher: /stop
        > The game was stopped
        ! gave up
        Ann: /hangman
        Bob: z
        -
        Bob picks X
        > To join in, press Guess
        Bob: z
        > 4 lives
        Ann: /stop
        Ann: /hangman solo:true
        ! To join in",
    )
    .await;
}

#[tokio::test]
async fn a_board_names_the_language_of_its_word_unless_that_is_its_own() {
    let mut stage = play("keyboard", "Ann: /guess\n! English\nAnn: /stop").await;
    stage.lang = crate::model::Lang::from_locale("es-419");
    stage
        .play(
            "
            Ann: /guess
            > Palabra secreta · Normal · Inglés
            Ann: /stop
            Ann: /daily
            >> 8 letras · Inglés
            Teacher: /admin settings language:spanish
            Ann: /hangman
            > 6 vidas
            ! Español",
        )
        .await;
}
