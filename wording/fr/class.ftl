paper-box = Question { $number }
class-locked = Cette classe est verrouillée et tu n’en fais pas partie. Demande à son prof de t’ajouter.
