option-choices = Show answer buttons instead of typing
option-count = Ask only this many cards
option-deck = The deck to use
option-difficulty = How hard the words are
option-file = A word list: text, CSV, xlsx, ods, or a Quizlet or Anki export
option-marking = Standard (default), lenient on accents and small slips, or strict on capitals
option-reverse = Swap prompts and answers
option-shuffle = Ask the cards in random order
name-hangman = Hangman
name-guess = Secret word
name-survival = Typing survival
name-quiz = Quiz
name-live = Live round
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
button-answer = Answer
button-join = Join
button-next = Next
button-skip = Skip
button-start = Start
# At most 45 characters each.
form-your-answer = Your answer
and-more = … and { $count } more
cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
answer-in = answer in { $language }
verdict-right = ✅ Good, that's right!
verdict-forgiven = ✅ Good, that's right! It is spelled **{ $answer }**.
verdict-wrong = ❌ Wrong, the right answer is **{ $answer }**.
name-wpm = Typing speed
button-previous = Previous
rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
button-cancel = Cancel
button-remove = Remove
cancelled = Cancelled. Nothing has changed.
decimal-sign = {"."}
option-cards = Only this range of the deck's cards, such as 21-40
button-learn = Learn
