command-class-mark = Go through a test's wrong answers, and give full or half marks
command-class-accept = Accept one more answer and regrade everyone
option-answer = The answer to accept, or several as big/large
option-prompt = The question, as the test asks it
option-class-mark-student = Rule for this student alone
desk-title = Marking desk
desk-waiting = { $count ->
    [one] 1 answer to mark
   *[other] { $count } answers to mark
}
desk-only-for = only for { $name }
desk-given = ### “{ $answer }”
desk-givers = { $count ->
    [0] Nobody has given this yet
    [one] 1 student gave this
   *[other] { $count } students gave this
}
desk-marked = you ruled it { $mark }
desk-class-marked = for the class it is { $mark }
desk-right = right
desk-half = half right
desk-wrong = wrong
desk-is-dropped = This question is dropped, and counts for nobody.
desk-empty = There are no wrong answers to mark.
desk-done = Every wrong answer is marked.
desk-ruled = Last ruling: “{ $answer }” is { $mark } for { $prompt }.
desk-ruled-dropped = Last ruling: { $prompt } is dropped.
desk-changed = { $count ->
    [0] No mark has changed.
    [one] 1 mark has changed.
   *[other] { $count } marks have changed.
}
desk-undone = Undone. { $count ->
    [0] No mark has changed.
    [one] 1 mark has changed.
   *[other] { $count } marks have changed.
}
desk-out-of = The test is now out of { $total }.
desk-counts-again = Undone. The question counts again.
desk-saved = Saved to the deck's card { $prompt }, for games and for tests set from now on.
desk-button-right = Right
desk-button-half = Half
desk-button-wrong = Wrong
desk-button-undo = Undo
desk-button-drop = Drop question
desk-button-save = Save to deck
desk-pick-answer = Go to an answer
desk-pick-question = Go to a question
desk-answer-gone = That answer is no longer among the wrong ones: it was changed or erased, or its question was corrected or dropped. Open `/class mark` again.
desk-ruling-gone = That ruling has been undone already.
desk-last-question = That is the only question that still counts. To leave the whole test out, use `/class edit weight:0` or `/class remove`.
desk-card-gone = The deck no longer has the card { $prompt }, so the ruling holds for this test alone.
desk-card-full = The card has no room left for “{ $answer }”. Shorten it with `/deck edit`.
test-accepted = { $answers ->
    [one] **{ $answer }** now counts
   *[other] Each of **{ $answer }** now counts
} as right for **{ $prompt }**. { $count ->
    [0] No mark has changed.
    [one] 1 mark has changed.
   *[other] { $count } marks have changed.
}
accept-too-many = That would accept more than { $most } answers at once. Give fewer alternatives, or rule with `/class mark`.
no-such-prompt = The test doesn't ask “{ $prompt }”. Choose a prompt from the list that appears as you type.
empty-answer = That answer has no letters or digits, so it can't be accepted.
option-class-mark-score = With student: a mark such as 24.5, excused, or none to take it back
desk-classes = { $count } classes
score-entered = { $name } has **{ $score }** in { $test }, entered by the teacher.
score-excused = { $name } is excused from { $test }.
score-taken-back = In { $test }, only what { $name } has answered counts.
score-unreadable = I can't read “{ $given }” as a score. Write whole or half marks such as `24.5`, or `excused`, or `none`.
score-too-high = { $given } is more than the test's total of { $total }.
deck-tests-of-colleagues = { $count ->
        [one] 1 test
       *[other] { $count } tests
    } in your colleagues' classes { $count ->
        [one] keeps its
       *[other] keep their
    } older cards.
desk-accents = ### { $count ->
    [one] 1 answer differs
   *[other] { $count } answers differ
} only in accents
desk-ruled-many = Last ruling: { $count } answers are { $mark }.
desk-button-singly = One by one
desk-button-rest = The rest are wrong
update-lowers = These students gave an answer that the card used to accept. Do they keep their marks?
button-keep-marks = Keep their marks
button-lower-marks = Update tests anyway
