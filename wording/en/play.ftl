command-hangman = Play hangman with the channel
command-guess = Start the secret-word game, or make a move in the game that is running
command-type = Test your typing: survival, sprint or race
command-quiz = Take a vocabulary quiz
command-stop = End the game in this channel
option-player2 = Someone to set the hidden word
option-language = The language of the words, if not the server's
option-solo = Only you guess
option-text = A letter, word or answer
option-quiz-mode = Solo (default), private, or a race for the channel
option-type-mode = Survival (default), a 60-second sprint or a race
option-type-seconds = Time a word in survival (2 to 30), or for a sprint or race (10 to 120)

## Shared

name-typing = Typing
words-english = English
words-finnish = Finnish
words-swedish = Swedish
words-german = German
words-french = French
words-spanish = Spanish
name-sprint = Typing sprint
name-typing-race = Typing race
name-quiz-race = Quiz race
button-decline = Decline
button-give-up = Give up
button-guess = Guess
button-hint = Hint
button-my-turn = My turn
button-play-again = Play again
button-retry-missed = Retry missed
button-set-word = Set word
button-change-word = Change word
form-your-guess = Your guess
form-letter-or-word = One letter, or the whole word
letter-menu = Letters { $first }–{ $last }
word-letters = { $lengths } letters
word-missed = Missed: { $misses }
word-spared = 👋 { $name } is in. There is no **{ $letter }**, but a first miss is free.
word-found = 🎉 { $name } got it!
form-word = The word, or word: hint
form-word-example = zebra: a horse with stripes
from-deck = From the deck { $deck }
solo = Only { $name } guesses
hint = 💡 Hint: { $hint }
# $when reads "in 20 seconds".
ends = ⏱️ Ends { $when }
personal-best = 🏅 { $count ->
    [one] A personal best
   *[other] A personal best each
} for { $names }!
ending-places = 📈 Leaderboard: { $places }
ending-place = { $name } is #{ $rank } of { $players }
ending-provisional = { $place }, provisional until { $rounds } rounds
ending-barred = { $name } is unranked here
unranked = This game is unranked: { $why }.
unranked-dm = leaderboards belong to servers
unranked-set-word = a player set the word
unranked-deck = the words came from a deck
unranked-time-limit = the time limit was changed
unranked-language = only the server's language ranks
unranked-file = it was on an attached file
unranked-retry = it was a retry
unranked-choices = the answers were on buttons
unranked-dictation = it was a dictation
unranked-class = it was for a class
unranked-guessers = only a round that one player sees through alone ranks
saving-delayed = The database is busy. This result is saved as soon as it is free.
saving-failed = ⚠️ This result could not be saved.
stop-abandoned = Nobody moved for a while, so the game has ended.
stop-asked = The game was stopped.
stop-interrupted = The game was cut short. Points so far are kept.
stop-withheld = 🔒 This deck is now in a test, so the game has ended. Points so far are kept.
channel-busy = { $name } has a game running here: [{ $game }](<{ $link }>). Join in, wait for it to end, or play in a thread or a DM.
menu-difficulty = How hard should the words be?
menu-survival = One word at a time, until the first mistake.
menu-sprint = As many lines as you can type against the clock.
menu-race = Everyone who joins types the same passage.
button-survival = Survival
button-sprint = Sprint
button-race = Race
menu-deck = Choose a deck.
menu-deck-placeholder = Decks
menu-more-decks = There are more than fit here. Search them with `/quiz deck:`.
menu-own-file = Or attach your own list with `/quiz file:`.

## Hangman

