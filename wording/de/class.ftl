paper-box = Frage { $number }
class-locked = Diese Klasse ist geschlossen, und du gehörst nicht dazu. Bitte die Lehrkraft, dich aufzunehmen.
