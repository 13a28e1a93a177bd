//! From a file to a class, by buttons.

use super::transcript::transcripts;

transcripts! {
    homework_is_two_presses_from_a_deck_and_a_third_sets_nothing: "
        Teacher presses Homework
        >> week1 · 3 cards
        Teacher presses Set
        > Mastery homework
        > Due 2027-01-22 08:00
        Teacher presses Set
        >> set already
        Teacher: /class roster
        >> Teacher",

    the_last_choices_are_the_next_defaults: "
        in 11
        Teacher: /class roster
        in 10
        Teacher presses Homework
        Teacher picks #room10 | #room11
        Teacher picks Due in 3 days
        Teacher presses Set
        > Due 2027-01-18 08:00
        Teacher presses old Homework
        Teacher presses Set
        > Due 2027-01-18 08:00
        >> It is set in
        Teacher presses old Exam
        Teacher picks 20 minutes each
        Teacher picks Waits for “Open now”
        Teacher presses Set
        > 20 minutes
        > [Open now]
        Teacher presses old Exam
        Teacher presses Set
        > 20 minutes
        > [Open now]
        >> it waits for their lesson",

    a_test_can_be_set_from_a_channel_that_is_no_class: "
        in 11
        Teacher: /class roster
        in 10
        Teacher presses Homework
        Teacher picks #room11
        Teacher presses Set
        >> It is set in
        in 11
        Ann presses Start
        >> Mastery homework",

    only_someone_who_may_teach_here_is_offered_a_test: "
        Teacher: /class roster
        Teacher2: /deck show deck:week1
        ! [Homework]
        Ann: /quiz deck:week1
        ! [Homework]
        Ann: /stop
        in 11
        Teacher2: /quiz deck:animals
        ! [Homework]
        Teacher2: /stop
        Teacher2: /deck show deck:animals
        >> [Homework][Live round][Exam]",

    a_teachers_quiz_on_a_file_becomes_a_live_round_and_a_deck: "
        attach week1.txt: talo:house
        Teacher: /quiz file:week1.txt
        >> [Homework][Live round][Exam]
        Teacher presses Live round
        > week1 2 · 1 card
        ! house
        Teacher presses Start
        > talo
        Teacher: /stop
        Teacher presses old Live round
        Teacher: /deck list
        >> week1 2
        ! week1 3",

    a_live_round_goes_on_by_itself_unless_it_is_paused: "
        Teacher: /class live deck:week1 seconds:5
        Teacher presses Start
        Ann fills Answer: book
        wait 7s
        > book · 1 of 1
        wait 8s
        > kirjahylly
        Teacher presses Next
        Ann presses Pause
        >> Only Teacher
        Teacher presses Pause
        wait 1m
        ! kissa
        Teacher presses Next
        > kissa
        wait 7s
        > The round is over
        Teacher presses Report
        >> Ann",

    an_exams_count_draws_from_the_whole_deck_unless_it_is_told_not_to: "
        Teacher: /class exam deck:animals count:2
        ! only the first
        Teacher: /class exam deck:week1 count:2 shuffle:false
        >> only the first 2",
}
