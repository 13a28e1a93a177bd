//! Grades that stand up to a dispute: who teaches, what lowers a mark, and who changed what.

use super::transcript::transcripts;

// An answer keeps its marking.
transcripts! {
    updating_keeps_the_marking_that_an_answer_was_given_under: r"
        Teacher: /class student student:Ann marking:lenient
        Teacher: /class assign deck:week1
        Ann writes book; bookshelv; cat
        Teacher presses Clear accommodations
        Bob writes book; bookshelv; cat
        Teacher: /deck edit deck:week1 card:kirjahylly
        Teacher submits: hylly | bookshelf
        Teacher presses Update tests
        >> 1 card updated · 0 marks changed
        Teacher: /class report
        = Student, Right: Ann|3; Bob|2",

    a_live_round_is_marked_alike_also_when_it_is_updated: "
        attach long.txt: kirjahylly:bookshelf
        Teacher: /deck add file:long.txt
        Teacher: /class student student:Ann marking:lenient
        Teacher: /class live deck:long
        Teacher presses Start
        Ann fills Answer: bookshelv
        Bob fills Answer: bookshelv
        Teacher presses Next
        Teacher: /deck edit deck:long card:kirjahylly
        Teacher submits: hylly | bookshelf
        Teacher presses Update tests
        Teacher: /class report
        = Student, Right: Ann|0; Bob|0",

    updating_marks_a_pressed_choice_again: "
        attach pets.txt: koira:cat; kissa:dog; hiiri:mouse; lintu:bird
        Teacher: /deck add file:pets.txt
        Teacher: /class assign deck:pets choices:true count:1
        Ann presses Start
        Ann presses dog
        Bob presses Start
        Bob presses cat
        Teacher: /deck edit deck:pets card:koira
        Teacher submits: koira | dog
        Teacher presses Update tests
        Teacher presses Update tests anyway
        >> 2 marks changed
        Teacher: /class report
        = Student, Right: Ann|1; Bob|0",

    a_card_with_both_sides_changed_is_a_new_one: "
        Teacher: /class assign deck:week1 count:1
        Ann writes book
        Teacher: /deck edit deck:week1 card:kirja
        Teacher submits: talo | house
        ! [Update tests]
        Teacher: /class report
        = Student, Right: Ann|1",

    so_is_one_whose_sides_were_changed_in_turn: "
        Teacher: /class assign deck:week1 count:1
        Teacher: /deck edit deck:week1 card:kirja
        Teacher submits: talo | book
        >> [Update tests]
        Teacher: /deck edit deck:week1 card:talo
        Teacher submits: talo | house
        ! [Update tests]",
}

