command-admin = Settings, bars and seasons for this server
command-admin-settings = Show or set the server's language, time zone and daily word
command-admin-bar = Take a member off every leaderboard, and delete nothing
command-admin-unbar = Put a barred member back on the leaderboards
command-admin-season = Post the winners and start fresh leaderboards
option-admin-settings-language = The language of the words and of public messages
option-admin-settings-timezone = The time zone of deadlines, gradebooks and the daily word
option-admin-settings-daily = The channel for the daily word's morning post
option-admin-bar-user = Whom to take off the leaderboards
option-admin-unbar-user = Whom to put back
option-admin-season-name = The new season's name
admin-settings-title = Server settings
admin-saved = ✅ Saved.
admin-language = **Language**
    { $language }, for words and public messages
admin-language-of-words = **Language**
    { $language } words. Messages follow each member's Discord language.
admin-zone = **Time zone**
    { $zone }, where it is now { $time }
admin-hosts-zone = **Time zone**
    The host's, where it is now { $time }
admin-daily = **Daily word**
    Posted each morning in { $channel }, next on { $next }
admin-daily-off = **Daily word**
    No morning post. Members can still play it.
admin-season = **Season**
    { $season }
admin-barred-list = **Barred from the leaderboards**
admin-settings-tip = To change one, give this command `language`, `timezone`, `daily` or `words`.
admin-turn-off-daily = Turn off the daily post
admin-unknown-zone = I know no time zone called "{ $zone }", so nothing has changed. Type a large city, such as Helsinki.
admin-barred = **{ $name }** is off every leaderboard here. They can still play, and no result is deleted. { $command } puts them back.
admin-unbarred = **{ $name }** is back on the leaderboards, with all their results.
admin-not-barred = **{ $name }** is not barred.
season-confirm = Start **{ $season }** now? I will post the winners so far in this channel, and the leaderboards will start from nothing. No result is deleted, but a season cannot be undone.
season-start = Start season
season-name-too-long = That name is too long. Try one of at most 16 characters.
season-already-started = A new season has been started since this was asked, so nothing has changed.
season-started = **{ $season }** has started.
option-admin-settings-words = A deck whose answers are the daily words
admin-partly-translated = In Swedish, German, French and Spanish, the games, leaderboards, daily word, Learn and help have model-written wording. The rest is in English.
admin-words = Each new word comes from **{ $deck }**.
admin-words-unavailable = Its deck is in an exam, hidden or removed, so the usual words stand in.
admin-words-hidden = **{ $deck }** is hidden, and the daily word would give its words away. Nothing has changed.
admin-words-unfit = No answer in **{ $deck }** is a word of 2 to 40 letters, so nothing has changed.
admin-unset-language = Unset the language
admin-unset-zone = Unset the time zone
admin-unset-words = Use the usual words
