paper-box = Fråga { $number }
class-locked = Klassen är låst och du är inte med i den. Be läraren lägga till dig.
