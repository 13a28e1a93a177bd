command-class = Run tests for the class in this channel
command-class-assign = Post a test that students take in private, at their own pace
command-class-exam = Set an exam paper that students can change until they hand it in
command-class-close = End a test now
command-class-release = Close an exam and show students their marks
command-class-allow = Give one student more time or a fresh attempt
command-class-edit = Rename, extend, reopen or weight a test
command-class-remove = Delete a test and its results
command-homework = Your open tests, deadlines and marks
option-due = The deadline: 45m, 3d, friday, tomorrow 8:00, 14:45 or 15.1.2027
option-opens = When it opens, such as tomorrow 8:00 (default: now)
option-remind = Ping those who have not finished this long before the deadline, such as 1d
option-feedback = Show marks now (default), or later as in an exam
option-retake = Give a fresh attempt
option-test = The test (default: this channel's newest)
option-class-assign-name = The test's name (default: the deck's)
option-class-exam-name = The exam's name (default: the deck's)
option-class-exam-minutes = The time limit, from each student's own Start
option-class-edit-name = A new name
option-class-edit-due = A new deadline, which also reopens a closed test
option-class-edit-weight = How many times it counts in the gradebook: 1 is usual, and 0 is ungraded
name-test = Test
name-exam = Exam

## The post. $moment is a date and time, and $when reads "in 2 hours".

test-due = Due { $moment } ({ $when })
test-opens = Opens { $moment } ({ $when })
test-state-open = Open, with no deadline
test-state-closed = Closed
test-state-unreleased = Closed, marks not released
test-minutes = { $minutes ->
    [one] You have **1 minute** from when you press Start.
   *[other] You have **{ $minutes } minutes** from when you press Start.
}
test-rules = Press **Start**. Only you see your questions. You have one attempt, and can leave and come back to it.
test-rules-paper = Press **Start**. Only you see your paper. You can change your answers until you hand it in.
test-rules-dictation = This is a dictation, so turn your sound on.
test-marks-now = You see each mark at once.
test-marks-later = You see your marks when the teacher releases them.
test-post-closed = **This test has closed.** Press **Start** to see your marks.
test-post-unreleased = **This exam has closed.** Once the teacher releases the marks, **Start** shows you yours.
test-opened = **{ $test }** opened on { $moment }.
test-reminder-title = Reminder
test-reminder = You have not finished **{ $test }** yet.

## Sitting

test-preview = Preview
test-preview-note = 👁️ Preview: you teach this class, so this try counts nowhere.
test-button-again = Preview again
test-answer-saved = Your answer is saved.
test-skipped = Skipped.
test-skipped-answer = Skipped: the right answer is **{ $answer }**.
test-half-right = ½ Half a mark. The right answer is **{ $answer }**.
test-retake = This is a fresh attempt. It counts from your first answer on.
test-voice-failed = Your place in the test is kept. Come back to it later, or ask your teacher for more time.
test-handed-in = **Handed in**, with { $answered } of { $total } answered.
test-marks-after-release = Press **Start** again once the teacher has released the marks.
test-marks-soon = Press **Start** again in a minute to see your marks.
test-absent = This test is closed for you. You gave no answers, so you have no mark. Ask your teacher if you need more time.
test-result = **Test over: you got { $score }.**
test-unanswered = Not answered: { $count }
test-row-wrong = **{ $answer }**, not “{ $typed }”
test-row-half = **{ $answer }**, half a mark for “{ $typed }”
test-row-skipped = **{ $answer }**, skipped
test-row-blank = **{ $answer }**, left blank
test-row-dropped = { $answer }, not counted
# At most 34 characters.
paper-title = Exam · page { $page }/{ $pages }
paper-box = Question { $number }
paper-ends = ⏱️ Ends { $moment } ({ $when })
paper-progress = { $answered } of { $total } answered
paper-saved = Page { $page } is saved.
paper-button-back = Back
paper-button-hand-in = Hand in
paper-button-blank = First blank
paper-hand-in-ask = { $blank ->
    [0] **No question is blank.**
    [one] **1 question is blank.**
   *[other] **{ $blank } questions are blank.**
} Hand in now? You can't change anything afterwards.
homework-title = Homework
homework-to-do = ### To do
homework-marks = ### Your marks
homework-none = You have no open tests.
homework-link = [go to test]({ $url })
homework-not-done = not done
homework-withheld = mark withheld for now
homework-newer = Newer
homework-older = Older

