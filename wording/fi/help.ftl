command-help = Katso peliohjeet
help-title = Wordhall
help =
    Aloita peli heti alla olevista painikkeista tai käytä komentoa.

    {"**Pelit**"}
    `/hangman` Arvaa sana ennen kuudetta hutia. Valinnalla `player2:` kaveri keksii sanan.
    `/guess` Päättele sana kirjain kerrallaan.
    `/type` Kirjoita nopeasti: selviytyminen, spurtti tai kisa.
    `/quiz` Harjoittele sanoja pakasta tai omasta tiedostosta.

    Pelaa chatissa, painikkeilla tai komennolla `/guess text:`. `/stop` lopettaa pelin.

    {"**Sinulle**"}
    `/review` Kertaa sanoja, jotka menivät väärin.
    `/leaderboard` ja `/stats` Katso, miten pärjäät.
    `/mydata` Lataa tai poista omat tietosi.

    {"**Opettajille**"}
    `/deck add` Tallenna sanalista tai laskentataulukko.
    `/class assign` Tee siitä koe tai pidä yhteinen kierros komennolla `/class live`.
    `/class report` Hae tulokset.
