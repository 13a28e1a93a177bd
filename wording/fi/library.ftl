forgotten = Ne kortit eivät ole enää muistissani. Liitä tiedosto uudelleen tai kertaa väärin menneet komennolla `/review`.
no-such-deck = Täällä ei ole käytettävissä pakkaa nimeltä ”{ $deck }”. Valitse pakka listasta, joka avautuu, kun kirjoitat.
deck-gone = Tuo pakka ei ole enää käytettävissä. Valitse toinen.
deck-in-exam = **{ $deck }** on kokeena kanavalla { $channel }, eikä sitä voi pelata ennen tulosten julkaisua. Valitse toinen pakka.
too-few-for-choices = Pakassa **{ $deck }** on liian vähän erilaisia vastauksia monivalintaan. Jätä `choices:` pois.
