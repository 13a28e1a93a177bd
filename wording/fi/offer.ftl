quiz-for-class = Tämä visa on vain sinulle. Jos haluat antaa sen luokallesi, valitse tapa.
button-set = Anna
offer-homework = Jokaista sanaa kysytään, kunnes sen osaa. Läksy ei vaikuta arvosanaan.
offer-exam = Koe vaikuttaa arvosanaan. Oppilaat näkevät tuloksensa, kun julkaiset ne.
offer-for = { $count ->
        [0] Valitse ainakin yksi luokka.
       *[other] Kenelle: { $channels }
    }
offer-classes = Luokat
offer-here = tämä kanava
offer-time = Aika
offer-days = Aikaa { $days ->
        [one] 1 päivä
        [7] viikko
       *[other] { $days } päivää
    }
offer-minutes = { $minutes ->
        [0] Ei aikarajaa
       *[other] { $minutes } minuuttia kullekin
    }
offer-opens-now = Avautuu heti tällä kanavalla
offer-waits = Odottaa, kunnes painat ”Avaa nyt”
offer-gone = Se on jo annettu tai ei ole enää tallessa. Kokeesi näyttää `/class list`, ja uuden saat komennolla `/deck show`.
