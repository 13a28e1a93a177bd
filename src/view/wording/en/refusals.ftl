# Each says why, and what to do next.

## Commands

unknown-command = I don't know that command. `/help` lists them.
unknown-option = That command has no option “{ $given }”. Options are written as `name:value`.
missing-option = That command needs `{ $option }:`.
either-option = Give either `{ $one }:` or `{ $other }:`, not both.
out-of-range = `{ $option }:` must be from { $min } to { $max } here.
not-a-choice = `{ $option }:` must be one of: { $choices }.
too-long = `{ $option }:` can be at most { $max } characters.
bad-columns = `columns:` takes two different column numbers, such as `1,5`.
bot-chosen = Bots don't play. Choose a person.

## Starting and stopping

bot-lacks = I can't run that in this channel without these permissions: **{ $permissions }**. Ask a moderator to grant them, or use another channel.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
cannot-hear-chat = I can't read chat in this server, and typing games need that. Send me `/type` in a DM, where it always works.
slow-mode = Slow mode is on here, so you couldn't type freely. Send me `/type` in a DM, where it always works.
overloaded = I have too much to do just now. Try again in a moment.
restarting = I am restarting. Try again in a moment.
no-game = No game is running here. Start one with `/hangman`, `/guess`, `/type` or `/quiz`.
stale = That came too late: its game or question is over, so it did nothing. Use the newest message, or start a new game.
forgotten = I no longer have those cards in memory. Attach the file again, or practise what you missed with `/review`.
may-not-stop = Only the game's starter or a moderator can end it now. Anyone can after 2 minutes without a move.

## Moves

not-letters = A guess is one letter, or the whole word in letters. That one cost nothing.
setter-cannot-guess = You set the word, so let the others guess.
sitting-out = Three misses means sitting out the rest of this game. The next one starts afresh.
hint-used = The hint is on the board already.
someone-elses-game = This game is for { $name } alone. Start your own in a thread or a DM.
not-started = It hasn't started yet. Wait a moment.
only-host = Only { $name } or a moderator can press that.
already-joined = You are in already. Wait for the start.
not-joined = You didn't join this race. Join the next one.
race-full = This race is full. Start another in a thread.
not-the-passage = That doesn't look like the passage. Send all of it at once.
already-answered = You have answered already. Wait for what comes next.
use-choices = Answer this one with its buttons.

## Hidden words

already-invited = { $name } is choosing a word for another game. Try again in a few minutes.
only-setter = Only { $name } can answer this invitation.
word-length = The word must be 2 to 40 characters long. Try another.
word-not-letters = The word can have only letters, spaces, hyphens and apostrophes. Try another.
word-blocked = That is not fit for a classroom. Try another word or hint.

## Decks

no-such-deck = There is no deck called “{ $deck }” to use here. Choose one from the list that appears as you type.
deck-gone = That deck is no longer available. Choose another.
deck-in-exam = **{ $deck }** is in an exam in { $channel }, and can't be played until that is released. Choose another deck.
no-suitable-cards = No answer in **{ $deck }** suits this game. Try it with `/quiz`, or choose another deck.
too-few-for-choices = **{ $deck }** has too few different answers for choices. Leave `choices:` out.
built-in-deck = **{ $deck }** is built in and can't be removed. A deck that you add with the same name takes its place.
too-many-decks = At most { $max } decks can be saved here. Make room with `/deck remove`.
unfetchable = I couldn't get the file { $file }. Check it and try again.

## Classes

no-tests = I found no tests in this channel. Set one with `/class assign`.
no-such-test = This channel has no test called “{ $test }”. Choose one from the list that appears as you type.
test-closed = This test is closed and takes no more answers. Ask your teacher if you need more time.
no-such-prompt = The test doesn't ask “{ $prompt }”. Copy the prompt from `/class report`.
empty-answer = That answer has no letters or digits, so it can't be accepted.
not-an-exam = That test has no marks to release: its students see them already. `/class close` ends it.
live-round = That is a live round. `/stop` ends it, and it can't be reopened.
already-finished = { $name } has answered every question, so more time would change nothing. Add `retake:True` for a fresh attempt.
bad-due = I can't read “{ $given }” as a deadline. Write `45m`, `2h`, `3d`, `2027-01-15 16:00` or a Discord timestamp.
due-in-past = That deadline has passed already. Give a later one.
bad-since = I can't read “{ $given }” as a start date. Write `30d` or `2027-01-15`.
in-open-test = You have an attempt at **{ $test }** in { $channel }, which is still open. You can erase your data once it has closed.

## Faults

not-saved = I couldn't save that, so nothing has changed. Try again in a moment.
fault = Something went wrong on my side. Try again in a moment.
