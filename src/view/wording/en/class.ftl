## Decks

button-cancel = Cancel
button-remove = Remove
button-replace = Replace
button-swap-sides = Swap sides

# At most 45 characters each.
form-new-deck = New deck
form-cards = Cards, one a line
form-cards-example =
    kirja:book
    iso:big/large
form-deck-name = Name

cancelled = Cancelled. Nothing has changed.
findings-attached = The whole list is attached.
no-cards = There are no cards in { $file }. Write one `prompt:answer` a line, or use a table of two columns.

deck-title = Deck
deck-default-name = Word list
deck-hidden = hidden
deck-format = Format: { $format }
deck-saved = Deck saved
deck-not-saved = Deck not saved
deck-swapped = Sides swapped
deck-next = Play it with `/quiz deck:`, or in a server set it as a test with `/class assign`.
deck-next-hidden = No game will play it. Set it as a test with `/class assign`.
deck-replace = Replace the deck?
deck-name-taken = There is a deck called **{ $deck }** already. Replace it with this one, or add this again with another `name`.
deck-list = Decks
deck-list-empty = No decks are saved here yet. Add one with `/deck add`.
deck-list-built-in = Built in: { $decks }
deck-remove = Remove **{ $deck }** and its { $count ->
    [one] 1 card
   *[other] { $count } cards
}? Past results and tests stay whole.
deck-removed = The deck is removed.

## Tests

name-test = Test
name-exam = Exam

# $moment is a date and time, and $when reads "in 2 hours".
test-due = Due { $moment } ({ $when })
test-rules = Press **Start**. Only you see your questions. You have one attempt, and can leave and come back to it.
test-marks-now = You see each mark at once.
test-marks-later = You see your marks when the teacher releases them.
test-answer-saved = Your answer is saved.
test-retake = This is a fresh attempt. It counts from your first answer on.
test-handed-in = **Handed in**, with { $answered } of { $total } answered. Press **Start** again once the teacher has released the marks.
test-withheld = **Handed in.** The marks are held back until the exam on the same deck is released.
test-result = **Test over: you got { $right }/{ $total }.**
test-unanswered = Not answered: { $count }
test-row-wrong = ❌ { $prompt } → **{ $answer }**, not “{ $typed }”
test-row-skipped = ❌ { $prompt } → **{ $answer }**, skipped
test-now-closed = **{ $test }** is closed.
test-release-tip = The marks stay secret until `/class release`.
test-released = The marks of **{ $test }** are out. Press **Start** to see yours.
test-accepted = **{ $answer }** now counts as right for **{ $prompt }**. { $count ->
    [one] 1 mark has changed.
   *[other] { $count } marks have changed.
}
test-allowed-time = { $name } may go on with **{ $test }** by pressing its **Start** button.
test-allowed-retake = { $name } gets a fresh attempt at **{ $test }** by pressing its **Start** button. The earlier one is kept.

## Reports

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
