command-study = Learn a deck, a few minutes a day
study-title = Study
study-page = Page { $page } of { $pages }
study-listen-menu = Listen to a word
study-changed = The deck has changed, so here is its list again.
button-study = Study
button-cards = Cards
button-quiz-me = Quiz me
button-flip = Flip
button-knew-it = Knew it
button-study-again = Again

command-review = Practise the words that are due
option-export = Get your review cards as a deck file
review-title = Review
review-due = { $count } due
review-done = That is all for now. The next word comes back { $when }.
review-empty = There is nothing to review. Begin a deck with `/study`. Words that you miss in a quiz or a test come here too.
review-withheld = An exam or a live round is on, so any cards with its words are withheld for now.
review-export-cut = One deck has no room for the { $count } that are due last.
option-study-deck = The deck to learn. Without one, you see all of yours.
option-review-deck = Only this deck
option-study-listen = Learn by dictation
review-no-such-deck = You are not learning a deck called “{ $deck }”. Begin it with `/study`.
study-empty = Pick a deck below, and learn its first ten words.
study-own-deck = To learn your own words, send me `/deck add` in a DM.
study-rested = Nothing is due. Open a deck to learn new words.
study-tonight = First up: **{ $test }**
study-due = due { $when }
study-pick = Open a deck
study-built-in = Begin a built-in deck
study-quizzes = Private quizzes here: { $right } of { $total } right.
study-sealed = withheld for now
study-reversed = the other way round
study-no-voice = These cards have no recordings, and their language has no voice here. Leave `listen` out.
learn-new = ### { $count ->
        [one] 1 new word
       *[other] { $count } new words
    }
learn-known = { $known }/{ $total } known
learn-left = { $count } left
learn-first-try = ### { $right } of { $count } right at the first try
learn-forms = { $count } forms
learn-wrong = **{ $answer }**, not “{ $typed }”
learn-overruled = That now counts as right.
learn-accents-forgiven = Accents are now forgiven in this deck. Its page in `/study` has **Count accents**.
learn-next-due = The next cards are due { $when }.
learn-full = You keep { $most } cards, which is the most. **Forget** a deck to make room for new ones.
learn-earlier-words = Earlier words
learn-earlier-round = That was from an earlier round, so it was not counted again.
learn-card-changed = A card has been edited or removed since it was asked, so its answer was not counted.
learn-withheld = An exam or a live round has these words, so they are withheld for now.
learn-forgotten = You are no longer learning that deck, or it has been removed. Open `/study`.
learn-forget-ask = Forget what you have learnt of **{ $deck }**? { $count ->
        [one] 1 card starts
       *[other] { $count } cards start
    } afresh. Your marks stay.
learn-forgot = **{ $deck }** is forgotten.
reminder-set = I'll write here at { $time } on each day that you have cards due, and stop after a week without practice.
reminder-confirmed = Your daily reminder is on. It comes by DM.
reminder-dms-closed = I can't send you a DM, so no reminder is set. Allow direct messages from this server, and press again.
reminder-stopped = Your reminders are stopped.
reminder-due = You have cards due.
button-i-was-right = I was right
button-forgive-accents = Forgive accents
button-count-accents = Count accents
button-answer-by-typing = Answer by typing
button-open-deck = Open deck
button-more = More
button-next-deck = Another deck
button-forget = Forget
button-remind-me = Remind me
button-stop-reminders = Stop reminders
button-stop-reminding = Stop
