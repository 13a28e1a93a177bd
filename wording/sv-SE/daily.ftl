command-daily = Spela dagens hemliga ord, samma för hela servern
daily-date = { $day } { $month ->
    [1] januari
    [2] februari
    [3] mars
    [4] april
    [5] maj
    [6] juni
    [7] juli
    [8] augusti
    [9] september
    [10] oktober
    [11] november
   *[12] december
}
daily-play = Spela
daily-share = Dela
daily-gave-up = Du gav upp, och det här var dagens ord.
daily-streak = 🔥 { $days ->
    [one] { $days } dag
   *[other] { $days } dagar
} i rad
daily-rank = Din plats i dag: **{ $rank }** av { $players }
daily-first = Du är först med att hitta det i dag.
daily-barred = Det här rankas inte, eftersom en admin har tagit bort dig från topplistorna.
daily-next = Nästa ord kommer { $when }.
daily-start-streak = Hitta det också, så har du en svit.
daily-shared = **{ $name }** hittade ordet på { $count ->
    [one] **{ $count }** gissning
   *[other] **{ $count }** gissningar
}.
daily-introduction = Varje dag har hela servern ett hemligt ord, och alla får ett försök för sig själva. Varje morgon visar jag gårdagens ord här, och vilka som löste det.
daily-invitation = Dagens ord har { $length }. Hur få gissningar behöver du?
daily-yesterday = Gårdagens ord var **{ $word }**.
daily-turnout = { $tried } försökte, och { $solvers ->
    [0] ingen hittade det.
   *[other] { $solvers } hittade det:
}
daily-server-streak = 🔥 Någon här har hittat ordet **{ $days }** dagar i rad.
daily-over = Den dagen är slut, och dess ord med. { $command } har ett nytt.
daily-needs-server = Varje server har sitt eget dagens ord, så spela det på en server.
daily-no-words = Bottens normala ordlista har inget ord som går att gömma.
daily-cannot-post = Jag kunde inte skriva i { $channel }, så inget har ändrats. Jag behöver Visa kanal, Skicka meddelanden och Bädda in länkar där.
daily-give-up-question = Ge upp? Du får se ordet, men din svit bryts och du får inget nytt försök i dag.
daily-keep-playing = Spela vidare
daily-shared-already = Du har redan delat det här resultatet.
daily-barred-share = Du kan inte dela det här, eftersom en admin har tagit bort dig från topplistorna.
daily-erased = Du spelade dagens ord innan du raderade dina data. Nästa ord kommer { $when }.
daily-last-week = 🏆 Förra veckans vinnare:
