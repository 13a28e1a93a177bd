live-only-teachers = Seuls les profs de cette classe peuvent arrêter sa manche en direct.
