## Liitetiedostot

upload-too-large = Tiedosto { $file } on liian suuri: tässä raja on { $limit } MiB. Lähetä pienempi tiedosto.
upload-interrupted = Jouduin lopettamaan ennen kuin sain luettua tiedoston { $file }. Lähetä tiedosto hetken päästä uudelleen.
upload-unfetchable = En saanut haettua tiedostoa { $file }. Tarkista se ja yritä uudelleen.
discord-file-left-out = Jätin pois tiedoston { $file }: se on pakattunakin suurempi kuin { $limit } MiB, jonka Discord sallii.

## Mitä vain moderaattori tai ylläpitäjä voi muuttaa

discord-not-in-thread = Minua ei ole lisätty tähän yksityiseen ketjuun, joten en näe sen viestejä enkä voi kirjoittaa siihen. Mainitse minut ensin täällä ja yritä sitten uudelleen.
discord-needs-connect = Puhekanavan chatissa tarvitsen myös oikeuden **Yhdistä**. Pyydä moderaattoria antamaan se tai käytä tekstikanavaa.
discord-needs-members-intent = Discord ei vielä anna minun luetella roolin jäseniä. Pyydä botin ylläpitäjää ottamaan **Server Members Intent** käyttöön Bot-sivulla osoitteessa <https://discord.com/developers/applications> ja yritä sitten uudelleen.
discord-members-unlisted = En saanut Discordilta jäsenluetteloa, joten mikään ei muuttunut. Yritä hetken päästä uudelleen.
