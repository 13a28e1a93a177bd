-- A server's settings, bars and seasons, and its daily word.

-- Null is what holds for a server that has set nothing.
CREATE TABLE server (
    space         INTEGER PRIMARY KEY,
    language      TEXT,
    zone          TEXT, -- an IANA name
    daily_channel INTEGER
) STRICT;

-- Kept off the server's leaderboards. Their results stay.
CREATE TABLE barred (
    space  INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    PRIMARY KEY (space, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX barred_of_player ON barred (player);

-- A season lasts until the next one starts. Its winners are worked out from the results, so that
-- a bar or an erasure reaches them too.
CREATE TABLE season (
    space      INTEGER NOT NULL,
    number     INTEGER NOT NULL, -- from 1
    name       TEXT,
    started_at INTEGER NOT NULL,
    PRIMARY KEY (space, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_word (
    space     INTEGER NOT NULL,
    day       INTEGER NOT NULL,           -- since 1970-01-01, by the server's calendar
    language  TEXT NOT NULL,
    word      TEXT NOT NULL,
    lap       INTEGER NOT NULL,           -- how often the language's list had been used up
    announced INTEGER NOT NULL DEFAULT 0, -- by the morning post
    PRIMARY KEY (space, day)
) STRICT, WITHOUT ROWID;

CREATE TABLE daily_go (
    space       INTEGER NOT NULL,
    day         INTEGER NOT NULL,
    player      INTEGER NOT NULL REFERENCES player ON DELETE CASCADE,
    trail       TEXT NOT NULL,    -- for each guess: h(it), m(iss), w(rong word) or s(olved)
    latest      TEXT,             -- the latest guess, until the go is finished
    streak      INTEGER NOT NULL, -- days solved in a row, up to this one; 0 unless it is solved
    finished_at INTEGER,
    PRIMARY KEY (space, day, player),
    FOREIGN KEY (space, day) REFERENCES daily_word ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_go_of_player ON daily_go (player, space, day);
