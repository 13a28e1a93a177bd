no-cards = In { $file } sind keine Karten. Schreib pro Zeile ein `Frage:Antwort` oder nimm eine Tabelle mit zwei Spalten.