## For the teacher

test-now-closed = **{ $test }** is closed.
test-release-tip = The marks stay secret until you release them.
test-button-release = Release marks
test-button-remind = Remind
test-released = The marks of **{ $test }** are out. Press **Start** to see yours.
test-released-held = **{ $test }** is closed. **Start** shows your marks once the exam on the same deck in { $channel } is released too.
test-held-by = Students can't see these marks yet. **{ $test }** in { $channel } is on the same deck, and holds them back until it is released.
test-no-extra-time = Nobody had extra time running.
test-extra-time-ended = This ended the extra time or retake of these students. `/class allow` gives it back.
test-allowed-time = { $name } may go on with **{ $test }** by pressing its **Start** button.
test-allowed-retake = { $name } gets a fresh attempt at **{ $test }** by pressing its **Start** button. The earlier one is kept.
test-allowed-released = The marks were released, so they may have seen the answers.
test-changed = **{ $test }** is updated.
test-weight = Weight { $weight }
test-ungraded = Weight 0: ungraded
test-reopened = It is open again for those who have not finished.
test-reopened-released = It is open again for those who have not handed in. Its marks were released, so they may have seen the answers.
test-remove-ask = Remove **{ $test }**, set on { $moment }? { $count ->
    [0] Nobody has a result in it.
    [one] 1 student's result is deleted for good.
   *[other] { $count } students' results are deleted for good.
}
test-removed = **{ $test }** is removed, and no longer counts in anyone's grade.

## Refusals

no-tests = I found no tests in this channel. Set one with `/class assign`.
no-such-test = This channel has no test called “{ $test }”. Choose one from the list that appears as you type.
test-gone = This test has been removed.
test-closed = This test is closed and takes no more answers. Ask your teacher if you need more time.
test-not-open = This test is not open yet. { $state }.
test-earlier-attempt = That is from an earlier attempt, so nothing was changed. Press **Start** on the test to go on.
paper-handed-in-already = You have handed this exam in, so that page was not saved.
paper-too-late = The exam had ended, so that page was not saved. What you saved before is handed in.
not-an-exam = That test has no marks to release: its students see them already. `/class close` ends it.
live-round = That is a live round. `/stop` ends it, and it can't be reopened.
already-finished = { $name } has handed in or answered every question, so more time would change nothing. Add `retake:True` for a fresh attempt.
allow-teacher = { $name } teaches this class, and can preview any test by pressing its **Start** button.
edit-nothing = Say what to change: give `name`, `due` or `weight`.
bad-time = I can't read “{ $given }” as a time. Write `45m`, `3d`, `friday`, `tomorrow 8:00`, `14:45`, `15.1.2027` or `2027-01-15 16:00`.
date-ambiguous = “{ $given }” is ambiguous: either number could be the month. Write `15.1.2027` (day first) or `2027-01-15`.
due-in-past = That deadline has passed already. Give a later one.
due-before-opening = The test would be due ({ $due }) before it opens ({ $opens }). Give a deadline after the opening.
opens-in-past = That opening time has passed already. Give a later one, or leave `opens` out to open it now.
bad-remind = I can't read “{ $given }” as a time before the deadline. Write `30m`, `2h` or `1d`.
remind-without-due = A reminder comes before a deadline, so give `due` too.
remind-too-early = That reminder would come on { $moment }, before the test is open. Give a shorter `remind` or a later `due`.
remind-not-open = Only an open test can have a reminder. { $state }.
remind-nobody = Everyone on the class list has finished, so there is nobody to remind.
remind-too-soon = The class has had a reminder of this test in the last hour. One can be sent once an hour at most.
