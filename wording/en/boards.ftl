command-leaderboard = See this server's best players
command-stats = See your results and progress
option-game = Which board to show
option-user = Whose results to show (default: yours)
option-leaderboard-deck = Count only this deck on the quiz board
period-all = All time
period-month = Last 30 days
period-week = Last 7 days
board-title = Leaderboard
board-empty = No ranked results yet.
board-own = Your rank: **{ $rank }** of { $players } · { $figure }
board-words = { $count ->
    [one] 1 word
   *[other] { $count } words
}
board-wpm = { $wpm } WPM
board-right = { $count } right
board-best = best { $best }
board-provisional = provisional
board-rule-hangman = Points from games on a random word.
board-rule-guess = The average of rounds played alone. Giving up counts as at least { $penalty }. Provisional until { $rounds } rounds.
board-rule-survival = The best score at the usual time limit.
board-rule-wpm = The best sprint or race at the usual time limit.
board-rule-quiz = The best run of each deck, added up.
option-period = This season (default), all time, or the last 30 or 7 days. Adds up the daily word's points
period-today = Today
period-season = { $season } (this season)
period-past-season = { $season } (ended)
season-before = Before seasons
season-numbered = Season { $number }
name-daily = Daily word
board-all-games = All games
board-menu-game = Game
board-menu-period = Period
board-guesses = { $whole }.{ $tenth } guesses
board-daily = { $count ->
    [one] 1 guess
   *[other] { $count } guesses
}
board-rule-daily = Today's solvers, by fewest guesses. 🔥 is the streak: days solved in a row.
stats-title = Stats
stats-empty = { $name } has finished no games here yet. `/help` shows how to start.
stats-no-picture = The picture needs the Attach Files permission here.
stats-daily = Solved { $solved ->
    [one] **1** word
   *[other] **{ $solved }** words
}.
stats-daily-streak = The streak is { $current ->
    [one] **1** day
   *[other] **{ $current }** days
}, with a record of { $longest }.
stats-hangman = Solved **{ $wins }** of { $rounds ->
    [one] 1 word
   *[other] { $rounds } words
} and earned { $points ->
    [one] **1** point
   *[other] **{ $points }** points
}.
stats-hangman-best = The best game brought { $best }.
stats-guess = Found **{ $wins }** of { $rounds ->
    [one] 1 word
   *[other] { $rounds } words
}.
stats-guess-best = The quickest took { $best ->
    [one] **1** guess
   *[other] **{ $best }** guesses
}.
stats-survival = Typed { $words ->
    [one] **1** word
   *[other] **{ $words }** words
} in { $rounds ->
    [one] 1 run
   *[other] { $rounds } runs
}.
stats-survival-best = The longest run reached **{ $best }**.
stats-wpm = Reached { $best ->
    [one] **1** word
   *[other] **{ $best }** words
} a minute, in { $rounds ->
    [one] 1 run
   *[other] { $rounds } runs
}.
stats-wpm-races = Won { $races ->
    [one] 1 race
   *[other] { $races } races
}.
stats-quiz = Got **{ $right }** of { $total ->
    [one] 1 answer
   *[other] { $total } answers
} right in { $rounds ->
    [one] 1 quiz
   *[other] { $rounds } quizzes
}.
stats-quiz-wins = That includes { $wins ->
    [one] 1 perfect score or race win
   *[other] { $wins } perfect scores or race wins
}.
chart-hangman = Hangman points, latest games
chart-guess = Secret words by guesses taken
chart-survival = Survival score, latest games
chart-wpm = Words a minute, latest games
chart-quiz = Percent right, latest quizzes
board-rule-daily-points = 20 points for one guess, down to 1 for twenty or more.
season-title = A new season
season-winners-so-far = 🏆 The winners so far:
season-winners = 🏆 The winners of **{ $season }**:
season-begins = **{ $season }** starts now, with fresh leaderboards. Good luck!
season-look-back = Past seasons stay in the period menu of { $command }.
stats-learn = { $known ->
        [one] 1 word
       *[other] { $known } words
    } known, in { $days ->
        [one] 1 day
       *[other] { $days } days
    } of practice.
