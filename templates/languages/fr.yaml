# Model-translated from en.yaml.
mazes: Labyrinthes
maze: Labyrinthe {number}
maze_range: Labyrinthes {first} à {last}
part: Partie {number}
start: Départ
finish: Arrivée
center: Centre
beginner: Débutant
easy: Facile
medium: Moyen
hard: Difficile
expert: Expert
name: "Nom :"
date: "Date :"
instructions: Trace un chemin du départ à l’arrivée sans traverser de mur.
which_entrance: Quelle entrée mène à l’arrivée ?
which_exit: Quelle sortie peux-tu atteindre ?
which_pair: Une seule entrée mène à une sortie. Lesquelles ?
all_connect: Chaque entrée mène à chaque sortie. Trouve les chemins !
to_center: Trouve le chemin jusqu’au centre.
from_center: Pars du centre et trouve la sortie.
quiz: Trouve la réponse, puis le chemin qui y mène. Seule la bonne est accessible.
times: "{first} × {second} = {answer}"
plus: "{first} + {second} = {answer}"
minus: "{first} − {second} = {answer}"
divided_by: "{first} ÷ {second} = {answer}"
remainder: "{answer} r {remainder}"
number: "1 234,5"
trail_letters: Trouve le chemin et écris les lettres que tu rencontres.
trail_numbers: Trouve le chemin et écris les nombres que tu rencontres.
trail_words: Trouve le chemin et écris les mots que tu rencontres.
trail_count: Compte de {first} à {last} pour trouver le chemin.
forks: Suis les flèches des bonnes réponses et trace ton chemin. Tu tournes en rond ? Vérifie tes réponses depuis le départ.
which_is_right: Lequel est juste ?
follow: Colorie un chemin du départ à l’arrivée. Va en haut, en bas, à gauche ou à droite.
follow_even: Ne passe que sur les nombres pairs.
follow_odd: Ne passe que sur les nombres impairs.
follow_multiples_of: Ne passe que sur les multiples de {signs}.
follow_letter: Ne passe que sur la lettre {signs}.
follow_word: Ne passe que sur le mot « {signs} ».
follow_right: "Ne passe que sur : {signs}"
hazards: Évite ce danger.
collect: "Ramasse tout : il y en a {count}."
own_line: Ne repasse jamais sur ton trait.
padlocks: Va chercher chaque clé avant son cadenas. Tu peux revenir en arrière.
one_way: Ne prends jamais une flèche à contresens.
portals: Saute d’une lettre à sa jumelle.
shortest: Voici le chemin le plus court.
at_forks: "Aux carrefours : {arrows}"
key_order: "Clés : {letters}"
hop_order: "Sauts : {letters}"
weave: À un pont, continue tout droit, dessus ou dessous.
reveal: Trouve le chemin et colorie-le. Un dessin va apparaître !
photo: Trouve le chemin, puis regarde de loin.
road: Suis le chemin avec ton crayon. Reste entre les lignes !
jumps: "Saute d’autant de cases que l’indique la tienne, en ligne droite : en haut, en bas, à gauche ou à droite. Tombe pile sur l’étoile."
no_left_turn: Roule du départ à l’arrivée. Va tout droit ou tourne à droite. Ne tourne jamais à gauche, même dans un virage, et ne fais pas demi-tour. Tu peux croiser ton trait.
streets: Interdit de tourner à gauche !
sequence: Suis les allées du départ à l’arrivée. Passe sur les formes dans cet ordre, encore et encore. Tu peux croiser ton chemin.
landings: Les sauts sont numérotés.
terraces: Suis les passerelles et les escaliers du départ à l’arrivée. Interdit de sauter !
picture_names: fr
solutions: Solutions
solution_page: Solution page {page}
puzzle_page: Page {page}
answer: "Réponse : {answer}"
answer_entrance: Entrée {entrance}
answer_exit: Sortie {exit}
answer_pair: De {entrance} à {exit}
copyright: Copyright © {holder}. Tous droits réservés.
art_credit: Les images sont tirées de Fluent Emoji de Microsoft, sous licence MIT.
belongs_to: Ce livre appartient à
contents: Sommaire
how_to: Comment jouer
rules: Entre là où une flèche pointe vers le labyrinthe et sors là où une flèche s’en éloigne. Ne traverse jamais un mur. Dans une impasse, reviens en arrière et essaie un autre chemin. Prends un crayon !
on_tiles: Reste sur les chemins blancs entre les blocs.
on_roads: Suis le chemin du départ à l’arrivée.
in_a_skin: Trouve le chemin du départ à l’arrivée.
road_rules: Entre là où une flèche pointe vers le labyrinthe et sors là où une flèche s’en éloigne. Ne quitte jamais le chemin. Dans une impasse, reviens en arrière et essaie un autre chemin. Prends un crayon !
cover_count: "{count} labyrinthes"
cover_levels: Une difficulté progressive
cover_solutions: Toutes les solutions à la fin du livre
cover_pencil: Un crayon suffit
volume: Tome {number}
certificate: Diplôme
certificate_to: Décerné à
certificate_for: pour avoir traversé tous les labyrinthes
signed: "Signature :"
progress: Mes progrès
progress_rules: Colorie une case pour chaque labyrinthe réussi.
preview_pages: Aperçu des pages
preview_range: Du premier au dernier
preview_solutions: Avec toutes les solutions
