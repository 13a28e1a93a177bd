forgotten = Jag har inte de korten i minnet längre. Bifoga filen igen, eller öva på det du missade med `/review`.
no-such-deck = Här finns ingen kortlek som heter ”{ $deck }”. Välj en ur listan som visas när du skriver.
deck-gone = Den kortleken finns inte längre. Välj en annan.
deck-in-exam = **{ $deck }** ingår i ett prov i { $channel } och kan inte spelas förrän det är utlämnat. Välj en annan kortlek.
too-few-for-choices = **{ $deck }** har för få olika svar för flerval. Utelämna `choices:`.
no-questions = **{ $deck }** har inga kort som kan frågas så. En ordlista kan spelas i `/hangman`, `/guess` och `/type`, eller med `listen:True`.
test-sealed = Det här testet är låst tills provet på samma kortlek i { $channel } är utlämnat.
sitting-an-exam = Där finns ord från **{ $test }** i { $channel }, så det är låst tills du har lämnat in provet.
too-many-attached = För många stora bifogade filer används. Avsluta ett quiz med `/stop`, eller spara filen med `/deck add` och spela den.
bad-range = Jag kan inte läsa ”{ $given }” som ett intervall av kort. Skriv det som `21-40`.
range-outside = **{ $deck }** har { $size } kort, så korten { $cards } finns inte.
deck-of-own-class = **{ $deck }** hör till en klass där du är elev, så bara dess lärare kan ändra den eller ge uppgifter på den.
deck-hidden-from-you = **{ $deck }** är någon annans dolda kortlek. Bara den personen, lärarna i samma klasser och de som hanterar servern kan använda den.
deck-in-live-round = **{ $deck }** används i en liverunda i { $channel } och är låst tills den är slut.
part-in-exam = Korten { $cards } i **{ $deck }** ingår i ett prov i { $channel } tills det är utlämnat. Välj andra med `cards:`.
test-in-live-round = Det här är låst tills liverundan på samma kortlek i { $channel } är slut.
deck-about = { $deck ->
    [animals] Djur, på engelska
    [books] Böcker, sagor och myter, på engelska
    [countries] Världens länder, på engelska
    [films] Film, tv och anime, på engelska
    [food] Mat och dryck, på engelska
    [games] Spel och teknik, på engelska
    [history] Historia, på engelska
    [music] Musik, på engelska
    [nature] Väder, landskap och växter, på engelska
    [places] Städer, floder och sevärdheter, på engelska
    [school] Skola, matte och konst, på engelska
    [science] Vetenskap och rymden, på engelska
    [sports] Sport, på engelska
    [finnish] Vardagsord, finska till engelska
    [swedish] Vardagsord, svenska till engelska
    [german] Vardagsord, tyska till engelska
    [french] Vardagsord, franska till engelska
    [spanish] Vardagsord, spanska till engelska
    [pictures] Vad heter emojin på engelska?
    [pictures-finnish] Vad heter emojin på finska?
    [pictures-swedish] Vad heter emojin på svenska?
    [pictures-german] Vad heter emojin på tyska?
    [pictures-french] Vad heter emojin på franska?
    [pictures-spanish] Vad heter emojin på spanska?
   *[other] { "" }
}
