command-admin = Tämän palvelimen asetukset, sulkemiset ja kaudet
command-admin-settings = Näytä tai aseta palvelimen kieli, aikavyöhyke ja päivän sana
command-admin-bar = Sulje jäsen kaikista tulostauluista poistamatta mitään
command-admin-unbar = Palauta suljettu jäsen tulostauluihin
command-admin-season = Julkista voittajat ja aloita tulostaulut alusta
option-admin-settings-language = Sanojen ja julkisten viestien kieli
option-admin-settings-timezone = Määräaikojen, arvosanakirjojen ja päivän sanan aikavyöhyke
option-admin-settings-daily = Kanava, jolle päivän sanan aamuviesti tulee
option-admin-bar-user = Kuka suljetaan tulostauluista
option-admin-unbar-user = Kuka palautetaan
option-admin-season-name = Uuden kauden nimi
admin-settings-title = Palvelimen asetukset
admin-saved = ✅ Tallennettu.
admin-language = **Kieli**
    Sanojen ja julkisten viestien kieli on { $language }.
admin-language-of-words = **Kieli**
    Sanojen kieli on { $language }. Viestit noudattavat kunkin jäsenen Discordin kieltä.
admin-zone = **Aikavyöhyke**
    { $zone }, jossa kello on nyt { $time }
admin-hosts-zone = **Aikavyöhyke**
    Botin oma, jossa kello on nyt { $time }
admin-daily = **Päivän sana**
    Aamuviesti tulee kanavalle { $channel }, seuraavan kerran { $next }
admin-daily-off = **Päivän sana**
    Ei aamuviestiä. Jäsenet voivat silti pelata.
admin-season = **Kausi**
    { $season }
admin-barred-list = **Suljettu tulostauluista**
admin-settings-tip = Muuta asetusta antamalla tälle komennolle `language`, `timezone`, `daily` tai `words`.
admin-turn-off-daily = Lopeta aamuviestit
admin-unknown-zone = En tunne aikavyöhykettä ”{ $zone }”, joten mikään ei muuttunut. Kirjoita suuri kaupunki englanniksi, esimerkiksi Helsinki.
admin-barred = **{ $name }** on suljettu kaikista tämän palvelimen tulostauluista. Hän voi yhä pelata, eikä tuloksia poisteta. { $command } palauttaa hänet.
admin-unbarred = **{ $name }** on taas tulostauluissa kaikkine tuloksineen.
admin-not-barred = **{ $name }** ei ole suljettuna.
season-confirm = Aloitetaanko **{ $season }** nyt? Julkistan tähänastiset voittajat tällä kanavalla, ja tulostaulut alkavat tyhjästä. Tuloksia ei poisteta, mutta kautta ei voi perua.
season-start = Aloita kausi
season-name-too-long = Nimi on liian pitkä. Kokeile enintään 16 merkin nimeä.
season-already-started = Uusi kausi on jo aloitettu tämän kysymyksen jälkeen, joten mikään ei muuttunut.
season-started = **{ $season }** on alkanut.
option-admin-settings-words = Pakka, jonka vastauksista päivän sana arvotaan
admin-partly-translated = Ruotsiksi, saksaksi, ranskaksi ja espanjaksi on kielimallin kääntämät pelit, tulostaulut, päivän sana, opettelu ja ohjeet. Muu on englanniksi.
admin-words = Uudet sanat arvotaan pakasta **{ $deck }**.
admin-words-unavailable = Sen pakka on kokeessa, piilotettu tai poistettu, joten käytössä ovat tavalliset sanat.
admin-words-hidden = **{ $deck }** on piilotettu, ja päivän sana paljastaisi sen sanoja. Mikään ei muuttunut.
admin-words-unfit = Mikään pakan **{ $deck }** vastaus ei ole 2–40 kirjaimen sana, joten mikään ei muuttunut.
admin-unset-language = Poista kielivalinta
admin-unset-zone = Poista aikavyöhyke
admin-unset-words = Käytä tavallisia sanoja
