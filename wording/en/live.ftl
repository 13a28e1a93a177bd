command-class-live = Run a round together, one question at a time
option-class-live-seconds = Time for each question (default: 20)
option-class-live-teams = Split the players into this many teams
live-rules = Everyone answers in private, once, within { $seconds } seconds. A quicker right answer earns more. { $name } presses **Start**.
live-answered = { $count } answered
live-received = Your answer is in: **{ $answer }**
live-right = ✅ **{ $answer }** · { $right } of { $total }
live-wrong = ❌ { $answer } · { $count }
live-others = ❌ Other answers · { $count }
live-over = **The round is over.**
button-pause = Pause
live-teams-rules = You play in { $teams } teams, and your first answer puts you in one. The team with the best average wins.
live-your-team = You play for { $team }.
live-preview = **Preview.** A teacher's answer counts nowhere.
live-team-red = 🔴 Red team
live-team-blue = 🔵 Blue team
live-team-green = 🟢 Green team
live-team-yellow = 🟡 Yellow team
live-team-purple = 🟣 Purple team
live-team-orange = 🟠 Orange team
live-teams-heading = Teams, by average
live-players-heading = Players
button-my-place = My place
live-own-place =
    You are **#{ $rank }** of { $players }, with **{ $points ->
        [one] 1 point
       *[other] { $points } points
    }**.
live-gap =
    The next place up is { $points ->
        [one] 1 point
       *[other] { $points } points
    } away.
live-own-team = { $team } is **#{ $rank }** of { $teams }.
live-no-place = You have no place in this round: no answer of yours has counted.
live-forgotten = The points of this round are no longer kept.
option-class-live-graded = Count it in the grades (default: no)
live-graded = This round is **graded**.
live-ungraded = This round is **not graded**.
live-only-teachers = Only this class's teachers can stop its live round.
