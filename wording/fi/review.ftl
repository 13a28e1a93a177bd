command-review = Kertaa sanoja, jotka menivät väärin
option-export = Lataa kertauskorttisi pakkatiedostona
review-title = Kertaus
review-due = { $count } jäljellä
review-done = Siinä kaikki tältä erää. Seuraava sana tulee kerrattavaksi { $when }.
review-empty = Ei kerrattavaa. Tänne tulevat sanat, jotka menevät väärin visassa tai kokeessa.
review-withheld = Koe tai live-kierros on kesken, joten sen sanoja sisältävät kortit ovat toistaiseksi piilossa.
review-full = Kertauksessasi on { $most } korttia, eikä enempää mahdu. Uusia sanoja ei lisätä.