hangman-opening = Anyone may guess. Send a letter or the whole word.
hangman-opening-solo = Send a letter or the whole word.
hangman-set-by = { $name } has set the word. Send a letter or the whole word.
hangman-lives = { $count ->
    [one] **1 life**
   *[other] **{ $count } lives**
}
hangman-right = ✅ Right, { $name }: there is **{ $letter }**.
hangman-wrong = ❌ Wrong, { $name }: there is no **{ $letter }**.
hangman-wrong-word = ❌ Wrong, { $name }: it is not “{ $word }”.
hangman-sits-out = That is three misses, so { $name } sits out the rest.
hangman-repeated = **{ $guess }** has been tried. That cost nothing.
hangman-hinted = { $name } took the hint, which halves this game's points.
hangman-halved = Halved for the hint that { $name } took.
hangman-lost = Game over.
hangman-setter-won = 🏆 Nobody found it, so **{ $name }** wins!
invitation-waiting = Waiting for { $name } to choose a word.
invitation-ping = { $name } asks you to choose a hangman word. Press **Set word** above.
invitation-lapses = The invitation lapses { $when }.
invitation-dm =
    { $name } asks you to choose the hidden word for a game in { $channel }.

    Reply with the word, or with `word: hint`. It can be 2 to 40 letters, spaces, hyphens and apostrophes.
invitation-thanks = Your word is **{ $word }**, and the game is on in { $channel }. You can change it until the first guess.
invitation-declined = { $name } declined. Try `/hangman` with a random word.
invitation-lapsed = { $name } set no word in time. Try `/hangman` with a random word.
invitation-cancelled = The invitation was cancelled.

## Secret word

guess-opening = I am thinking of a secret word. Try to guess it.
guess-rules = Each letter gets a line that shows where it is. Every guess counts, and only the whole word wins.
guess-count = { $count ->
    [one] 1 guess so far
   *[other] { $count } guesses so far
}
guess-wrong-word = "{ $word }" is the wrong guess.
guess-won = You've got it in { $count ->
    [one] 1 guess
   *[other] { $count } guesses
}. { $rating }
guess-word-is = The word is "{ $word }".
guess-gave-up = You gave up after { $count ->
    [one] 1 guess
   *[other] { $count } guesses
}. What happened?
rating-lucky = That was lucky!
rating-amazing = That was amazing!
rating-really-good = That was really good!
rating-ok = That was ok!
rating-pretty-bad = That was pretty bad!
rating-not-your-game = This is not your game!

## Typing

typing-ready = { $name }, press **Start** or send any message when you are ready.
typing-wpm = **{ $wpm } WPM**
typing-accuracy = { $accuracy }% accurate
typing-mistyped = Mistyped: { $words }
typing-pasted = ❌ That was pasted, which counts as a mistake.
typing-too-fast = Over { $max } WPM is unranked.
survival-rules = Type each word in chat within **{ $seconds } seconds**. One mistake ends the game.
survival-so-far = { $count } so far
survival-mistyped = ❌ That was a mistake.
survival-too-slow = ⏱️ Too slow.
survival-word-was = The word was **{ $word }**.
survival-score = Score: { $score }
sprint-rules = Type each line in chat and send it. You have { $seconds } seconds, and mistakes do not stop you.
sprint-time-up = ⏱️ Time is up!
race-rules = Everyone types the same passage, and the fastest who is at least { $accuracy }% accurate wins. Press **Join** to race. { $name } presses **Start**.
race-countdown = Fingers ready! The passage comes in a few seconds.
race-go = Go! Send it as one message.
race-nobody = Nobody finished the race.
race-unplaced = not placed, so unranked
race-unfinished = • { $name } · did not finish

## Quiz

quiz-over = Quiz over: you got { $right }/{ $total }.
quiz-missed = Missed:
quiz-owner = Only { $name } answers
quiz-race-rules = Anyone may answer. The first right answer wins the point, and those just behind it break ties.
quiz-race-wrong = ❌ That is not it.
quiz-race-first = ✅ { $name } was first.
quiz-race-behind = Just behind: { $names }
quiz-race-times-behind = { $count }× just behind
quiz-race-nobody = ⏱️ Nobody got that one.
quiz-race-skipped = ⏭️ Skipped.
quiz-race-over = The race is over.
quiz-race-ignored = Nobody is answering, so the race is over.
