//! Exam papers and homework.
