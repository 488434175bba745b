# Model-translated from en.yaml.
mazes: Labirinti
maze: Labirinto {number}
maze_range: Labirinti {first}–{last}
part: Parte {number}
start: Inizio
finish: Arrivo
center: Centro
beginner: Principiante
easy: Facile
medium: Medio
hard: Difficile
expert: Esperto
name: "Nome:"
date: "Data:"
instructions: Traccia un percorso dall’inizio all’arrivo senza attraversare i muri.
which_entrance: Quale entrata porta all’arrivo?
which_exit: Quale uscita puoi raggiungere?
which_pair: Solo un’entrata porta a un’uscita. Quali sono?
all_connect: Ogni entrata porta a ogni uscita. Trova i percorsi!
to_center: Trova la strada fino al centro.
from_center: Parti dal centro e trova l’uscita.
quiz: Trova la risposta e poi la strada. Si può raggiungere solo quella giusta.
times: "{first} × {second} = {answer}"
plus: "{first} + {second} = {answer}"
minus: "{first} − {second} = {answer}"
divided_by: "{first} : {second} = {answer}"
remainder: "{answer} r {remainder}"
number: "1.234,5"
trail_letters: Trova la strada e scrivi le lettere che incontri.
trail_numbers: Trova la strada e scrivi i numeri che incontri.
trail_words: Trova la strada e scrivi le parole che incontri.
trail_count: Conta da {first} a {last} per trovare la strada.
forks: Segui le frecce con la risposta giusta e traccia il tuo percorso. Giri in tondo? Ricontrolla le risposte dalla partenza.
which_is_right: Qual è giusto?
follow: Colora un percorso dalla partenza all’arrivo. Vai su, giù, a sinistra o a destra.
follow_even: Passa solo sui numeri pari.
follow_odd: Passa solo sui numeri dispari.
follow_multiples_of: Passa solo sui multipli di {signs}.
follow_letter: Passa solo sulla lettera {signs}.
follow_word: Passa solo sulla parola «{signs}».
follow_right: "Passa solo su: {signs}"
hazards: Evita questo pericolo.
collect: "Raccogli tutto: ce ne sono {count}."
own_line: Non ripassare mai sulla tua linea.
padlocks: Prendi ogni chiave prima del suo lucchetto. Puoi tornare indietro.
one_way: Non andare mai contro una freccia.
portals: Salta da una lettera alla sua gemella.
shortest: Questo è il percorso più breve.
at_forks: "Ai bivi: {arrows}"
key_order: "Chiavi: {letters}"
hop_order: "Salti: {letters}"
weave: A un ponte vai dritto, sopra o sotto.
reveal: Trova la strada e colorala. Apparirà un disegno!
photo: Trova la strada, poi guarda da lontano.
road: Segui la strada con la matita. Resta tra le linee!
jumps: "Salta di tante caselle quante ne indica la tua, in linea retta: su, giù, a sinistra o a destra. Atterra proprio sulla stella."
no_left_turn: Guida dall’inizio all’arrivo. Vai dritto o gira a destra. Non girare mai a sinistra, neanche in curva, e non fare inversione. Puoi incrociare la tua linea.
streets: Vietato girare a sinistra!
sequence: Segui i sentieri dall’inizio all’arrivo. Passa sulle forme in quest’ordine, poi ricomincia. Puoi incrociare il tuo percorso.
landings: I salti sono numerati.
terraces: Segui i camminamenti e le scale dall’inizio all’arrivo. Vietato saltare!
picture_names: it
solutions: Soluzioni
solution_page: Soluzione a pagina {page}
puzzle_page: Pagina {page}
answer: "Risposta: {answer}"
answer_entrance: Entrata {entrance}
answer_exit: Uscita {exit}
answer_pair: Da {entrance} a {exit}
copyright: Copyright © {holder}. Tutti i diritti riservati.
art_credit: Le immagini sono tratte da Fluent Emoji di Microsoft, con licenza MIT.
belongs_to: Questo libro appartiene a
contents: Indice
how_to: Come si gioca
rules: Entra dove una freccia punta verso il labirinto ed esci dove una freccia punta all’esterno. Non attraversare mai un muro. In un vicolo cieco, torna indietro e prova un’altra strada. Usa una matita!
on_tiles: Resta sui sentieri bianchi tra i blocchi.
on_roads: Segui la strada dall’inizio all’arrivo.
in_a_skin: Trova la via dall’inizio all’arrivo.
road_rules: Entra dove una freccia punta verso il labirinto ed esci dove una freccia punta all’esterno. Non uscire mai dalla strada. In un vicolo cieco, torna indietro e prova un’altra strada. Usa una matita!
cover_count: "{count} labirinti"
cover_levels: Sempre più difficili
cover_solutions: Tutte le soluzioni in fondo al libro
cover_pencil: Basta una matita
volume: Volume {number}
certificate: Diploma
certificate_to: Conferito a
certificate_for: per aver trovato la strada in ogni labirinto
signed: "Firma:"
progress: I miei progressi
progress_rules: Colora una casella per ogni labirinto che risolvi.
preview_pages: Guarda dentro
preview_range: Dal primo all’ultimo
preview_solutions: Con tutte le soluzioni
