# Model-translated from en.yaml.
mazes: Labyrinthe
maze: Labyrinth {number}
maze_range: Labyrinthe {first}–{last}
part: Teil {number}
start: Start
finish: Ziel
center: Mitte
beginner: Anfänger
easy: Leicht
medium: Mittel
hard: Schwer
expert: Profi
name: "Name:"
date: "Datum:"
instructions: Zeichne einen Weg vom Start zum Ziel, ohne durch eine Wand zu gehen.
which_entrance: Welcher Eingang führt zum Ziel?
which_exit: Welchen Ausgang kannst du erreichen?
which_pair: Nur ein Eingang führt zu einem Ausgang. Welche beiden sind es?
all_connect: Jeder Eingang führt zu jedem Ausgang. Finde die Wege!
to_center: Finde den Weg in die Mitte.
from_center: Beginne in der Mitte und finde hinaus.
quiz: Löse die Aufgabe und finde den Weg zur Antwort. Nur die richtige ist erreichbar.
times: "{first} · {second} = {answer}"
plus: "{first} + {second} = {answer}"
minus: "{first} − {second} = {answer}"
divided_by: "{first} : {second} = {answer}"
remainder: "{answer} R {remainder}"
number: "1.234,5"
trail_letters: Finde den Weg und schreibe die Buchstaben auf, an denen du vorbeikommst.
trail_numbers: Finde den Weg und schreibe die Zahlen auf, an denen du vorbeikommst.
trail_words: Finde den Weg und schreibe die Wörter auf, an denen du vorbeikommst.
trail_count: Zähle von {first} bis {last}, dann findest du den Weg.
forks: Folge den Pfeilen mit der richtigen Antwort und zeichne deinen Weg ein. Läufst du im Kreis? Dann prüfe alles vom Start an.
which_is_right: Was ist richtig?
follow: Male einen Weg vom Start zum Ziel an. Geh nach oben, unten, links oder rechts.
follow_even: Tritt nur auf gerade Zahlen.
follow_odd: Tritt nur auf ungerade Zahlen.
follow_multiples_of: Tritt nur auf Vielfache von {signs}.
follow_letter: Tritt nur auf den Buchstaben {signs}.
follow_word: Tritt nur auf das Wort „{signs}“.
follow_right: "Tritt nur auf: {signs}"
hazards: Weiche dieser Gefahr aus.
collect: Sammle alle {count} ein.
own_line: Berühre nie deine eigene Linie.
padlocks: Hol jeden Schlüssel vor seinem Schloss. Du darfst umkehren.
one_way: Geh nie gegen die Pfeilrichtung.
portals: Spring von einem Buchstaben zu seinem Zwilling.
shortest: Das ist der kürzeste Weg.
at_forks: "An den Abzweigungen: {arrows}"
key_order: "Schlüssel: {letters}"
hop_order: "Sprünge: {letters}"
weave: An einer Brücke geht es geradeaus darüber oder darunter.
reveal: Finde den Weg und male ihn aus. Es erscheint ein Bild!
photo: Finde den Weg und schau dann aus der Ferne.
road: Fahre den Weg mit dem Stift nach. Bleib zwischen den Linien!
jumps: "Spring so viele Felder weit, wie die Zahl auf deinem Feld sagt: gerade nach oben, unten, links oder rechts. Lande genau auf dem Stern."
no_left_turn: Fahr vom Start zum Ziel, nur geradeaus oder nach rechts. Bieg nie links ab, auch nicht in einer Kurve, und wende nie. Du darfst deine Linie kreuzen.
streets: Nie links abbiegen!
sequence: Folge den Wegen vom Start zum Ziel. Geh immer wieder in dieser Reihenfolge über die Zeichen. Du darfst deinen Weg kreuzen.
landings: Die Sprünge sind nummeriert.
terraces: Folge den Wegen und Treppen vom Start zum Ziel. Springen gilt nicht!
picture_names: de
solutions: Lösungen
solution_page: Lösung auf Seite {page}
puzzle_page: Seite {page}
answer: "Antwort: {answer}"
answer_entrance: Eingang {entrance}
answer_exit: Ausgang {exit}
answer_pair: Von {entrance} nach {exit}
copyright: Copyright © {holder}. Alle Rechte vorbehalten.
art_credit: Die Bilder beruhen auf Fluent Emoji von Microsoft und stehen unter der MIT-Lizenz.
belongs_to: Dieses Buch gehört
contents: Inhalt
how_to: So geht’s
rules: Geh dort hinein, wo ein Pfeil ins Labyrinth zeigt, und dort hinaus, wo einer nach außen zeigt. Kreuze nie eine Wand. In einer Sackgasse kehrst du um und versuchst einen anderen Weg. Ein Bleistift hilft!
on_tiles: Bleib auf den weißen Wegen zwischen den Blöcken.
on_roads: Folge dem Weg vom Start bis zum Ziel.
in_a_skin: Finde den Weg vom Start zum Ziel.
road_rules: Geh dort hinein, wo ein Pfeil ins Labyrinth zeigt, und dort hinaus, wo einer nach außen zeigt. Verlass nie den Weg. In einer Sackgasse kehrst du um und versuchst einen anderen Weg. Ein Bleistift hilft!
cover_count: "{count} Labyrinthe"
cover_levels: Von Seite zu Seite kniffliger
cover_solutions: Alle Lösungen stehen hinten im Buch
cover_pencil: Ein Stift genügt
volume: Band {number}
certificate: Urkunde
certificate_to: Verliehen an
certificate_for: für den Weg durch jedes Labyrinth
signed: "Unterschrift:"
progress: Mein Fortschritt
progress_rules: Male für jedes gelöste Labyrinth ein Feld aus.
preview_pages: Blick ins Buch
preview_range: Vom ersten bis zum letzten
preview_solutions: Mit allen Lösungen
