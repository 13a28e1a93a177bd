forgotten = Ne kortit eivät ole enää muistissani. Liitä tiedosto uudelleen tai kertaa väärin menneet komennolla `/review`.
no-such-deck = Täällä ei ole käytettävissä pakkaa nimeltä ”{ $deck }”. Valitse pakka listasta, joka avautuu, kun kirjoitat.
deck-gone = Tuo pakka ei ole enää käytettävissä. Valitse toinen.
deck-in-exam = **{ $deck }** on kokeena kanavalla { $channel }, eikä sitä voi pelata ennen tulosten julkaisua. Valitse toinen pakka.
too-few-for-choices = Pakassa **{ $deck }** on liian vähän erilaisia vastauksia monivalintaan. Jätä `choices:` pois.
no-questions = Pakassa **{ $deck }** ei ole kortteja, joita voisi kysyä näin. Sanalistaa voi pelata komennoilla `/hangman`, `/guess` ja `/type` tai valinnalla `listen:True`.
test-sealed = Tämä sanakoe on piilossa, kunnes samojen korttien koe kanavalla { $channel } on julkaistu.
sitting-an-exam = Siinä on sanoja kokeesta **{ $test }** kanavalla { $channel }, joten se on piilossa, kunnes olet palauttanut kokeen.
too-many-attached = Liian monta suurta liitetiedostoa on pelattavana. Lopeta visa komennolla `/stop` tai tallenna tiedosto komennolla `/deck add` ja pelaa sitä.
bad-range = En osaa lukea korttiväliä ”{ $given }”. Kirjoita se muodossa `21-40`.
range-outside = Pakassa **{ $deck }** on { $size ->
        [one] 1 kortti
       *[other] { $size } korttia
    }, joten siinä ei ole kortteja { $cards }.
deck-of-own-class = **{ $deck }** kuuluu luokalle, jonka oppilas olet, joten vain sen opettajat voivat hallita sitä tai tehdä siitä kokeen.
deck-hidden-from-you = **{ $deck }** on toisen piilotettu pakka. Sitä voivat käyttää sen tallentaja, hänen opettajaparinsa ja palvelimen hallinnoijat.
deck-in-live-round = Pakasta **{ $deck }** on live-kierros kanavalla { $channel }. Se vapautuu, kun kierros päättyy.
part-in-exam = Pakan **{ $deck }** kortit { $cards } ovat kokeessa kanavalla { $channel }, kunnes se julkaistaan. Valitse muita valinnalla `cards:`.
test-in-live-round = Tämä odottaa, kunnes samojen korttien live-kierros kanavalla { $channel } päättyy.
deck-about = { $deck ->
    [animals] Eläimet, englanniksi
    [books] Kirjat, sadut ja myytit, englanniksi
    [countries] Maailman maat, englanniksi
    [films] Elokuvat, sarjat ja anime, englanniksi
    [food] Ruoka ja juoma, englanniksi
    [games] Pelit ja tekniikka, englanniksi
    [history] Historia, englanniksi
    [music] Musiikki, englanniksi
    [nature] Sää, maisemat ja kasvit, englanniksi
    [places] Kaupungit, joet ja nähtävyydet, englanniksi
    [school] Koulu, matikka ja taide, englanniksi
    [science] Tiede ja avaruus, englanniksi
    [sports] Urheilu, englanniksi
    [finnish] Arkisanoja suomesta englantiin
    [swedish] Arkisanoja ruotsista englantiin
    [german] Arkisanoja saksasta englantiin
    [french] Arkisanoja ranskasta englantiin
    [spanish] Arkisanoja espanjasta englantiin
    [pictures] Nimeä emoji englanniksi
    [pictures-finnish] Nimeä emoji suomeksi
    [pictures-swedish] Nimeä emoji ruotsiksi
    [pictures-german] Nimeä emoji saksaksi
    [pictures-french] Nimeä emoji ranskaksi
    [pictures-spanish] Nimeä emoji espanjaksi
   *[other] { "" }
}
