command-class-live = Pidä yhteinen kierros kysymys kerrallaan
option-class-live-seconds = Vastausaika sekunteina kysymystä kohti (oletus: 20)
option-class-live-teams = Jaa pelaajat näin moneen joukkueeseen
live-rules = Jokainen vastaa kerran muiden näkemättä, ja aikaa on { $seconds } sekuntia. Mitä nopeammin vastaat oikein, sitä enemmän saat pisteitä. { $name } painaa **Aloita**.
live-answered = { $count } vastannut
live-received = Vastauksesi tuli perille: **{ $answer }**
live-right = ✅ **{ $answer }** · { $right }/{ $total }
live-wrong = ❌ { $answer } · { $count }
live-others = ❌ Muut vastaukset · { $count }
live-over = **Kierros on ohi.**
button-pause = Tauko
live-teams-rules = Joukkueita on { $teams }, ja saat omasi tietää ensimmäisellä vastauksella. Paras keskiarvo voittaa.
live-your-team = Joukkueesi on { $team }.
live-preview = **Esikatselu.** Opettajan vastausta ei lasketa mihinkään.
live-team-red = 🔴 Punaiset
live-team-blue = 🔵 Siniset
live-team-green = 🟢 Vihreät
live-team-yellow = 🟡 Keltaiset
live-team-purple = 🟣 Violetit
live-team-orange = 🟠 Oranssit
live-teams-heading = Joukkueet keskiarvon mukaan
live-players-heading = Pelaajat
button-my-place = Oma sijoitus
live-own-place =
    Olet sijalla **{ $rank }**/{ $players }, ja sinulla on **{ $points ->
        [one] 1 piste
       *[other] { $points } pistettä
    }**.
live-gap =
    Seuraavaan sijaan on matkaa { $points ->
        [one] 1 piste
       *[other] { $points } pistettä
    }.
live-own-team = { $team } on sijalla **{ $rank }**/{ $teams }.
live-no-place = Sinulla ei ole sijoitusta, koska yhtään vastaustasi ei ole laskettu tällä kierroksella.
live-forgotten = Tämän kierroksen pisteet eivät ole enää tallessa.
option-class-live-graded = Laske kierros mukaan arvosanaan (oletus: ei)
live-graded = Tämä kierros **arvioidaan**.
live-ungraded = Tätä kierrosta **ei arvioida**.
live-only-teachers = Vain tämän luokan opettajat voivat lopettaa sen live-kierroksen.
