forgotten = I no longer have those cards in memory. Attach the file again, or practise what you missed with `/review`.
no-such-deck = There is no deck called “{ $deck }” to use here. Choose one from the list that appears as you type.
deck-gone = That deck is no longer available. Choose another.
deck-in-exam = **{ $deck }** is in an exam in { $channel }, and can't be played until that is released. Choose another deck.
too-few-for-choices = **{ $deck }** has too few different answers for choices. Leave `choices:` out.
