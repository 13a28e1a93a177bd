## Files that are refused

media-error = Tiedostoa { $file } ei voi liittää korttiin. { $cause }
media-too-large = Sen koko on yli { $most } MiB. Tallenna pienempi kopio.
media-too-many-pixels = Siinä on yli { $most } megapikseliä (16-bittisillä väreillä raja on puolet tästä). Tallenna pienempi kopio.
media-too-long = Se kestää yli { $most } sekuntia. Lyhennä sitä.
media-unsupported = Tallenna kuva PNG-, JPEG- tai WebP-muodossa ja äänite mp3-, wav-, ogg- tai m4a-muodossa (AAC-LC).
media-damaged = Se on vioittunut tai katkennut. Tallenna se uudelleen.
media-empty = Siinä ei ole ääntä.
