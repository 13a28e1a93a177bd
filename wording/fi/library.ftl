forgotten = Ne kortit eivät ole enää muistissani. Liitä tiedosto uudelleen tai kertaa väärin menneet komennolla `/review`.
no-such-deck = Täällä ei ole käytettävissä pakkaa nimeltä ”{ $deck }”. Valitse pakka listasta, joka avautuu, kun kirjoitat.
deck-gone = Tuo pakka ei ole enää käytettävissä. Valitse toinen.
deck-in-exam = **{ $deck }** on kokeena kanavalla { $channel }, eikä sitä voi pelata ennen tulosten julkaisua. Valitse toinen pakka.
too-few-for-choices = Pakassa **{ $deck }** on liian vähän erilaisia vastauksia monivalintaan. Jätä `choices:` pois.
no-questions = Pakassa **{ $deck }** ei ole kortteja, joita voisi kysyä näin. Sanalistaa voi pelata komennoilla `/hangman`, `/guess` ja `/type` tai valinnalla `listen:True`.
test-sealed = Tämä sanakoe on piilossa, kunnes saman pakan koe kanavalla { $channel } on julkaistu.
sitting-an-exam = Siinä on sanoja kokeesta **{ $test }** kanavalla { $channel }, joten se on piilossa, kunnes olet palauttanut kokeen.
