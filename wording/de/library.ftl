forgotten = Diese Karten habe ich nicht mehr im Speicher. Häng die Datei noch einmal an oder übe deine Fehler mit `/review`.
no-such-deck = Hier gibt es keinen Stapel namens „{ $deck }“. Wähl einen aus der Liste, die beim Tippen erscheint.
deck-gone = Diesen Stapel gibt es nicht mehr. Wähl einen anderen.
deck-in-exam = **{ $deck }** gehört zu einem Test in { $channel } und ist bis zu dessen Freigabe gesperrt. Wähl einen anderen Stapel.
too-few-for-choices = **{ $deck }** hat zu wenige verschiedene Antworten für eine Auswahl. Lass `choices:` weg.
no-questions = **{ $deck }** hat keine Karten, die sich so abfragen lassen. Eine Wortliste geht in `/hangman`, `/guess` und `/type` oder mit `listen:True`.
test-sealed = Diese Aufgabe ist gesperrt, bis der Test zum selben Stapel in { $channel } freigegeben ist.
sitting-an-exam = Das enthält Wörter aus **{ $test }** in { $channel } und ist gesperrt, bis du den Test abgegeben hast.
too-many-attached = Es sind zu viele große Anhänge im Spiel. Beende ein Quiz mit `/stop` oder speichere die Datei mit `/deck add`.
bad-range = Ich kann „{ $given }“ nicht als Kartenbereich lesen. Schreib ihn so: `21-40`.
range-outside = **{ $deck }** hat { $size ->
        [one] { $size } Karte
       *[other] { $size } Karten
    }, also gibt es die Karten { $cards } nicht.
deck-of-own-class = **{ $deck }** gehört zu einer Klasse, in der du lernst. Nur ihre Lehrkräfte können den Stapel verwalten oder aufgeben.
deck-hidden-from-you = **{ $deck }** ist ein verborgener Stapel einer anderen Person. Nur sie, die Lehrkräfte ihrer Klassen und die Serververwaltung können ihn nutzen.
deck-in-live-round = **{ $deck }** läuft in einer Live-Runde in { $channel } und ist bis zu deren Ende gesperrt.
part-in-exam = Die Karten { $cards } aus **{ $deck }** gehören zu einem Test in { $channel } und sind bis zu dessen Freigabe gesperrt. Wähl andere mit `cards:`.
test-in-live-round = Das ist gesperrt, bis die Live-Runde zum selben Stapel in { $channel } endet.
deck-about = { $deck ->
    [animals] Tiere, auf Englisch
    [books] Bücher, Märchen und Mythen, auf Englisch
    [countries] Länder der Welt, auf Englisch
    [films] Filme, Serien und Anime, auf Englisch
    [food] Essen und Trinken, auf Englisch
    [games] Spiele und Technik, auf Englisch
    [history] Geschichte, auf Englisch
    [music] Musik, auf Englisch
    [nature] Wetter, Landschaft und Pflanzen, auf Englisch
    [places] Städte, Flüsse und Wahrzeichen, auf Englisch
    [school] Schule, Mathe und Kunst, auf Englisch
    [science] Wissenschaft und Weltall, auf Englisch
    [sports] Sport, auf Englisch
    [finnish] Alltagswörter, Finnisch–Englisch
    [swedish] Alltagswörter, Schwedisch–Englisch
    [german] Alltagswörter, Deutsch–Englisch
    [french] Alltagswörter, Französisch–Englisch
    [spanish] Alltagswörter, Spanisch–Englisch
    [pictures] Emojis auf Englisch benennen
    [pictures-finnish] Emojis auf Finnisch benennen
    [pictures-swedish] Emojis auf Schwedisch benennen
    [pictures-german] Emojis auf Deutsch benennen
    [pictures-french] Emojis auf Französisch benennen
    [pictures-spanish] Emojis auf Spanisch benennen
   *[other] { "" }
}
