-- Only a class that has never had a teacher is there for the taking.
ALTER TABLE class ADD COLUMN claimed INTEGER NOT NULL DEFAULT 0;
UPDATE class SET claimed = 1 WHERE channel IN (
    SELECT channel FROM class
    WHERE id IN (SELECT class FROM class_member WHERE role = 'teacher')
       OR id IN (SELECT class FROM history WHERE author_name IS NOT NULL));

ALTER TABLE class ADD COLUMN discord_role INTEGER; -- that it was last enrolled by

-- Made a teacher by someone else, and has not used /class there since.
ALTER TABLE class_member ADD COLUMN invited INTEGER NOT NULL DEFAULT 0;
UPDATE class_member SET invited = 1
WHERE role = 'teacher' AND NOT moderator AND NOT EXISTS (
    SELECT 1 FROM history WHERE history.class = class_member.class AND author = player);

-- When they put themselves on the list. Null once a teacher has named them.
ALTER TABLE class_member ADD COLUMN self_enrolled INTEGER;
UPDATE class_member SET self_enrolled = (
    SELECT iif(max(author_name) IS NULL, max(at), NULL) FROM history
    WHERE history.class = class_member.class AND student = player
      AND topic IN ('role', 'name', 'number', 'time', 'marking'))
WHERE role = 'student';

-- An exam that opens only when a teacher opens it.
ALTER TABLE test ADD COLUMN waits INTEGER NOT NULL DEFAULT 0;
