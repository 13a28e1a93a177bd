-- A make-up's answers reach the student's memory without a job.
DELETE FROM job WHERE id LIKE 'test-make-up:%';
