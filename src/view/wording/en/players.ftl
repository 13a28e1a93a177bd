## Help

help-title = Wordhall
help =
    Press a button below to play now, or use a command.

    {"**Games**"}
    `/hangman` Find the word before six misses. With `player2:` a friend sets it.
    `/guess` Find the word from one letter at a time.
    `/type` Type fast: survival, sprint or race.
    `/quiz` Vocabulary, from a deck or your own file.

    Move in chat, with the buttons or with `/guess text:`. `/stop` ends a game.

    {"**You**"}
    `/review` Practise the words you missed.
    `/leaderboard` and `/stats` See how you are doing.
    `/mydata` Export or erase your data.

    {"**Teachers**"}
    `/deck add` Save a word list or a spreadsheet.
    `/class assign` Set it as a test, or run it with `/class live`.
    `/class report` Get the marks.

## Leaderboards

name-wpm = Typing speed
button-previous = Previous
rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
period-all = All time
period-month = Last 30 days
period-week = Last 7 days

board-title = Leaderboard
board-empty = No ranked results yet.
board-tip = `/leaderboard game:` shows a whole board and your rank.
board-own = Your rank: **{ $rank }** of { $players } · { $figure }
board-words = { $count ->
    [one] 1 word
   *[other] { $count } words
}
board-wpm = { $wpm } WPM
board-right = { $count } right
board-guesses = { $average } guesses
board-best = best { $best }
board-provisional = provisional
board-rule-hangman = Points from games on a random word.
board-rule-guess = The average of rounds played alone. Giving up counts as at least { $penalty }. Provisional until { $rounds } rounds.
board-rule-survival = The best score at the usual time limit.
board-rule-wpm = The best sprint or race at the usual time limit.
board-rule-quiz = The best run of each deck, added up.

## Statistics

stats-title = Stats
stats-empty = { $name } has finished no games here yet. `/help` shows how to start.
stats-no-picture = The picture needs the Attach Files permission here.
stats-hangman = Solved { $wins } · { $points } points · best { $best }
stats-guess = Won { $wins } · fewest guesses { $best }
stats-guess-none = None won yet
stats-spread = Guesses: { $bands }
stats-survival = Best { $best } · { $words } typed in all
stats-wpm = Best { $best } WPM · races won { $races }
stats-quiz = { $right } of { $total } right · full marks or race wins: { $perfect }
chart-hangman = Hangman points, latest games
chart-guess = Secret words by guesses taken
chart-survival = Survival score, latest games
chart-wpm = Words a minute, latest games
chart-quiz = Percent right, latest quizzes

## Review and personal data

review-title = Review
review-due = { $count } due
review-done = That is all for now. The next word comes back { $when }.
review-empty = There is nothing to review. Words that you miss in a quiz or a test come back here.

button-delete = Delete
mydata-title = Erase your data?
mydata-exported = This is all that Wordhall stores about you. An exam's marks are held back until it is released.
mydata-confirm = This erases your name, scores, test results, review cards and own decks, in every server. Teachers will see only that a result was erased. It cannot be undone.
mydata-erased = Your data is erased.

## Terminal

terminal-welcome = Welcome to Wordhall! Try /hangman, /guess, /type or /quiz, or read /help. #2 presses the second button, and an empty line gives up. /quit leaves.
terminal-again = Play another? (y/n)
terminal-goodbye = Goodbye!
terminal-no-button = There is no such button.
terminal-end-of-text = End with an empty line.
terminal-hidden-word = The hidden word, or word: hint (not shown as you type):
terminal-saved = Saved { $file }
terminal-not-saved = Cannot save { $file }: { $cause }
terminal-in = in { $span }
