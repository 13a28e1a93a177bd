command-class-report = See who has not started, and get a test's marks and hardest words
command-class-grades = Get every student's marks in this channel's tests
command-class-list = List this channel's tests, with their state and turnout
option-since = Only tests from then on: 30d or 2027-01-15
option-student = The student
option-class-grades-scale = 4-10, A-F, boundaries such as A=90 B=75 C=50, or none. It is remembered.
option-class-grades-missing = Leave work that was not done blank (default), or count it as zero
marks-teachers-only = Only this class's teachers can use that button. If you are one, use any `/class` command here first.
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
report-files = The attached files have every student and every answer.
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
} in { $tests ->
    [one] 1 test
   *[other] { $tests } tests
}
grades-percent = { $percent }%
grades-missing = { $count } missing
grades-erased = **Results erased by students**
grades-blank = A blank is an absence, and does not lower the percentage.
grades-zero = Missing work counts as zero.
grades-open = { $count ->
    [one] 1 test is still open, so nobody is missing it yet.
   *[other] { $count } tests are still open, so nobody is missing them yet.
}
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
button-missing-zero = Count missing as zero
button-missing-blank = Leave missing blank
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
