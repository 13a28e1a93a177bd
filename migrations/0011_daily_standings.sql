-- The daily word earns points and can come from a deck, and erasure no longer helps a cheat.

-- At most one is set: a saved deck, which may have been removed since, or a built-in one.
ALTER TABLE server ADD COLUMN words_deck INTEGER;
ALTER TABLE server ADD COLUMN words_built_in TEXT;

-- The name of the deck that the word came from. Each deck counts its own laps.
ALTER TABLE daily_word ADD COLUMN deck TEXT;

ALTER TABLE daily_go ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
ALTER TABLE daily_go ADD COLUMN points INTEGER NOT NULL
    GENERATED ALWAYS AS (iif(streak > 0, max(1, 21 - length(trail)), 0));

-- The two tables below do not cascade from `player`, and so outlive an erasure.

ALTER TABLE barred RENAME TO barred_until_erased;
CREATE TABLE barred (
    space  INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (space, player)
) STRICT, WITHOUT ROWID;
INSERT INTO barred (space, player) SELECT space, player FROM barred_until_erased;
DROP TABLE barred_until_erased;
CREATE INDEX barred_of_player ON barred (player);

-- That someone has begun a day's word. A job deletes it when the day ends.
CREATE TABLE daily_begun (
    space  INTEGER NOT NULL,
    day    INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (space, day, player)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER go_begun AFTER INSERT ON daily_go
BEGIN
    INSERT INTO daily_begun (space, day, player) VALUES (new.space, new.day, new.player)
    ON CONFLICT DO NOTHING;
END;
