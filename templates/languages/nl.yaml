# Model-translated from en.yaml.
mazes: Doolhoven
maze: Doolhof {number}
maze_range: Doolhoven {first}–{last}
part: Deel {number}
start: Start
finish: Einde
center: Midden
beginner: Beginner
easy: Makkelijk
medium: Gemiddeld
hard: Moeilijk
expert: Expert
name: "Naam:"
date: "Datum:"
instructions: Teken een route van de start naar het einde zonder door een muur te gaan.
which_entrance: Welke ingang leidt naar het einde?
which_exit: Welke uitgang kun je bereiken?
which_pair: Maar één ingang leidt naar een uitgang. Welke twee zijn het?
all_connect: Elke ingang leidt naar elke uitgang. Vind de routes!
to_center: Vind de weg naar het midden.
from_center: Begin in het midden en vind de weg naar buiten.
quiz: Bedenk het antwoord en vind de weg erheen. Alleen het juiste is bereikbaar.
times: "{first} × {second} = {answer}"
plus: "{first} + {second} = {answer}"
minus: "{first} − {second} = {answer}"
divided_by: "{first} : {second} = {answer}"
remainder: "{answer} rest {remainder}"
number: "1.234,5"
trail_letters: Vind de weg en schrijf de letters op die je tegenkomt.
trail_numbers: Vind de weg en schrijf de getallen op die je tegenkomt.
trail_words: Zoek de weg en schrijf de woorden op die je tegenkomt.
trail_count: Tel van {first} tot en met {last} om de weg te vinden.
forks: Volg de pijlen met het goede antwoord en teken je weg. Loop je in een kringetje? Kijk je antwoorden dan na vanaf de start.
which_is_right: Wat is goed?
follow: Kleur een weg van start naar finish. Ga omhoog, omlaag, naar links of naar rechts.
follow_even: Stap alleen op even getallen.
follow_odd: Stap alleen op oneven getallen.
follow_multiples_of: Stap alleen op veelvouden van {signs}.
follow_letter: Stap alleen op de letter {signs}.
follow_word: Stap alleen op het woord ‘{signs}’.
follow_right: "Stap alleen op: {signs}"
hazards: Ontwijk dit gevaar.
collect: Pak ze alle {count}.
own_line: Ga nooit over je eigen lijn.
padlocks: Haal elke sleutel vóór zijn slot. Je mag teruggaan.
one_way: Ga nooit tegen een pijl in.
portals: Spring van een letter naar zijn tweeling.
shortest: Dit is de kortste weg.
at_forks: "Bij de splitsingen: {arrows}"
key_order: "Sleutels: {letters}"
hop_order: "Sprongen: {letters}"
weave: Bij een brug ga je rechtdoor, eroverheen of eronderdoor.
reveal: Zoek de weg en kleur hem in. Er verschijnt een plaatje!
photo: Zoek de weg en kijk dan van een afstand.
road: Volg de weg met je potlood. Blijf tussen de lijnen!
jumps: "Spring zoveel vakjes als het getal waarop je staat: recht omhoog, omlaag, naar links of naar rechts. Land precies op de ster."
no_left_turn: Rijd van de start naar het einde. Ga rechtdoor of sla rechts af. Ga nooit naar links, ook niet in een bocht, en keer nooit om. Je mag je eigen lijn kruisen.
streets: Nooit linksaf!
sequence: Volg de paden van de start naar het einde. Ga steeds opnieuw in deze volgorde over de vormen. Je mag je eigen route kruisen.
landings: De sprongen zijn genummerd.
terraces: Volg de paden en de trappen van de start naar het einde. Niet springen!
picture_names: nl
solutions: Oplossingen
solution_page: Oplossing op pagina {page}
puzzle_page: Pagina {page}
answer: "Antwoord: {answer}"
answer_entrance: Ingang {entrance}
answer_exit: Uitgang {exit}
answer_pair: Van {entrance} naar {exit}
copyright: Copyright © {holder}. Alle rechten voorbehouden.
art_credit: De afbeeldingen zijn gebaseerd op Fluent Emoji van Microsoft, onder de MIT-licentie.
belongs_to: Dit boek is van
contents: Inhoud
how_to: Zo speel je
rules: Ga naar binnen waar een pijl het doolhof in wijst en naar buiten waar een pijl eruit wijst. Ga nooit door een muur. Loop je dood, ga dan terug en probeer een andere weg. Een potlood helpt!
on_tiles: Blijf op de witte paden tussen de blokken.
on_roads: Volg de weg van de start naar het einde.
in_a_skin: Zoek de weg van de start naar het einde.
road_rules: Ga naar binnen waar een pijl het doolhof in wijst en naar buiten waar een pijl eruit wijst. Blijf altijd op de weg. Loop je dood, ga dan terug en probeer een andere weg. Een potlood helpt!
cover_count: "{count} doolhoven"
cover_levels: Ze worden steeds moeilijker
cover_solutions: Alle oplossingen staan achterin
cover_pencil: Een potlood is genoeg
volume: Boek {number}
certificate: Diploma
certificate_to: Uitgereikt aan
certificate_for: voor het vinden van de weg door elk doolhof
signed: "Handtekening:"
progress: Mijn voortgang
progress_rules: Kleur een vakje voor elk doolhof dat je oplost.
preview_pages: Kijk binnenin
preview_range: Van eerste tot laatste
preview_solutions: Met alle oplossingen
