command-class = Run tests for the class in this channel
command-class-assign = Set homework that students do in private, at their own pace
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
option-test = The test (default: this channel's newest that has opened)
option-class-assign-name = The test's name (default: the deck's)
option-class-exam-name = The exam's name (default: the deck's)
option-class-exam-minutes = The time limit, from each student's own Start
option-class-edit-name = A new name
option-class-edit-due = A new deadline, which also reopens a closed test
option-class-edit-weight = How many times it counts in the grade: 1 for an exam, and 0 for the rest
name-exam = Exam

## The post. $moment is a date and time, and $when reads "in 2 hours".

test-due = Due { $moment } ({ $when })
test-opens = Opens { $moment } ({ $when })
test-state-open = Open, with no deadline
test-state-waits = The teacher will open it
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
test-post-closed = **This has closed.** Press **Start** to see your marks.
test-post-unreleased = **This exam has closed.** Once the teacher releases the marks, **Start** shows you yours.
test-opened = **{ $test }** opened on { $moment }.
test-reminder-title = Reminder
test-reminder = You have not finished { $test } yet.

## Sitting

test-preview = Preview
test-preview-note = 👁️ Preview: you teach this class, so this try counts nowhere.
test-button-again = Preview again
test-answer-saved = Your answer is saved.
test-skipped = Skipped.
test-skipped-answer = Skipped: the right answer is **{ $answer }**.
test-half-right = ½ Half a mark. The right answer is **{ $answer }**.
test-retake = This is a fresh attempt. Your earlier mark stands until it has ended.
test-voice-failed = Your place in the test is kept. Come back to it later, or ask your teacher for more time.
test-handed-in = **Handed in**, with { $answered } of { $total } answered.
test-marks-after-release = Press **Start** again once the teacher has released the marks.
test-marks-soon = Press **Start** again in a minute to see your marks.
test-absent = This test is closed for you. You gave no answers, so you have no mark. Ask your teacher if you need more time.
test-result = **Finished: you got { $score }.**
test-unanswered = Not answered: { $count }
test-row-half = **{ $answer }**, half a mark for “{ $typed }”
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
homework-link = [open]({ $url })
homework-not-done = not done
homework-withheld = mark withheld for now
homework-newer = Newer
homework-older = Older

## For the teacher

test-now-closed = **{ $test }** is closed.
test-release-tip = The marks stay secret until you release them.
test-button-release = Release
test-button-remind = Remind
test-released = The marks of **{ $test }** are out. Press **Start** to see yours.
test-released-held = **{ $test }** is closed. **Start** shows your marks once the exam on the same deck in { $channel } is released too.
test-sealed-early = 🔒 No homework or live round has used { $count ->
        [one] 1 card
       *[other] { $count } cards
    } of this exam, so students can't study { $count ->
        [one] it
       *[other] them
    } before it is released.
button-let-study = Let them study
test-may-study = Students can study the cards of **{ $test }** until it opens.
test-left-out = { $count ->
        [one] 1 card is
       *[other] { $count } cards are
    } in an unreleased exam, and left out.
test-just-changed = That test has just been changed, so this did nothing.
test-held-by = Students can't see these marks yet. **{ $test }** in { $channel } has some of the same cards, and holds them back until it is released.
test-extra-time-ended = This ended the extra time or retake of these students. `/class allow` gives it back.
test-allowed-time = { $name } may go on with { $test } by pressing its **Start** button.
test-allowed-retake = { $name } gets a fresh attempt at { $test } by pressing its **Start** button. The earlier one is kept.
test-allowed-released = The marks were released, so they may have seen the answers.
test-changed = **{ $test }** is updated.
test-changed-everywhere = The name and the weight hold in all its classes. Each class has its own times.
test-weight = Weight { $weight }
test-ungraded = Weight 0: ungraded
test-reopened = It is open again for those who have not finished.
test-reopened-released = It is open again for those who have not handed in. Its marks were released, so they may have seen the answers.
test-remove-ask = Remove { $test }, set on { $moment }? { $count ->
    [0] Nobody has a result in it.
    [one] 1 student's result is deleted, and only its mark stays in the history.
   *[other] { $count } students' results are deleted, and only the marks stay in the history.
}
test-remove-which = That is in { $channel }. It is posted in { $channels }, with { $count ->
        [one] 1 more result
       *[other] { $count } more results
    }.
