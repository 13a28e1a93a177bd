command-deck = Manage word lists
command-deck-add = Save a word list from a file, or paste one in
command-deck-list = List the decks
command-deck-show = See a deck's cards
command-deck-export = Get a deck as a file
command-deck-remove = Remove a deck
option-columns = The two columns to use, such as 1,5
option-commas = Treat commas as separating synonyms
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
deck-format = Format: { $format }
deck-saved = Deck saved
deck-not-saved = Deck not saved
deck-swapped = Sides swapped
deck-next = Play it with `/quiz deck:`, or in a server set it as a test with `/class assign`.
deck-next-hidden = No game will play it. Set it as a test with `/class assign`.
deck-replace = Replace the deck?
deck-name-taken = There is a deck called **{ $deck }** already. Replace it with this one, or add this again with another `name`.
deck-list = Decks
deck-list-empty = No decks are saved here yet. Add one with `/deck add`.
deck-list-built-in = Built in: { $decks }
deck-remove = Remove **{ $deck }** and its { $count ->
    [one] 1 card
   *[other] { $count } cards
}? Past results and tests stay whole.
deck-removed = The deck is removed.
built-in-deck = **{ $deck }** is built in and can't be removed. A deck that you add with the same name takes its place.
too-many-decks = At most { $max } decks can be saved here. Make room with `/deck remove`.
