upload-too-large = { $file } är större än { $limit } MiB, som är gränsen här. Skicka en mindre fil.
upload-interrupted = Jag var tvungen att sluta innan jag hade läst { $file }. Skicka filen igen om en stund.
upload-unfetchable = Jag kunde inte hämta filen { $file }. Kontrollera den och försök igen.
discord-file-left-out = Jag fick utelämna { $file }: även packad är den större än de { $limit } MiB som Discord tar emot.
discord-not-in-thread = Jag är inte med i den här privata tråden och kan varken läsa eller skriva här. Nämn mig här först och försök igen.
discord-needs-connect = I en röstkanals chatt behöver jag också behörigheten **Anslut**. Be en moderator om den eller använd en textkanal.
discord-needs-members-intent = Discord låter mig inte lista en rolls medlemmar än. Be den som driver mig att slå på **Server Members Intent** på sidan Bot på <https://discord.com/developers/applications> och försök igen.
discord-members-unlisted = Discord gav mig ingen medlemslista, så inget har ändrats. Försök igen om en stund.
