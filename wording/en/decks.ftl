command-deck = Manage word lists
command-deck-add = Save a word list from a file, or paste one in
command-deck-list = List the decks
command-deck-show = See a deck's cards
command-deck-export = Get a deck as a file
command-deck-remove = Remove a deck
option-columns = The columns to use, such as 1,5 or 4,1-3, or 1 for a word list
option-commas = True: commas list synonyms. False: every part is required (default: judged by card)
option-hidden = Keep it for /class alone, out of all games
option-deck-add-name = The deck's name (default: the file's)
button-replace = Replace
button-swap-sides = Swap sides
# At most 45 characters each.
form-new-deck = New deck
form-cards = Cards, one a line
form-cards-example =
    kirja:book
    iso:big/large
form-deck-name = Name
deck-title = Deck
deck-default-name = Word list
deck-hidden = hidden
deck-saved = Deck saved
deck-not-saved = Deck not saved
deck-swapped = Sides swapped
deck-swapped-to-match = The sides were swapped, to match the saved deck.
deck-page-menu = Go to a page
deck-page = Page { $page }
deck-next = Anyone can play it with `/quiz deck:`.
deck-next-hidden = No game will play it.
deck-replace = Replace the deck?
deck-name-taken = There is a deck called **{ $deck }** already. Replace it, and the cards that stay keep what has been learnt of them. To keep both, add this again with another `name`.
deck-list = Decks
deck-list-empty = No decks are saved here yet. Add one with `/deck add`.
deck-list-built-in = Built in: { $decks }
deck-remove = Remove **{ $deck }** and its { $count ->
    [one] 1 card
   *[other] { $count } cards
}? Past results and tests stay whole.
deck-removed = The deck is removed.
built-in-deck = **{ $deck }** is built in and can't be changed or removed. A deck that you add with the same name takes its place.
too-many-decks = At most { $max } decks can be saved here. Make room with `/deck remove`.
command-deck-edit = Correct a deck's cards, or one of them
command-deck-attach = Put a picture or a recording on a card, or take them off
command-deck-rename = Give a deck another name
command-deck-merge = Save several decks as one
option-deck-edit-card = One card to edit (default: the whole deck)
option-deck-attach-card = The card, by its prompt
option-deck-attach-file = A picture or a recording (leave out to take them off)
option-deck-attach-side = Where it goes (default: a picture to the prompt, a recording to the answer)
option-deck-rename-name = The new name
option-deck-merge-name = The new deck's name
option-deck-export-format = csv for Excel and Anki (default: a file that reads back the same)
button-commas = Commas
button-first-row = First row
button-word-list = Use as a word list
button-split-sheets = One deck a sheet
button-rename = Rename
button-edit-deck = Edit
button-edit-again = Edit again
button-update-tests = Update tests
button-merge = Merge
form-rename-deck = Rename deck
form-edit-deck = Edit deck
form-edit-card = Edit card
form-card-prompt = Prompt
form-card-answer = Answer
deck-next-word-list = Play it with `deck:` on `/hangman`, `/guess` or `/type`.
deck-one-sided = Some of these cards have no prompt, so the sides can't be swapped.
deck-changed = The deck was changed in the meantime, so this change was not saved.
deck-text-quota = The decks saved here can hold { $max } MiB of text in all. Make room with `/deck remove`.
deck-media-limit = One deck can hold { $max } MiB of pictures and recordings, so that its export fits in a message.
deck-commas-synonyms = Commas list synonyms: **{ $first }** is enough for **{ $answer }**.
deck-commas-headword = Commas list forms: **{ $first }** is enough for **{ $answer }**, but a later form alone is not.
deck-commas-required = Commas join parts that are all required: **{ $answer }** must be typed in full.
deck-commas-changed = Commas changed
deck-file-forgotten = This deck's file is no longer at hand, or the deck has been edited since. Add the file again with `/deck add`.
deck-first-row-header = The first row is now a header
deck-first-row-card = The first row is now a card
deck-sheets-saved = Decks saved
deck-sheets-alike = The sheets can't be told apart by name. Rename them, and add the file again.
deck-sheets-taken = There is a deck called **{ $deck }** already. Replace every deck that has one of these names?
deck-renamed = Deck renamed
deck-rename-taken = There is a deck called **{ $deck }** already. Choose another name.
deck-csv-without-media = A CSV file has no pictures or recordings. Export without `format` to get them too.
deck-export-too-large = This file would be over Discord's { $max } MiB. Without `format`, the export is compressed when it has to be.
no-such-card = There is no card **{ $card }** in **{ $deck }**. Start typing its prompt, and pick it from the list.
card-ambiguous = Several cards match **{ $card }**. Pick one from the list, or type its answer.
card-gone = That card is no longer in the deck.
card-side-empty = That would leave one side of the card empty, so nothing was changed.
card-side-too-long = One side of a card can have { $max } characters, so nothing was changed.
card-has-no-media = There is no picture or recording there to take off. To add one, give `file`.
deck-too-long-to-edit = **{ $deck }** is too long for one form. Edit a card at a time with `/deck edit card:`.
deck-edit-bad-lines =
    Each line needs a prompt, one colon and an answer.
    { $lines }
