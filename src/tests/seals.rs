//! A seal holds cards, in whatever deck they stand.

use super::transcript::transcripts;

transcripts! {
    a_seal_holds_in_another_deck_either_way_round_and_the_rest_of_that_deck_goes_on: "
        attach final.txt: kirja:book; lumi:snow
        attach turned.txt: a book:Kirja; moon:kuu
        Teacher: /deck add file:final.txt hidden:true
        Teacher: /deck add file:turned.txt
        Teacher: /class exam deck:final
        Ann: /study deck:week1
        >> bookshelf
        >> withheld
        ! kirja →
        Ann: /quiz deck:turned
        > moon
        Ann: x
        > 0/1
        ! Kirja
        Teacher: /class release
        Ann: /quiz deck:turned
        > a book",

    a_seal_covers_all_that_the_exam_was_drawn_from: "
        Teacher: /class exam deck:week1 count:1
        Ann: /study deck:week1 cards:3
        >> in an exam",

    a_corrected_prompt_stays_sealed: "
        Teacher: /class exam deck:week1 cards:1-2
        Teacher: /deck edit deck:week1 card:kirjahylly
        Teacher submits: hylly|bookshelf
        Ann: /study deck:week1
        >> kissa
        ! bookshelf",

    a_students_guess_is_never_confirmed: "
        attach right.txt: kirja:book; kuu:moon
        attach wrong.txt: kirja:letter; kuu:moon
        Teacher: /class exam deck:week1 opens:2d
        Teacher2: /deck add file:right.txt
        Teacher2: /deck add file:wrong.txt
        Teacher2: /study deck:right
        >> 1 card
        Teacher2: /study deck:wrong
        >> 1 card
        Ann: /quiz file:wrong.txt mode:private
        >> 2 cards",

    another_languages_homework_is_not_held_back_by_a_shared_prompt: "
        attach franska.txt: kirja:livre; kuu:lune
        in 11
        Teacher2: /deck add file:franska.txt
        Teacher2: /class assign deck:franska
        wait 1s
        in 10
        Teacher: /class exam deck:week1
        ! franska
        in 11
        Ann writes livre; lune
        >> 2/2",

    an_exam_on_untaught_cards_seals_them_until_the_teacher_lets_them_be_studied: "
        role Ann
        Teacher: /class roster role:8A
        Ann: /quiz deck:week1 mode:private
        Teacher: /class exam deck:week1 opens:2d
        >> 3 cards
        >> [Let them study]
        Ann presses Skip
        ! book
        restart
        Ann: /study
        ! First up
        Ann: /study deck:week1
        >> in an exam
        Teacher presses Let them study
        Ann: /study
        >> First up
        Ann: /study deck:week1
        >> bookshelf",

    cards_that_homework_uses_are_open_until_the_exam_opens: "
        Teacher: /class assign deck:week1 cards:1
        Teacher: /class exam deck:week1 opens:2d
        >> 2 cards
        Ann: /study deck:week1
        >> book
        ! cat
        Teacher: /class assign deck:week1 cards:3
        Ann: /study deck:week1
        >> cat
        ! bookshelf
        down 49h
        Ann: /study deck:week1
        >> in an exam",

    an_exam_on_a_built_in_deck_seals_nothing_before_it_opens: "
        Teacher: /class exam deck:finnish count:3 opens:2d
        ! Let them study
        Ann: /study deck:finnish
        ! withheld",

    a_release_shows_nothing_that_a_coming_exam_seals: "
        Teacher: /class assign deck:week1 feedback:later
        Ann writes a; b; c
        in 11
        Teacher: /class exam deck:week1 opens:1d
        in 10
        Teacher: /class release
        Ann presses Start
        >> held back
        ! bookshelf",

    an_exam_ends_a_live_round_on_its_cards: "
        Teacher: /class live deck:week1
        Teacher presses Start
        Ann fills Answer: x
        Teacher: /class exam deck:week1
        > now in a test
        ! book",

    a_resumed_game_keeps_its_deck: "
        Ann: /quiz deck:finnish count:2 shuffle:false mode:private
        Ann fills Answer: x
        Bob: /hangman deck:week1
        restart
        Ann fills Answer: x
        >> [Learn]
        Ann: /study
        >> finnish · 0/
        ! 0/2 known
        Teacher: /class exam deck:week1
        > now in a test",
}
