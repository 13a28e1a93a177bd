use super::stage::Stage;
use super::transcript::play;
use crate::model::Space;
use crate::model::language::Language;

#[tokio::test]
async fn each_hit_keeps_its_line_and_every_guess_counts() {
    play(
        "keyboard",
        r#"
        Ann: /guess
        > I am thinking of a secret word. Try to guess it.
        Ann: a
        > _ _ _ _ _ a _ _
        Ann: e
        > _ _ _ _ _ a _ _
        > _ e _ _ _ _ _ _
        ! _ e _ _ _ a
        Ann: e
        Ann: hello
        -
        Bob: seaboard
        -
        Ann: seaboard
        > "seaboard" is the wrong guess.
        > Missed: seaboard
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
        Bob: ж
        -
        Ann: ж
        > not in this word's alphabet
        Ann picks Z
        > 1 guess so far
        Bob: k
        > Right, Bob
        Ann: keyboard
        > in 3 guesses
        > unranked: only a round that one player
        Ann: /guess solo:true
        Bob: keyboard
        -
        Ann: keyboard
        ! unranked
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
        ! sijalla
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
async fn a_newcomers_first_miss_is_shown_but_not_counted() {
    play(
        "keyboard",
        "
        Ann: /guess
        Ann: z
        Bob: z
        -
        Bob: F
        > Bob is in
        > Missed: f z
        > 1 guess so far
        restart
        Bob: x
        > Missed: f x z
        > 2 guesses so far
        Teacher: /stop
        > The game was stopped
        ! gave up
        Ann: /guess
        Cat: w
        wait 6m
        Ann: /leaderboard game:guess
        > No ranked results",
    )
    .await;
}

#[tokio::test]
async fn a_long_game_lists_only_its_latest_wrong_words() {
    let word = |letter: char| format!("Ann: {}\n", letter.to_string().repeat(8));
    let words: String = ('a'..='z').map(word).collect();
    let end = "> Missed: ssssssss · tttttttt\n! rrrrrrrr\n> 26 guesses";
    play("keyboard", &format!("Ann: /guess\n{words}{end}")).await;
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
