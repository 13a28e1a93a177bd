command-daily = Arvaa päivän sana, joka on sama koko palvelimelle
daily-date = { $day }.{ $month }.
daily-play = Pelaa
daily-share = Jaa
daily-gave-up = Luovutit, ja tämä oli päivän sana.
daily-streak = 🔥 { $days } päivän putki
daily-rank = Sijoituksesi tänään: **{ $rank }**/{ $players }
daily-first = Ratkaisit sen tänään ensimmäisenä.
daily-barred = Tulos ei näy tulostaulussa, koska ylläpitäjä on sulkenut sinut niistä.
daily-next = Seuraava sana tulee { $when }.
daily-start-streak = Ratkaise sekin, niin putki alkaa.
daily-shared = **{ $name }** ratkaisi sanan **{ $count }** arvauksella.
daily-introduction = Koko palvelimella on joka päivä yksi yhteinen sana, jota jokainen saa arvata kerran muiden näkemättä. Kerron täällä joka aamu eilisen sanan ja sen ratkaisijat.
daily-invitation = Päivän sanassa on { $length }. Kuinka vähillä arvauksilla selviät?
daily-yesterday = Eilinen sana oli **{ $word }**.
daily-turnout = { $tried } yritti, ja { $solvers ->
    [0] sana jäi ratkaisematta.
   *[other] { $solvers } ratkaisi sen:
}
daily-server-streak = 🔥 Sana on ratkennut täällä **{ $days }** päivänä peräkkäin.
daily-over = Päivä on vaihtunut ja sana sen mukana. Uuden saat komennolla { $command }.
daily-needs-server = Jokaisella palvelimella on oma päivän sanansa, joten pelaa palvelimella.
daily-no-words = Botin ylläpitäjän normaalissa sanalistassa ei ole arvattavaksi sopivaa sanaa.
daily-cannot-post = En voinut lähettää viestiä kanavalle { $channel }, joten mikään ei muuttunut. Tarvitsen siellä oikeudet View Channel, Send Messages ja Embed Links.
daily-give-up-question = Luovutatko? Näet sanan, mutta putkesi katkeaa, etkä saa tänään uutta yritystä.
daily-keep-playing = Jatka peliä
daily-shared-already = Olet jo jakanut tämän tuloksen.
daily-barred-share = Et voi jakaa tulosta, koska ylläpitäjä on sulkenut sinut tulostauluista.
daily-erased = Käytit päivän yrityksesi ennen tietojesi poistamista. Seuraava sana tulee { $when }.
daily-last-week = 🏆 Viime viikon voittajat:
