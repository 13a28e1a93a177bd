quiz-for-class = This quiz is for you alone. To give it to your class, choose how.
button-set = Set
offer-homework = Each word is asked until it is known. It does not count in the grade.
offer-exam = It counts in the grade, and students see their marks when you release them.
offer-for = { $count ->
        [0] Choose at least one class.
       *[other] For { $channels }
    }
offer-classes = Classes
offer-here = this channel
offer-time = Time
offer-days = Due in { $days ->
        [one] 1 day
        [7] a week
       *[other] { $days } days
    }
offer-minutes = { $minutes ->
        [0] No time limit
       *[other] { $minutes } minutes each
    }
offer-opens-now = Opens now in this channel
offer-waits = Waits for “Open now”
offer-gone = That is set already, or no longer kept. `/class list` has your tests, and `/deck show` sets another.
