forgotten = I no longer have those cards in memory. Attach the file again, or practise what you missed with `/review`.
no-such-deck = There is no deck called “{ $deck }” to use here. Choose one from the list that appears as you type.
deck-gone = That deck is no longer available. Choose another.
deck-in-exam = **{ $deck }** is in an exam in { $channel }, and can't be played until that is released. Choose another deck.
too-few-for-choices = **{ $deck }** has too few different answers for choices. Leave `choices:` out.
no-questions = **{ $deck }** has no cards that can be asked this way. A word list plays in `/hangman`, `/guess` and `/type`, or with `listen:True`.
test-sealed = This test is held back until the exam on the same cards in { $channel } is released.
sitting-an-exam = That has words from **{ $test }** in { $channel }, so it is withheld until you have handed that exam in.
too-many-attached = Too many large attached files are in play. End a quiz with `/stop`, or save the file with `/deck add` and play that.
bad-range = I can't read “{ $given }” as a range of cards. Write it as `21-40`.
range-outside = **{ $deck }** has { $size ->
        [one] 1 card
       *[other] { $size } cards
    }, so it has no cards { $cards }.
deck-of-own-class = **{ $deck }** belongs to a class that you are a student of, so only its teachers can manage it or set it.
deck-hidden-from-you = **{ $deck }** is someone else's hidden deck. It is for whoever saved it, those who teach with them, and Manage Server.
deck-in-live-round = **{ $deck }** is in a live round in { $channel }, and is withheld until that ends.
part-in-exam = Cards { $cards } of **{ $deck }** are in an exam in { $channel } until that is released. Choose others with `cards:`.
test-in-live-round = This is held back until the live round on the same cards in { $channel } ends.
deck-about = { $deck ->
    [animals] Pets, wildlife and dinosaurs
    [books] Novels, fairy tales and myths
    [countries] Name the country
    [films] Films, TV and anime
    [food] Food and drink of the world
    [games] Video games, board games and tech
    [history] From pharaohs to the Cold War
    [music] Bands, singers and instruments
    [nature] Weather, landscapes and plants
    [places] Cities, rivers and landmarks
    [school] School life, maths, words and art
    [science] Space, the body and the elements
    [sports] Sports, their rules and their stars
    [finnish] Everyday words, Finnish to English
    [swedish] Everyday words, Swedish to English
    [german] Everyday words, German to English
    [french] Everyday words, French to English
    [spanish] Everyday words, Spanish to English
    [pictures] Name the emoji in English
    [pictures-finnish] Name the emoji in Finnish
    [pictures-swedish] Name the emoji in Swedish
    [pictures-german] Name the emoji in German
    [pictures-french] Name the emoji in French
    [pictures-spanish] Name the emoji in Spanish
   *[other] { "" }
}
