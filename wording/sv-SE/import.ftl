no-cards = Det finns inga kort i { $file }. Skriv ett `fråga:svar` per rad eller använd en tabell med två kolumner.
