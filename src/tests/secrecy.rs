//! What is withheld from students.
