command-help = Learn how to play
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