// Teachers and students are different people.
transcripts! {
    a_student_who_moderates_is_refused_and_stays_in_the_gradebook: "
        Teacher: /class assign deck:week1
        TeacherKid writes book; shelf; cat
        TeacherKid: /class report
        >> ask Teacher
        TeacherKid: /class live deck:food
        >> ask Teacher
        Teacher: /class grades
        = Student, week1: TeacherKid|2",



    a_person_moves_either_way_and_loses_no_mark: "
        Teacher: /class assign deck:week1
        Ann writes book; shelf; cat
        Teacher: /class student student:Ann
        Teacher presses Make teacher
        Teacher presses Make teacher
        >> Ann teaches this class
        Ann writes book; bookshelf; cat
        >> Preview
        Teacher: /class grades
        = Student:
        Teacher presses Make student
        Teacher: /class grades
        = Student, week1: Ann|2",

    a_teacher_who_has_lost_the_permission_gets_no_preview_and_no_buttons: "
        Teacher: /class exam deck:week1 opens:1h
        Teacher: /class report
        ex-Teacher presses Start
        >> no longer have the permission
        ! kirja
        ex-Teacher presses Print
        >> no longer have the permission
        ex-Teacher: /class list
        ex-Teacher presses Start
        >> Preview",

    the_buttons_of_someone_who_is_no_longer_a_teacher_do_nothing: "
        Teacher: /class exam deck:food
        appoint Teacher2
        Teacher2: /class report
        Teacher: /class student student:Teacher2 remove:true
        Teacher2 presses Print
        >> Only this class's teachers",

    a_locked_class_takes_nobody_new: "
        Teacher: /class student student:Ann name:Ann Aho
        Teacher: /class assign deck:week1
        Teacher: /class roster
        Teacher presses Invite
        Teacher presses Lock
        Bob presses Start
        >> closed to newcomers
        Bob fills Join: Bob Berg
        >> closed to newcomers
        Head: /class list
        >> week1
        Ann presses Start
        >> kirja
        Teacher: /class live deck:food
        Teacher presses Start
        Bob presses Answer
        >> closed to newcomers
        Teacher: /stop
        Teacher presses Unlock
        Bob presses old Start
        >> kirja",

    a_student_has_a_students_rights_to_their_class_decks_everywhere: "
        attach secret.txt: lumi:snow
        attach other.txt: talo:house
        attach own.txt: kuu:moon
        Teacher: /deck add file:secret.txt hidden:true
        Teacher2: /deck add file:other.txt
        TeacherKid: /deck add file:own.txt
        Teacher: /class assign deck:own
        Teacher: /class assign deck:other
        TeacherKid presses Start
        in 11
        TeacherKid: /deck show deck:secret
        >> you are a student of
        TeacherKid: /deck export deck:other
        >> you are a student of
        TeacherKid: /deck remove deck:week1
        >> you are a student of
        TeacherKid: /deck add file:own.txt name:secret
        >> you are a student of
        TeacherKid: /class exam deck:secret
        >> you are a student of
        TeacherKid: /study deck:secret
        >> There is no deck
        TeacherKid: /deck list
        ! secret
        TeacherKid: /deck show deck:own
        >> moon",

    whoever_added_a_hidden_deck_can_always_study_it: "
        attach secret.txt: lumi:snow
        Teacher: /deck add file:secret.txt hidden:true
        ex-Teacher: /study deck:secret
        >> snow",



    erasure_waits_for_an_unreleased_exam_for_thirty_days_at_most: "
        Teacher: /class student student:Ann name:Ann Aho
        Teacher: /class exam deck:week1 opens:60d
        down 719h
        Ann: /mydata delete
        Ann presses Delete
        >> not released
        down 2h
        Ann: /mydata delete
        Ann presses Delete
        >> is erased",

    a_colleagues_deck_is_replaced_or_removed_only_after_naming_them: "
        Teacher2: /deck add file:week1.txt
        >> last saved by Teacher
        Teacher2: /deck remove deck:week1
        >> last saved by Teacher
        Teacher: /deck remove deck:week1
        ! last saved by",

    only_a_class_teachers_stop_its_live_round_whose_deck_is_withheld: "
        Teacher: /class live deck:week1
        Teacher presses Start
        Teacher2: /stop
        >> Only this class's teachers
        Ann: /study deck:week1
        >> in a live round
        Teacher: /stop
        Ann: /study deck:week1
        >> bookshelf",

    another_class_exam_is_no_rehearsal: "
        Teacher: /class student student:Ann name:Ann Aho
        Teacher: /class exam deck:week1 name:Ours opens:1h
        in 11
        Teacher: /class exam deck:week1
        Ann presses Start
        >> Yours is Ours
        Bob presses Start
        >> kirja",

    a_name_is_fixed_once_it_has_a_mark: "
        Teacher: /class assign deck:week1
        Teacher: /class roster
        Teacher presses Invite
        Ann fills Join: Anne Aho
        Ann fills Join: Anna Aho
        Ann writes book
        Ann fills Join: Bob Berg
        >> as Anna Aho. Only your teacher
        Teacher: /class student student:Ann name:Anni Aho
        Teacher: /class report
        = Student: Anni Aho",
}

// What cannot be undone asks first.
transcripts! {
    a_released_paper_cannot_be_corrected_when_its_exam_is_reopened: "
        Teacher: /class exam deck:week1 due:10m
        Ann writes book | shelf
        Bob presses Start
        down 11m
        Teacher: /class release
        Teacher: /class edit due:1h
        Ann submits: book | bookshelf | cat
        >> not saved
        Teacher: /class allow student:Ann
        >> retake:True
        down 1m
        Cat writes book | bookshelf | cat
        down 1h
        Teacher: /class edit due:1h
        Cat presses Start
        ! [Answer]
        Teacher: /class report
        = Student, Right, Note: Ann|1|; Bob||opened, nothing written; Cat|3|after release",

    a_make_up_that_ran_out_cannot_be_given_more_time: "
        Teacher: /class exam deck:week1
        Teacher: /class release
        Teacher: /class allow student:Ann due:10m
        Ann writes book | shelf
        down 11m
        Ann presses Start
        >> bookshelf
        Teacher: /class allow student:Ann
        >> retake:True",

    a_bare_release_never_picks_an_exam_that_has_not_opened: "
        Teacher: /class exam deck:week1 name:Now
        Teacher: /class exam deck:food name:Later opens:1d
        Teacher: /class release
        > The marks of Now are out
        Teacher: /class release
        >> no marks to release
        Teacher: /class release test:Later
        >> has not sat Later",

    releasing_names_the_writers_and_asks_again_if_they_change: "
        Teacher: /class exam deck:week1
        Ann writes book
        Teacher: /class release
        >> • Ann
        ! are out
        Bob presses Start
        Teacher presses Release
        >> • Bob
        ! are out
        Teacher presses Release
        > The marks of week1 are out
        >> The marks of week1 are out
        Ann presses Start
        >> you got 1/3",

    removing_asks_again_once_there_are_more_results: "
        Teacher: /class assign deck:week1
        Teacher: /class remove
        >> Nobody has a result
        Ann writes book
        Teacher presses Remove
        >> 1 student's result
        Teacher presses Remove
        >> is removed",

    a_student_who_comes_back_has_their_details: "
        Teacher: /class student student:Ann name:Anna Aho number:007 time:150 marking:lenient
        Teacher: /class student student:Ann remove:true
        Teacher: /class assign deck:week1
        Ann presses Start
        Teacher: /class roster
        >> Anna Aho · 007 · @Ann · time 150% · lenient marking",
}

