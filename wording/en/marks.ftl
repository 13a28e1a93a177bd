command-class-report = See who has not started, and get a test's marks and hardest words
command-class-grades = Get every student's marks in this channel's tests
command-class-list = See what needs doing in your classes, and open any test
option-since = Only tests from then on: 30d or 2027-01-15
option-student = The student
option-class-grades-scale = 4-10, A-F, boundaries such as A=90 B=75 C=50, or none. It is remembered.
option-class-grades-missing = Missed tests count as zero. blank leaves them out of this one view.
list-title = Tests
list-pick = Open a test's report
list-ungraded = ungraded
list-weight = weight { $weight }
report-title = Report
report-sealed = not released
report-turnout = { $finished } of { $students } finished
report-average = average { $percent }%
report-erased = { $count ->
    [one] 1 student has erased their results.
   *[other] { $count } students have erased their results.
}
report-unfinished = not finished, { $count } answered
report-retake = retake
report-files = These files have every student and every answer.
report-hardest = **Hardest words**
report-word = • { $prompt } → { $answer } · { $right } of { $total } right
report-picture = Students by score
report-not-started = **Not started** ({ $count })
report-dropped = { $count ->
    [one] 1 question is dropped.
   *[other] { $count } questions are dropped.
}
report-part = There are too many answers for one workbook. This one has answers { $first }–{ $last } of { $total }, and the marks count them all.
report-button-close = Close
grades-title = Grades
grades-summary = { $students ->
    [one] 1 student
   *[other] { $students } students
} · { $tests ->
    [0] no graded test yet
    [one] 1 graded test
   *[other] { $tests } graded tests
}
grades-percent = { $percent }%
grades-missing = { $count } missing
grades-erased = **Results erased by students**
grades-blank = Missed tests are left out here
grades-zero = Exams make the grade, with any test that has a weight. A missed one counts 0.
grades-open = { $count ->
        [one] 1 test is
       *[other] { $count } tests are
    } still open. Unfinished work there is not graded or missing yet.
grades-scale = Scale, in percent: { $scale }
grades-no-scale = For grades, add `scale:4-10` or `scale:A-F` to `/class grades`.
grades-none-since = No test has been set in this channel since then. Give an earlier date.
scale-below = below { $grade }
scale-unreadable = I can't read “{ $given }” as a scale.
scale-not-percent = In that scale, the boundary of “{ $grade }” isn't a percentage from 0 to 100.
scale-clash = In that scale, “{ $one }” and “{ $other }” have the same name or boundary.
scale-examples = Write `4-10`, `A-F`, or each grade's lowest percentage, as in `A=90 B=75 C=50`.
bad-since = I can't read “{ $given }” as a start date. Write `30d` or `2027-01-15`.
button-mark = Mark
button-more-answers = More answers
sheet-scores = Scores
sheet-answers = Answers
sheet-words = Words
column-student = Student
column-id = Discord id
column-right = Right
column-out-of = Out of
column-percent = Percent
column-answered = Answered
column-attempt = Attempt
column-started = Started
column-finished = Finished
column-prompt = Prompt
column-answer = Right answer
column-given = Given
column-time = Time
column-mistakes = Wrong answers
column-test = { $test } (out of { $total })
column-skipped = Skipped
column-number = Student number
column-nickname = Discord name
column-dropped = Dropped
column-missing = Missing
column-missing-work = Missing work
column-grade = Grade
column-test-name = Test
column-set = Set
column-weight = Weight
column-students = Students
column-average = Average
column-erased = Erased results
list-to-do = ### To do
list-here = ### This class
list-to-release = marks to release
list-to-open = waits for you to open it
list-due-soon = due { $when }, { $count } to go
list-year = The year that ended on { $date }
status-unposted = its post did not appear
status-entered = entered by the teacher
status-only-opened = opened, nothing written
status-best = the better attempt
status-after-release = after release
status-maybe-preview = made while counted as a teacher
grades-files = The workbook's first sheet is ready to print and hand in.
grades-unfinished = { $count } unfinished
button-print = Print
button-edit-test = Edit
sheet-grades-by-test = Grades by test
column-note = Note
column-unfinished = Unfinished
column-excused = Excused
column-kind = Kind
column-by = By
column-change = Change
column-before = Before
column-after = After
history-title = History
history-empty = Nothing has been changed yet.
history-by-student = the student
history-erased-student = someone who has erased their data
history-yes = yes
history-no = no
role-student = student
role-teacher = teacher
role-unlisted = not on the list
history-topic = { $topic ->
       *[mark] mark
        [ruling] ruling
        [card] card
        [total] out of
        [result] result
        [test] test
        [test-name] name
        [opening] opens
        [deadline] deadline
        [closed] closed
        [released] released
        [weight] weight
        [own-deadline] own deadline
        [retake] retake
        [best-attempt] better attempt counts
        [role] role
        [name] name
        [number] student number
        [time] time in percent
        [marking] marking
        [locked] locked
        [scale] scale
        [live-graded] live rounds are graded
        [archived] archived
    }
grades-done = { $done } of { $total } done
grades-homework = Homework: { $done }
column-homework-average = Homework average
list-pick-gradebook = Another class's or year's grades
list-absent = { $count } absent
class-channel-gone = Deleted channel
status-missing = missing, counts 0
status-joined-later = joined later
sheet-changes = Changes
report-lowest = **Lowest marks**
button-all-students = All students
button-files = Files
absence-title = Absence
absence-pick = Absent: give a make-up or excuse
absence-missed = { $name } missed { $test }, which counts 0.
absence-settled = { $name } is no longer missing from { $test }, so nothing has changed.
button-make-up = Make-up
button-excuse = Excuse
list-class-gone = Deleted channel (class of { $count })
