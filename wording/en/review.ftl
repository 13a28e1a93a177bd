command-review = Practise the words that you have missed
option-export = Get your review cards as a deck file
review-title = Review
review-due = { $count } due
review-done = That is all for now. The next word comes back { $when }.
review-empty = There is nothing to review. Words that you miss in a quiz or a test come back here.
review-withheld = An exam or a live round is on, so any cards with its words are withheld for now.
review-full = Your review holds { $most } cards, which is the most. New words are not added.