test-button-remove-one = Remove from this class
test-button-remove-all = Remove from all
test-removed = { $test } is removed, and no longer counts in anyone's grade.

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
edit-nothing = Say what to change: give `name`, `opens`, `due` or `weight`.
bad-time = I can't read “{ $given }” as a time. Write `45m`, `3d`, `friday`, `tomorrow 8:00`, `14:45`, `15.1.2027` or `2027-01-15 16:00`.
zone-title = Time zone
zone-ask = Which time zone is your class in? Pick the city whose clock matches yours, and I'll go on with your command.
    I ask once for the whole server. `/admin settings` can change it.
zone-other = Another city
zone-city = A large city in your time zone
zone-needed = This server has no time zone yet. Set one with `/admin settings`, or give a time such as `2h` or `3d`.
zone-command-gone = That command is no longer waiting. Give it again if it has not been carried out.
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
option-classes = Set it in these classes of yours too, such as #8b #8c
option-mastery = Ask each word until it is known, and count the words known
option-best = Count their better attempt (default), or with False their newest
option-class-edit-opens = A new opening time, while nobody has started
name-homework = Homework
name-mastery = Mastery homework
test-rules-mastery = Press **Start**. Each word comes back until you know it, and your mark is the number that you know. You can leave and come back.
test-excused = Your teacher has excused you from this, so it is not in your grade.
test-entered = **Your teacher has entered your mark: { $score }.**
mastery-done = You know every word, so this homework is done.
mastery-pause = That is saved. Go on now, or come back later.
mastery-with-later = `mastery` shows each mark at once, so it doesn't go with `feedback:later`.
mastery-with-choices = `mastery` counts typed answers, so it doesn't go with `choices`.
status-held-back = held back
status-excused = excused
test-also-in = It is set in { $channels }.
test-waits-in = In { $channels } it waits for their lesson. Press **Open now** on its post there.
test-first-cards = It asks only the first { $count } of { $size } cards. For others, use `cards:` or `shuffle`.
test-holds-back = From its opening to its release, this exam holds back homework on the same cards:
test-post-failed = I could not post **{ $test }** in { $channel }. Check that I may write there. I'll keep trying.
test-best-counts = Their better attempt counts.
test-newest-counts = Their newest attempt counts, once it has ended.
test-button-open = Open now
test-open-ask = Open **{ $test }** in { $channel } now? The class can then see its questions.
test-close-ask = Close **{ $test }** now? Some students have not finished it.
test-not-upcoming = That is no longer waiting to open. { $state }.
release-ask = Release **{ $test }** now? These students are still writing, and their papers will be handed in for good:
release-done = The marks of **{ $test }** are out in { $channels }.
release-too-early = { $channel } has not sat **{ $test }** yet, so its answers can't be released. If that class won't sit it, first use `/class close` or `/class remove` on it there.
remind-sent = The reminder goes to { $channel }.
remind-held-back = An exam on the same cards holds this back, so nobody can do it now.
form-test-name = Name
form-test-opens = Opens, such as tomorrow 8:00
form-test-due = Deadline, such as friday or 3d
form-test-weight = Weight in the grade: 0 is ungraded
edit-opens-started = Someone has started it already, so its opening can't be moved.
exam-in-own-class = This is another class's exam. Yours is **{ $test }** in { $channel }.
classes-not-yours = { $channel } is not one of your classes, so nothing was set. Use `/class roster` there first.
classes-unseen = I can't see { $channel }, so nothing was set.
classes-ambiguous = Several of your classes are called { $name }, so nothing was set. Mention the channel instead.
family-not-yours = This test is shared with { $channel }, so that needs a teacher of both classes.
class-teachers-only = Only this class's teachers can do that. If you should be one, ask { $count ->
        [0] someone who has Manage Server
       *[other] { $teachers }
    } to use `/class student` on you.
class-locked = This class is closed to newcomers, and you are not in it. Ask its teacher to add you.
class-lost-permission = You no longer have the permission that you taught with. If you still teach here, use any `/class` command first.
class-archived = That belongs to a past year, which can no longer be changed.
print-ready = Here is { $test } on paper, with its key as a second file. Enter a mark with `/class mark student: score:`.
print-too-large = Its pictures come to more than the { $limit } MiB that Discord takes. Set it with fewer cards to print it.
print-name = Name:
print-class = Class:
print-key = Key: { $test }
test-allowed-start = { $name } may now do { $test } by pressing its **Start** button.
test-attempt-replaces = Once that attempt is in, it replaces the mark or excusal that you entered.
test-missed = This test is closed for you. You gave no answers, so it counts 0. Ask your teacher for a make-up.
print-too-long = I print at most { $most } questions. Set the test with `cards` or `count` to print a part of it.
weight-without-due = Homework needs a deadline to count in the grade, so nothing was changed. Give `due` too.
