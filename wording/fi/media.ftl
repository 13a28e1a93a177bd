## Files that are refused

media-error = Tiedostoa { $file } ei voi liittää korttiin. { $cause }
media-too-large = Sen koko on yli { $most } MiB. Tallenna pienempi kopio.
media-too-many-pixels = Siinä on yli { $most } megapikseliä (16-bittisillä väreillä raja on puolet tästä). Tallenna pienempi kopio.
media-too-long = Se kestää yli { $most } sekuntia. Lyhennä sitä.
media-unsupported = Tallenna kuva PNG-, JPEG- tai WebP-muodossa ja äänite mp3-, wav-, ogg- tai m4a-muodossa (AAC-LC).
media-damaged = Se on vioittunut tai katkennut. Tallenna se uudelleen.
media-empty = Siinä ei ole ääntä.
media-server-full = Palvelimelle mahtuu { $most } MiB kuvia ja äänitteitä, eivätkä nämä enää mahdu. Poista pakkoja ja kokeita, joita et enää tarvitse.
media-person-full = Voit säilyttää { $most } MiB kuvia ja äänitteitä, eivätkä nämä enää mahdu. Poista jokin oma pakkasi. Vain pelaamasi tiedoston kuvat ja äänet poistuvat vuorokaudessa.
media-gone = Kuva tai äänite on poistettu.

## Questions

option-listen = Sanelu: kuuntele vastaus ja kirjoita se
button-listen = Kuuntele
question-picture = Mitä kuvassa on?
question-sound = Mitä kuulet?
dictation-task = 🎧 Kuuntele ja kirjoita kuulemasi
dictation-hint = Vihje: **{ $hint }**
clip-attached = Tässä on äänite.
speech-not-set = Tämän pakan kielelle ei ole puheääntä. Botin ylläpitäjä voi määrittää sen asetuksella `{ $setting }`, tai opettaja voi lisätä äänitteet komennolla `/deck attach`.
speech-failed = Puheääni ei toiminut, eikä mitään arvosteltu. Yritä hetken kuluttua uudelleen. Jos vika jatkuu, pyydä botin ylläpitäjää tarkistamaan asetus `{ $setting }`.
speech-busy = Puheääni on varattu, eikä mitään arvosteltu. Yritä hetken kuluttua uudelleen.
picture-title = Vastauksen kuva
media-overrun = { $limit } Tallenna pienempi kopio.
media-missing = Se puuttuu tiedostosta, eikä linkkejä koskaan avata.
media-deck-full = Pakassa on jo täydet { $most } MiB mediaa. Saat kaikki, kun tuot vähemmän kerrallaan.
media-deck-too-slow = Pakan medialle varatut { $minutes } minuuttia täyttyivät. Saat kaikki, kun tuot vähemmän kerrallaan.
