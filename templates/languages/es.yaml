# Model-translated from en.yaml.
mazes: Laberintos
maze: Laberinto {number}
maze_range: Laberintos {first}–{last}
part: Parte {number}
start: Inicio
finish: Meta
center: Centro
beginner: Principiante
easy: Fácil
medium: Medio
hard: Difícil
expert: Experto
name: "Nombre:"
date: "Fecha:"
instructions: Traza un camino desde el inicio hasta la meta sin cruzar ninguna pared.
which_entrance: ¿Qué entrada lleva a la meta?
which_exit: ¿A qué salida puedes llegar?
which_pair: Solo una entrada lleva a una salida. ¿Cuáles son?
all_connect: Cada entrada lleva a todas las salidas. ¡Encuentra los caminos!
to_center: Encuentra el camino hasta el centro.
from_center: Empieza en el centro y encuentra la salida.
quiz: Halla la respuesta y busca el camino. Solo se puede llegar a la correcta.
times: "{first} × {second} = {answer}"
plus: "{first} + {second} = {answer}"
minus: "{first} − {second} = {answer}"
divided_by: "{first} ÷ {second} = {answer}"
remainder: "{answer} r {remainder}"
number: "1.234,5"
trail_letters: Encuentra el camino y escribe las letras por las que pases.
trail_numbers: Encuentra el camino y escribe los números por los que pases.
trail_words: Encuentra el camino y escribe las palabras por las que pasas.
trail_count: Cuenta de {first} a {last} para encontrar el camino.
forks: Sigue las flechas con la respuesta correcta y dibuja tu camino. ¿Das vueltas en círculo? Repasa tus respuestas desde la salida.
which_is_right: ¿Cuál está bien?
follow: Colorea un camino de la salida a la meta. Ve hacia arriba, abajo, izquierda o derecha.
follow_even: Pisa solo los números pares.
follow_odd: Pisa solo los números impares.
follow_multiples_of: Pisa solo los múltiplos de {signs}.
follow_letter: Pisa solo la letra {signs}.
follow_word: Pisa solo la palabra «{signs}».
follow_right: "Pisa solo: {signs}"
hazards: Evita este peligro.
collect: "Recógelo todo: hay {count}."
own_line: Nunca pases por encima de tu propia línea.
padlocks: Busca cada llave antes de su candado. Puedes volver atrás.
one_way: Nunca vayas en contra de una flecha.
portals: Salta de una letra a su gemela.
shortest: Este es el camino más corto.
at_forks: "En los cruces: {arrows}"
key_order: "Llaves: {letters}"
hop_order: "Saltos: {letters}"
weave: En un puente, sigue recto por encima o por debajo.
reveal: Encuentra el camino y coloréalo. ¡Aparecerá un dibujo!
photo: Encuentra el camino y luego mira desde lejos.
road: Sigue el camino con el lápiz. ¡No te salgas de las líneas!
jumps: "Salta tantas casillas como indique la tuya, en línea recta: arriba, abajo, a la izquierda o a la derecha. Cae justo en la estrella."
no_left_turn: Conduce del inicio a la meta. Sigue recto o gira a la derecha. Nunca gires a la izquierda, ni en las curvas, ni des media vuelta. Puedes cruzar tu línea.
streets: ¡Prohibido girar a la izquierda!
sequence: Sigue los caminos del inicio a la meta. Pasa por las figuras en este orden, una y otra vez. Puedes cruzar tu propio camino.
landings: Los saltos están numerados.
terraces: Sigue las pasarelas y las escaleras del inicio a la meta. ¡No vale saltar!
picture_names: es
solutions: Soluciones
solution_page: Solución en la página {page}
puzzle_page: Página {page}
answer: "Respuesta: {answer}"
answer_entrance: Entrada {entrance}
answer_exit: Salida {exit}
answer_pair: De {entrance} a {exit}
copyright: Copyright © {holder}. Todos los derechos reservados.
art_credit: Las imágenes se basan en Fluent Emoji de Microsoft, con licencia MIT.
belongs_to: Este libro pertenece a
contents: Índice
how_to: Cómo jugar
rules: Entra por donde una flecha apunta al laberinto y sal por donde una flecha apunta hacia fuera. No cruces nunca una pared. En un callejón sin salida, retrocede y prueba otro camino. ¡Usa un lápiz!
on_tiles: Sigue los caminos blancos entre los bloques.
on_roads: Sigue el camino desde el inicio hasta la meta.
in_a_skin: Encuentra el camino desde el inicio hasta la meta.
road_rules: Entra por donde una flecha apunta al laberinto y sal por donde una flecha apunta hacia fuera. No te salgas del camino. En un callejón sin salida, retrocede y prueba otro camino. ¡Usa un lápiz!
cover_count: "{count} laberintos"
cover_levels: Cada vez más difíciles
cover_solutions: Todas las soluciones al final
cover_pencil: Solo hace falta un lápiz
volume: Volumen {number}
certificate: Diploma
certificate_to: Otorgado a
certificate_for: por encontrar el camino en todos los laberintos
signed: "Firma:"
progress: Mi progreso
progress_rules: Colorea una casilla por cada laberinto que resuelvas.
preview_pages: Mira el interior
preview_range: Del primero al último
preview_solutions: Con todas las soluciones
