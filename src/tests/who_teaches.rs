//! Who may teach a class, and who may enter it. Every name that begins with Teacher has Manage Messages.

use super::transcript::transcripts;

transcripts! {
    the_first_command_that_succeeds_claims_a_class: "
        Teacher2: /class assign deck:nothing
        Teacher: /class assign deck:week1
        Ann writes book
        Teacher2: /class grades
        >> ask Teacher to
        Teacher2: /class student student:Teacher remove:true
        >> ask Teacher to
        Teacher2 presses Start
        ! Preview",

    a_new_year_opens_nothing_to_a_moderator: "
        Teacher: /class student student:Ann name:Ann Aho
        Teacher presses Class list
        Teacher presses New year
        Teacher presses Archive
        Teacher2: /class list
        >> ask Teacher to",

    manage_server_visits_until_it_sets_a_test: "
        Teacher: /class assign deck:food
        Head: /class roster
        >> • Teacher
        ! Head
        Head: /class assign deck:week1
        Head presses Start
        >> Preview",

    a_class_that_has_lost_its_teacher_waits_for_manage_server: "
        Teacher: /class student student:Ann name:Ann Aho
        Teacher: /class student student:Teacher remove:true
        >> would have no teacher
        Teacher: /mydata delete
        Teacher presses Delete
        Teacher2: /class roster
        >> someone who has Manage Server
        Head: /class roster
        >> Ann Aho",

    a_colleague_is_appointed_to_one_class_or_to_all: "
        in 11
        Teacher: /class roster
        in 10
        appoint Teacher2
        Teacher: /class student student:Teacher3
        Teacher presses Make teacher
        Teacher presses In all my classes
        Teacher2: /class roster
        >> Nobody is on the list
        in 11
        Teacher2: /class roster
        >> Only this class's teachers
        Teacher3: /class roster
        >> • Teacher3",

    appointing_someone_annexes_none_of_their_classes: "
        Teacher: /class student student:TeacherKid name:Kid Korhonen
        in 11
        TeacherKid: /class student student:Teacher
        TeacherKid presses Make teacher
        TeacherKid presses Make teacher
        TeacherKid: /class student student:Ann name:Ann Aho time:400
        in 10
        Teacher: /class student student:Ann number:7
        ! 400
        ! Aho",

    a_class_that_was_enrolled_by_role_admits_the_role_and_those_named: "
        role Ann
        Teacher: /class roster role:8
        Teacher presses Invite
        Teacher: /class student student:Cat name:Cat
        Teacher: /class assign deck:week1
        role Ann; Dan; Eve
        Bob presses Start
        >> closed to newcomers
        Bob fills Join: Bob Berg
        >> closed to newcomers
        Cat presses Start
        >> kirja
        Dan presses Start
        >> kirja
        Teacher: /class live deck:food
        Teacher presses Start
        Bob presses Answer
        >> closed to newcomers
        Eve fills Answer: soup
        Teacher: /stop
        Teacher: /class roster
        >> 4 students",

    trying_a_colleagues_homework_costs_no_test_of_ones_own: "
        in 11
        Teacher2: /class exam deck:food count:1
        in 10
        Teacher: /class exam deck:food count:1
        Teacher: /class assign deck:week1
        Teacher2 presses Start
        in 11
        Teacher2: /class report
        >> [Print]
        Teacher2 presses Start
        >> Preview
        Teacher2: /class exam deck:food name:Again
        > Again",

    a_hidden_deck_is_for_its_author_their_colleagues_and_manage_server: "
        attach secret.txt: lumi:snow
        Teacher: /deck add file:secret.txt hidden:true
        in 11
        Teacher2: /deck show deck:secret
        >> someone else's hidden deck
        Teacher2: /deck export deck:secret
        >> someone else's hidden deck
        Teacher2: /deck remove deck:secret
        >> someone else's hidden deck
        Teacher2: /deck add file:week1.txt name:Secret
        >> someone else's hidden deck
        Teacher2: /class exam deck:secret
        >> someone else's hidden deck
        Teacher2: /study deck:secret
        >> There is no deck
        Teacher2: /deck list
        ! secret
        Teacher2: /deck merge name:both
        ! secret
        Head: /deck show deck:secret
        >> snow
        Teacher2: /class student student:Teacher
        Teacher2 presses Make teacher
        Teacher2 presses Make teacher
        Teacher2: /deck show deck:secret
        >> someone else's hidden deck
        in 10
        appoint Teacher2
        Teacher2: /study deck:secret
        >> snow",

    a_hidden_deck_stays_with_the_classes_whose_tests_use_it: "
        in 11
        Teacher2: /class assign deck:week1
        Teacher3: /deck add file:week1.txt hidden:true
        Teacher3 presses Replace
        Teacher: /deck show deck:week1
        >> someone else's hidden deck
        Teacher2: /deck show deck:week1
        >> bookshelf
        Teacher3: /deck show deck:week1
        >> bookshelf",

    homework_starts_each_test_that_is_to_do: "
        Teacher: /class assign deck:week1
        Ann: /homework
        >> [Start]
        Teacher: /class assign deck:food name:Meals mastery:true
        Teacher: /class assign deck:school name:Later opens:1d
        Ann: /homework
        ! [Start · Later
        >> [Start · Meals · Mastery homework]
        Ann presses Start · week1 · Homework
        >> kirja",

    swapping_a_decks_sides_leaves_the_posts_study_the_same_way_round: "
        Teacher: /class assign deck:week1
        Teacher presses Fix
        Teacher presses Swap sides
        Ann presses Study
        >> kirjahylly → bookshelf",
}
