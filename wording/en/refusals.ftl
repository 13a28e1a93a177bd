## Commands

unknown-command = I don't know that command. `/help` lists them.
unknown-option = That command has no option “{ $given }”. Options are written as `name:value`.
missing-option = That command needs `{ $option }:`.
either-option = Give either `{ $one }:` or `{ $other }:`, not both.
out-of-range = `{ $option }:` must be from { $min } to { $max } here.
not-a-choice = `{ $option }:` must be one of: { $choices }.
too-long = `{ $option }:` can be at most { $max } characters.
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
old-control = That button is from an older Wordhall. Use its command again: `/homework` has your tests, and `/help` the rest.
may-not-stop = Only the game's starter or a moderator can end it now. Anyone can after 2 minutes without a move.

## Moves

not-letters = A guess is one letter, or the whole word in letters. That one cost nothing.
other-script = That is not in this word's alphabet, so it cost nothing. Check your keyboard's language.
solo-game = This is a solo game, so only its starter guesses. Start your own in a thread or a DM.
solo-setter = Nobody could guess in a solo game on your own word. Leave out `solo:`, or choose another player 2.
setter-cannot-guess = You set the word, so let the others guess.
sitting-out = Three misses means sitting out the rest of this game. The next one starts afresh.
hint-used = The hint is on the board already.
hint-for-players = The hint halves everyone's points, so it is for those who are playing. Make a guess first.
someone-elses-game = This game is for { $name } alone. Start your own in a thread or a DM.
not-started = It hasn't started yet. Wait a moment.
only-starter = Only { $name } or a moderator can press that.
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
word-blocked = That could offend someone here, so I won't show it. Try another word or hint.
word-in-play = The guessing has begun, so your word stays. Let the others guess.

## Decks

no-suitable-cards = No answer in **{ $deck }** suits this game. Try it with `/quiz`, or choose another deck.

## Faults

not-saved = I couldn't save that, so nothing has changed. Try again in a moment.
fault = Something went wrong on my side. Try again in a moment.
