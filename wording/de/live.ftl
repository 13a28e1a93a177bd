live-only-teachers = Nur die Lehrkräfte dieser Klasse können ihre Live-Runde beenden.
