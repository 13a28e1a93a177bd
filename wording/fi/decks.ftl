command-deck = Hallitse sanalistoja
command-deck-add = Tallenna sanalista tiedostosta tai liitä se tekstinä
command-deck-list = Näytä kaikki pakat
command-deck-show = Katso pakan kortit
command-deck-export = Lataa pakka tiedostona
command-deck-remove = Poista pakka
option-columns = Käytettävät kaksi saraketta, esimerkiksi 1,5
option-commas = Tulkitse pilkut synonyymien erottimiksi
option-hidden = Varaa pakka vain /class-kokeisiin ja piilota se peleistä
option-deck-add-name = Pakan nimi (oletus: tiedoston nimi)
button-replace = Korvaa
button-swap-sides = Vaihda puolet
form-new-deck = Uusi pakka
form-cards = Kortit, yksi kullekin riville
form-cards-example =
    kirja:book
    iso:big/large
form-deck-name = Nimi
deck-title = Pakka
deck-default-name = Sanalista
deck-hidden = piilotettu
deck-format = Muoto: { $format }
deck-saved = Pakka tallennettu
deck-not-saved = Pakkaa ei tallennettu
deck-swapped = Puolet vaihdettu
deck-next = Pelaa sitä komennolla `/quiz deck:` tai tee siitä palvelimella sanakoe komennolla `/class assign`.
deck-next-hidden = Sitä ei käytetä peleissä. Tee siitä koe komennolla `/class assign`.
deck-replace = Korvataanko pakka?
deck-name-taken = Pakka nimeltä **{ $deck }** on jo olemassa. Korvaa se tällä tai lisää tämä uudelleen ja anna eri nimi valinnalla `name`.
deck-list = Pakat
deck-list-empty = Tänne ei ole vielä tallennettu pakkoja. Lisää pakka komennolla `/deck add`.
deck-list-built-in = Valmiit pakat: { $decks }
deck-remove = Poistetaanko pakka **{ $deck }** ja sen { $count ->
    [one] 1 kortti
   *[other] { $count } korttia
}? Aiemmat tulokset ja kokeet säilyvät ennallaan.
deck-removed = Pakka on poistettu.
built-in-deck = **{ $deck }** on valmis pakka, eikä sitä voi poistaa. Jos lisäät samannimisen pakan, se tulee tämän tilalle.
too-many-decks = Tänne voi tallentaa enintään { $max } pakkaa. Tee tilaa komennolla `/deck remove`.