deck-edit-empty = The edit has no cards. To remove the deck, use `/deck remove`.
deck-edit-kept = What you typed is attached, and **Edit again** goes on from it.
deck-edit-corrected = { $count ->
    [one] 1 card
   *[other] { $count } cards
} corrected
deck-edit-added = { $count ->
    [one] 1 card
   *[other] { $count } cards
} added
deck-edit-removed = { $count ->
    [one] 1 card
   *[other] { $count } cards
} removed
deck-edit-unchanged = No card changed.
deck-picture-added = Picture added
deck-recording-added = Recording added
deck-media-removed = Picture and recording taken off
deck-media-on-prompt = It comes with the question.
deck-media-on-answer = It comes with the answer: after marking, in `/study` and in dictation.
deck-tests-outdated = { $count ->
    [one] A test in this channel keeps the cards that it was
   *[other] { $count } tests in this channel keep the cards that they were
} set with. **Update tests** brings the change in, and marks only the changed cards again.
deck-tests-updated = Tests updated
deck-tests-current = This channel's tests already have the deck's cards as they are.
deck-test-updated = • { $test } · { $cards ->
    [one] 1 card
   *[other] { $cards } cards
} updated · { $marks ->
    [one] 1 mark
   *[other] { $marks } marks
} changed
deck-merge = Merge decks
deck-merge-ask = Pick two or more decks to save together as **{ $deck }**. They stay as they are.
deck-merge-menu = Decks to merge
deck-merge-picked = Picked: { $decks }
deck-merge-page = Page { $page } of { $pages }. Your picks are kept as you turn.
deck-merge-too-few = Merging needs at least two saved decks. Add them with `/deck add`.
deck-merge-too-many = These decks have { $count } cards, and one deck can have { $max }. Pick fewer.
deck-merge-repeated = { $count ->
    [one] 1 repeated card was
   *[other] { $count } repeated cards were
} left out.
option-deck-merge-hidden = Keep it for /class alone (default: if any of the decks is hidden)
button-check = Check
button-columns = Columns
button-take-in = Take in { $table }
button-leave-out = Leave out { $table }
button-fix = Fix
button-languages = Languages
button-hidden = Hidden
button-deck-done = Done
button-synonyms = Synonyms
button-all-required = All required
deck-now-hidden = The deck is now hidden
deck-now-open = The deck is no longer hidden
deck-doubtful = 🔎 { $count ->
        [one] 1 card
       *[other] { $count } cards
    } may not be marked as you mean. **Check** shows why.
deck-languages = { $prompt } → { $answer }. If that is wrong, set **Languages** under **Fix**.
deck-no-language = The answers' language is not known. Set it under **Fix**, for dictation and English articles.
deck-menu-prompt = Prompt: { $now }
deck-menu-answer = Answer: { $now }
columns-menu-separator = Separator: { $now }
columns-menu-table = Table: { $now }
columns-unsaved = This gives { $count ->
        [one] 1 card
       *[other] { $count } cards
    }. **Done** saves the deck, and asks before it replaces another.
columns-left-out = 🚫 { $table }: left out
columns-rows-of = The first rows of **{ $table }**:
columns-menu-sheet = Sheet: { $now }
columns-ask-sheets = Do all these sheets hold cards?
columns-ask = Which columns make the cards?
columns-no-prompt = No prompt: a word list
columns-rows = The first rows:
columns-cards = They give these cards:
columns-saved = { $count ->
        [one] 1 card is
       *[other] { $count } cards are
    } saved. If they look right, press **Done**, or else pick below. With several answer columns, all are required.
columns-no-cards = This gives no cards yet. Pick a separator or other columns below.
columns-deck-kept = This gives no cards, so the deck stays as it was. Pick again below.
languages-not-stated = not stated
languages-use = The answers' language picks the voice for dictation. In English, a leading `to` or article may be left out, and an article added. Latin needs no macrons.
languages-page = The menus show page { $page } of the languages.
check-card = Card
check-menu = Change a card
check-none = No card looks doubtful.
doubt-leftover = Numbers and signs
doubt-slash = A slash inside a phrase
doubt-list = A list unlike the deck's others
doubt-leftover-advice = If one is only a note, put it in brackets. Divide meanings with `;`.
doubt-slash-advice = To leave no doubt, write each answer in full, with `;` between.
doubt-list-advice = Pick the card to say whether it lists synonyms or parts that are all required.
doubt-example = “{ $text }”
doubt-accepts = Accepts { $answers }
doubt-refuses = Refuses { $answers }
doubt-refuses-other = Refuses other words
language-name = { $code ->
    [en] English
    [fi] Finnish
    [sv] Swedish
    [de] German
    [fr] French
    [es] Spanish
    [it] Italian
    [pt] Portuguese
    [nl] Dutch
    [ru] Russian
    [uk] Ukrainian
    [pl] Polish
    [cs] Czech
    [et] Estonian
    [no] Norwegian
    [da] Danish
    [el] Greek
    [la] Latin
    [tr] Turkish
    [ar] Arabic
    [hi] Hindi
    [zh] Chinese
    [ja] Japanese
    [ko] Korean
    [is] Icelandic
    [hu] Hungarian
    [ro] Romanian
    [he] Hebrew
    [fa] Persian
    [vi] Vietnamese
    [th] Thai
    [id] Indonesian
    [tl] Tagalog
    [sw] Swahili
    [so] Somali
    [ga] Irish
    [cy] Welsh
    [ca] Catalan
    [se] Sami
    [eo] Esperanto
   *[other] { $code }
}
deck-of-colleague = **{ $deck }** was last saved by **{ $name }**.
