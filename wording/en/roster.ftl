command-class-roster = Show the class list, enrol a role, or invite students
command-class-student = See one student's term, or set their name, number or accommodations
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
roster-tip = Invite asks students for their real names. `/class roster role:` enrols a whole role, and starting a test enrols too.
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
roster-name-is-set = You are on the class list as **{ $name }**. Your teacher has set that name, so only they can change it.
roster-you-teach = You have used `/class` here, so you are a teacher of this class and can't join it as a student.
roster-empty-name = That name has no letters. Write a first and last name.
student-title = Student
student-saved = ✅ Saved.
student-time = time { $percent }%
student-marking = { $marking } marking
student-no-marks = No marks yet.
student-overall = Overall **{ $own }%** · class average { $class }%
student-grade = grade **{ $grade }**
student-marks = **Marks**
student-mark = `#{ $number }` { $test } · **{ $score }** ({ $own }%)
student-class = class { $percent }%
student-unfinished = not finished
student-missing = **Missing work**
student-still-open = can still be done
student-weakest = **Weakest words**
student-wrote = wrote “{ $typed }”
student-misses = missed { $count } times
student-practice = **Practice**
student-practised = { $games ->
    [one] 1 game
   *[other] { $games } games
} and { $reviews ->
    [one] 1 card review
   *[other] { $reviews } card reviews
} on this class's decks, last { $when }.
student-not-practised = No games or card reviews on this class's decks.
student-picture = Percent in each test
student-class-average = Class average
button-clear-accommodations = Clear accommodations
student-ask-remove = Take **{ $name }** off the class list? Their real name, number and accommodations are deleted, and their marks leave the reports.
student-removed = **{ $name }** is removed from the class list. Their marks are kept, and count again if they come back.
student-remove-alone = `remove` takes a student off the list, so it doesn't go with a name, number or accommodation. Give one or the other.
student-teaches = { $name } has used `/class` here, and so is a teacher of this class, not a student.
student-unlisted = { $name } isn't on this class's list. To enrol them, use `/class student` with a `name`.
student-gone = That student has left the class list, so nothing has changed.
