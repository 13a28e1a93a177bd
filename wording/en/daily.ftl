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
daily-gave-up = You gave up, and that was today's word.
daily-streak = 🔥 { $days }-day streak
daily-rank = Your rank today: **{ $rank }** of { $players }
daily-first = You are the first to find it today.
daily-barred = This is unranked, since an admin has taken you off the boards.
daily-next = The next word comes { $when }.
daily-start-streak = Find that one too, and you have a streak.
daily-shared = **{ $name }** found the word in { $count ->
    [one] **1** guess
   *[other] **{ $count }** guesses
}.
daily-introduction = Every day has one secret word for the whole server, and everyone gets one go at it in private. Each morning I will post yesterday's word and its solvers here.
daily-invitation = Today's word has { $length }. How few guesses do you need?
daily-yesterday = Yesterday's word was **{ $word }**.
daily-turnout = { $tried } tried, and { $solvers ->
    [0] nobody found it.
   *[other] { $solvers } found it:
}
daily-server-streak = 🔥 Someone here has found the word **{ $days }** days running.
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
