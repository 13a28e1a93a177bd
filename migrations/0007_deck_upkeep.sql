-- What each deck counts against the quota of its server or owner.
ALTER TABLE deck ADD COLUMN text_bytes INTEGER NOT NULL DEFAULT 0;
UPDATE deck SET text_bytes = (
    SELECT coalesce(sum(octet_length(prompt) + octet_length(answer)), 0)
    FROM card WHERE card.deck = deck.id);

-- 1.0 did not record which card a review card was a copy of, so a correction finds these by text.
ALTER TABLE review_card ADD COLUMN untraced INTEGER NOT NULL DEFAULT 0;
UPDATE review_card SET untraced = 1 WHERE card IS NULL;
CREATE INDEX untraced_review ON review_card (prompt) WHERE untraced = 1;