// No grade is lowered or lifted by accident.
transcripts! {
    unfinished_work_is_not_graded_until_it_closes: "
        Teacher: /class assign deck:week1 name:First due:7d
        Teacher: /class edit weight:1
        Ann writes book
        Teacher: /class grades scale:4-10
        >> Ann · – · 1 unfinished
        = First, Percent, Grade, Unfinished: |||First
        Teacher: /class report
        >> Ann · 1/3 · not finished
        down 169h
        Teacher: /class grades
        = First, Percent, Grade, Unfinished: 1|33%|4|",

    nobody_is_missing_while_their_extra_minutes_run: "
        Teacher: /class student student:Ann time:200
        Teacher: /class exam deck:week1 minutes:10 due:10m
        Ann presses Start
        Bob presses Start
        down 15m
        Teacher: /class grades
        = Student, Percent, Missing: Ann||0; Bob|0%|1
        down 6m
        Teacher: /class grades
        = Student, Percent, Missing: Ann|0%|1; Bob|0%|1",

    an_emptied_paper_scores_nothing_and_an_untouched_one_is_missing: "
        Teacher: /class student student:Cat name:Cat
        Teacher: /class exam deck:week1
        Ann writes pen
        Ann fills Answer: |
        Bob presses Start
        Teacher: /class close
        Teacher: /class report
        >> Not started (2)
        >> Ann · 0/3
        Teacher: /class grades
        = Student, Percent, Missing: Ann|0%|0; Bob|0%|1; Cat|0%|1",

    a_retake_lowers_no_mark_unless_the_teacher_counts_the_newest: "
        Teacher: /class assign deck:week1 feedback:later
        Ann writes book; shelf; cat
        Teacher: /class allow student:Ann retake:true
        >> better attempt counts
        Ann writes book
        Teacher: /class close
        Teacher: /class grades
        = Percent: 67%
        Teacher: /class allow student:Ann best:false
        >> newest attempt counts
        Ann presses Start
        ! [Answer]
        Teacher: /class grades
        = Percent: 33%",

    granting_a_retake_neither_reopens_the_first_paper_nor_takes_its_mark: "
        Teacher: /class exam deck:week1
        Ann writes book | shelf
        Teacher: /class close
        Teacher: /class allow student:Ann retake:true
        down 1m
        Ann submits: book | bookshelf | cat
        >> not saved
        Teacher: /class grades
        = Percent: 33%
        Ann presses Start
        Teacher: /class report
        >> 1 of 1 finished",

    beginning_a_retake_does_not_grade_open_unfinished_work: "
        Teacher: /class assign deck:week1 feedback:later
        Ann writes book
        Teacher: /class allow student:Ann retake:true
        Ann presses Start
        Teacher: /class grades
        = Percent, Unfinished: |week1",

    homework_that_an_exam_holds_back_counts_against_nobody: "
        Teacher: /class assign deck:week1 name:Monday due:2h remind:1h
        Teacher: /class edit weight:1
        Ann writes book
        Bob presses Start
        Teacher: /class report
        Teacher: /class exam deck:week1 name:Friday
        >> • Monday
        Teacher presses Remind
        >> holds this back
        Teacher: /class report test:Monday
        >> Ann · 1/3 · held back
        Bob: /homework
        >> held back
        down 90m
        ! not finished
        down 1h
        Teacher: /class release
        Teacher: /class grades
        = Student, Monday, Missing work: Ann||Friday; Bob||Friday",

    homework_goes_on_once_the_exam_is_released: "
        Teacher: /class assign deck:week1 name:Monday due:2h
        Teacher: /class edit weight:1
        Ann presses Start
        Teacher: /class exam deck:week1
        Teacher: /class release
        Ann: /homework
        ! held back
        down 3h
        Teacher: /class grades
        = Missing: 2",

    erasure_shows_on_the_page_and_leaves_no_typed_text: "
        Teacher: /class assign deck:week1
        Ann writes book; annsownword; cat
        Teacher: /class mark
        Teacher presses Half
        Ann: /mydata delete
        Teacher: /class close
        Ann presses Delete
        >> is erased
        Teacher: /class mark
        ! annsownword
        Teacher: /class student student:Ann name:Anna
        >> week1 · Homework · 1 result erased
        Teacher: /class grades
        = Changes/Given: ; ; ; ; ; ; ; ",
}

