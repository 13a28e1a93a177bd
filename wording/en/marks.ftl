command-class-report = Get a test's marks, hardest words and gradebook
command-class-accept = Accept one more answer and regrade everyone
command-class-grades = Get every student's marks in this channel's tests
option-answer = The answer to accept
option-prompt = The question, as the test asks it
option-since = Only tests from then on: 30d or 2027-01-15
option-student = The student
test-accepted = **{ $answer }** now counts as right for **{ $prompt }**. { $count ->
    [one] 1 mark has changed.
   *[other] { $count } marks have changed.
}
report-title = Report
report-open = open
report-closed = closed
report-sealed = not released
report-turnout = { $finished } of { $started } finished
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
grades-title = Grades
grades-summary = { $students ->
    [one] 1 student
   *[other] { $students } students
} in { $tests ->
    [one] 1 test
   *[other] { $tests } tests
}. A blank is an absence, and does not lower the percentage.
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
no-such-prompt = The test doesn't ask “{ $prompt }”. Copy the prompt from `/class report`.
empty-answer = That answer has no letters or digits, so it can't be accepted.
bad-since = I can't read “{ $given }” as a start date. Write `30d` or `2027-01-15`.
