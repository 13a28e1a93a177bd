command-class-roster = Show the class list, enrol a role, or invite students
command-class-student = See a student's term, set their name or accommodations, or add a teacher
option-class-roster-role = Enrol everyone who has this role
option-class-student-name = The name that reports use. The student can't change it.
option-class-student-number = The student number that reports use
option-class-student-time = Their time in timed exams, in percent, such as 150
option-class-student-marking = How their answers are marked from now on, in every test
option-class-student-remove = Take them off the class list
roster-title = Class list
roster-size = { $count ->
    [0] Nobody is on the list yet.
    [one] **1 student**
   *[other] **{ $count } students**
}
roster-tip = Anyone who sees this channel can join by starting a test. **Invite** asks for real names, and **Lock** takes no more students.
roster-by-role = Only those listed here or with { $role } may start a test. **Invite** asks for real names.
roster-enrolled = { $count ->
    [0] That role has no new students.
    [one] Enrolled 1 student.
   *[other] Enrolled { $count } students.
}
roster-empty-role = No person has that role, so nobody was enrolled.
roster-large-role = That role has { $count } members, and I enrol at most { $most } at once. Choose the class's own role.
roster-pick = Open a student's page
roster-pick-from = More students: { $name } …
button-invite = Invite
roster-join-title = Join the class
roster-invitation = Press **Join** and give your real name, so that your marks go to the right person. Only teachers see it.
roster-your-name = Your first and last name
roster-joined = You are on the class list as **{ $name }**. `/homework` shows your tests.
roster-name-is-set = You are on the class list as **{ $name }**. Only your teacher can change that name now.
roster-name-taken = A classmate is already listed as **{ $name }**. If that is your name too, ask your teacher to set it.
roster-you-teach = You teach this class, and so can't join it as a student. A teacher can change that with `/class student`.
roster-empty-name = That name has no letters. Write a first and last name.
student-title = Student
student-saved = ✅ Saved.
student-time = time { $percent }%
student-marking = { $marking } marking
student-no-marks = No grade yet.
student-overall = Overall **{ $own }%** · class average { $class }%
student-grade = grade **{ $grade }**
student-marks = **Marks**
student-former-marks = **Marks in classes that they have left**
student-mark = `#{ $number }` { $test } · **{ $score }** ({ $own }%)
student-class = class { $percent }%
student-unfinished = not finished
student-missing = **No mark**
student-still-open = can still be done
student-weakest = **Weakest words**
student-wrote = wrote “{ $typed }”
student-misses = missed { $count } times
student-picture = Percent in each test
student-class-average = Class average
button-clear-accommodations = Clear accommodations
student-ask-remove = Take **{ $name }** off the class list? Their marks leave the reports. Those, their name and their accommodations return if they come back.
student-removed = **{ $name }** is removed from the class list. Their marks are kept, and count again if they come back.
student-remove-alone = `remove` takes a student off the list, so it doesn't go with a name, number or accommodation. Give one or the other.
student-teaches = { $name } is a teacher of this class, not a student. Their page in `/class student` has **Make student**.
student-last-teacher = The class would have no teacher. Make someone else a teacher first.
student-unlisted = { $name } isn't on this class's list. To enrol them, use `/class student` with a `name`.
student-gone = That student has left the class list, so nothing has changed.
roster-locked = 🔒 Locked: only those listed here may start a test.
roster-teachers = **Teachers**
roster-file = This file has the whole list.
roster-without-role = { $count ->
        [one] 1 student on the list does
       *[other] { $count } students on the list do
    } not have that role.
roster-take-off-ask = Take these students off the list? Their marks and details are kept, should they come back.
roster-taken-off = Took { $count ->
        [one] 1 student
       *[other] { $count } students
    } off the list.
roster-remove-whom = Who leaves the class list?
button-take-off = Take them off
button-lock = Lock
button-unlock = Unlock
button-remove-student = Remove a student
button-new-year = New year
button-archive = Archive
button-make-student = Make student
button-make-teacher = Make teacher
button-all-my-classes = In all my classes
new-year-ask = Archive this year, with its { $students ->
        [one] 1 student
       *[other] { $students } students
    } and { $tests ->
        [one] 1 test
       *[other] { $tests } tests
    }? Open tests close, no mark can be changed afterwards, and you get the gradebook. Teachers, decks and the scale stay.
new-year-done = The year is archived, and the class starts with no students and no tests. `/class list` keeps the old gradebook.
new-year-unreleased = **{ $test }** is not released or has not ended, so the year can't end yet. Release or remove it first.
new-year-empty = This year has no students or tests, so there is nothing to archive.
student-erased = { $count ->
        [one] 1 result
       *[other] { $count } results
    } erased
student-is-teacher = **{ $name }** teaches this class. As a student, they would have back any marks that they had before.
student-is-unlisted = **{ $name }** is not on the class list.
student-ask-teacher = Make **{ $name }** a teacher of this class? They will see every mark and exam here, and your hidden decks. Any marks of their own are kept.