// The history.
transcripts! {
    the_history_has_every_change_to_a_test: "
        Teacher: /class exam deck:week1 opens:1h due:2h
        appoint Teacher2
        Teacher2: /class edit name:Friday weight:2 due:3h opens:30m
        down 1h
        Teacher: /class release
        Teacher: /class report
        = Changes/By, Change, Before, After: Teacher|released|no|yes; Teacher|closed|no|yes; \
            Teacher2|weight|1|2; Teacher2|deadline|2027-01-15 10:00|2027-01-15 11:00; \
            Teacher2|opens|2027-01-15 09:00|2027-01-15 08:30; Teacher2|name|week1|Friday; Teacher|test|–|week1
        Teacher presses Remove
        Teacher presses Remove
        Teacher: /class roster
        Teacher presses History
        >> Friday · Exam · test: Friday → –
        >> Teacher · 2027-01-15 09:00",

    the_history_has_every_change_to_a_mark_and_undoing_adds_to_it: "
        Teacher: /class assign deck:week1
        Ann writes book; shelf; cat
        Teacher: /class mark
        Teacher presses Half
        Teacher presses Undo
        Teacher presses Drop question
        Teacher presses Undo
        Teacher: /deck edit deck:week1 card:kirjahylly
        Teacher submits: kirjahylly | shelf
        Teacher presses Update tests
        Teacher: /class mark student:Ann score:1.5
        Teacher: /class mark student:Ann score:excused
        Teacher: /class mark student:Ann score:none
        Teacher: /class allow student:Ann retake:true best:true due:1h
        Teacher: /class report
        = Changes/Student, Change, Before, After: Ann|better attempt counts|no|yes; Ann|retake|no|yes; \
            Ann|own deadline|–|2027-01-15 09:00; Ann|result|excused|3; Ann|result|1.5|excused; Ann|result|3|1.5; \
            Ann|mark|0|1; |card|kirjahylly → bookshelf|kirjahylly → shelf; |out of|2|3; |out of|3|2; \
            Ann|mark|0.5|0; |ruling|0.5|–; Ann|mark|0|0.5; |ruling|–|0.5; |test|–|week1
        Teacher: /class student student:Ann
        Teacher presses History
        >> Ann · week1 · Homework · result: 3 → 1.5",

    the_history_has_every_change_to_the_class: "
        Teacher: /class assign deck:week1
        Ann presses Start
        Teacher: /class student student:Ann number:7 time:150 marking:strict
        Teacher presses Make teacher
        Teacher presses Make teacher
        Teacher: /class student student:Ann remove:true
        Teacher: /class roster
        Teacher presses Lock
        Teacher: /class grades scale:A=50
        = Changes/By, Student, Change, Before, After: Teacher||scale|–|A=50; Teacher||locked|no|yes; \
            Teacher|Ann|role|teacher|not on the list; Teacher|Ann|role|student|teacher; Teacher|Ann|marking|–|strict; \
            Teacher|Ann|time in percent|100|150; Teacher|Ann|student number|–|7; \
            the student|Ann|role|not on the list|student; Teacher||test|–|week1; Teacher|Teacher|role|not on the list|teacher",

    history_in_an_export_is_withheld_as_the_marks_are: r#"
        Teacher: /class exam deck:week1
        Ann writes book | shelf | kitten
        Teacher: /class close
        Teacher: /class mark student:Ann
        Teacher presses Half
        Teacher: /class mark student:Ann score:2.5
        Ann: /mydata export
        + "change":"role"
        ~ "change":"mark"
        ~ "change":"result"
        Teacher: /class release
        Ann: /mydata export
        + "change":"mark"
        + "change":"result""#,

    erasure_takes_a_student_out_of_the_history_and_leaves_a_teachers_name: "
        appoint Teacher2
        Teacher2: /class student student:Ann name:Anna Aho number:00417
        Ann: /mydata delete
        Ann presses Delete
        Teacher2: /mydata delete
        Teacher2 presses Delete
        Teacher: /class roster
        Teacher presses History
        >> someone who has erased their data
        >> Teacher2 · 2027-01-15 08:00
        ! Ann
        ! 00417",
}
