command-daily = Play today's secret word, the same for the whole server
daily-date = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $day }
daily-play = Play
daily-share = Share
daily-rules = Guess a letter or the word. Only your latest letter stays on screen, so remember what you see. Every guess counts, and only the whole word wins.
daily-hit = There is **{ $letter }**. Remember where!
daily-miss = There is no **{ $letter }**.
daily-gave-up = You gave up, and that was today's word.
daily-streak = 🔥 { $days }-day streak
daily-rank = Your rank today: **{ $rank }** of { $players }
daily-barred = This is unranked, since an admin has taken you off the boards.
daily-next = The next word comes { $when }.
daily-shared = **{ $name }** found the word in { $count ->
    [one] **1** guess
   *[other] **{ $count }** guesses
}.
daily-introduction = Every day has one secret word for the whole server, and everyone gets one go at it in private. Each morning I will post yesterday's word and its solvers here.
daily-invitation = Today's word has { $length }. How few guesses do you need?
daily-yesterday = Yesterday's word was **{ $word }**. { $solvers ->
    [0] Nobody found it.
    [one] 1 player found it:
   *[other] { $solvers } players found it:
}
daily-over = That day is over, and so is its word. { $command } has a new one.
daily-needs-server = Each server has its own daily word, so play it in a server.
daily-no-words = The host's normal word list has no word that can be hidden.
daily-cannot-post = I could not post in { $channel }, so nothing has changed. I need View Channel, Send Messages and Embed Links there.
daily-give-up-question = Give up? You will see the word, but your streak ends and there is no second go today.
daily-keep-playing = Keep playing
daily-shared-already = You have shared this result already.
daily-barred-share = You can't share this, since an admin has taken you off the boards.
daily-erased = You had your go today before you erased your data. The next word comes { $when }.
daily-last-week = 🏆 Last week's winners:
