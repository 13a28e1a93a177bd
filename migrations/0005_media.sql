-- Pictures and recordings, each once, under the hash that cards name them by.
CREATE TABLE media (
    id         TEXT PRIMARY KEY,
    size       INTEGER NOT NULL,
    space      INTEGER, -- whose quota it counts against; null once they are erased
    held_until INTEGER, -- it is kept until then even if no card uses it
    bytes      BLOB NOT NULL
) STRICT;

CREATE INDEX media_of_space ON media (space, size);
CREATE INDEX held_media ON media (held_until) WHERE held_until IS NOT NULL;

-- So that looking for unused files costs nothing where cards have none.
CREATE INDEX card_with_media ON card (media) WHERE media IS NOT NULL;
CREATE INDEX test_card_with_media ON test_card (media) WHERE media IS NOT NULL;
CREATE INDEX review_card_with_media ON review_card (media) WHERE media IS NOT NULL;
