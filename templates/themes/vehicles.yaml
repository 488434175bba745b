# Things that drive, fly and sail. The captions are model-written, in all languages.
palette:
  main: "#d6372c"
  dark: "#262b36"
  accent: "#ffd02e"
  paper: "#f1f7fb"
  ground: "#bfe09a"
  bright: ["#ffd02e", "#ff7a59", "#6fd0ff", "#93e05f", "#ffffff"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: checks, bottom: road}
scenery:
  ground: [house, skyscraper, fuel-pump, crane, tree, school, factory]
  sky: [clouds, birds]
cover:
  layout: cards
  color: "#e5402f"
  characters: [fire-truck, digger, hot-air-balloon, race-car]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: roadworks
    caption:
      en: Steer clear of the roadblocks!
      de: Weich den Absperrungen aus!
      fr: Évite les barrières de chantier !
      es: ¡Esquiva las vallas de las obras!
      it: Evita le transenne!
      pt: Desvie das barreiras!
      nl: Ontwijk de wegafzettingen!
  - picture: log
    caption:
      en: Don’t bump into any logs!
      de: Stoß gegen keinen Baumstamm!
      fr: Ne heurte aucun tronc d’arbre !
      es: ¡No choques con ningún tronco!
      it: Non urtare nessun tronco!
      pt: Não bata em nenhum tronco!
      nl: Bots niet tegen de boomstammen!
  - picture: storm
    caption:
      en: Steer clear of the storms!
      de: Weich den Gewittern aus!
      fr: Évite les orages !
      es: ¡Esquiva las tormentas!
      it: Stai alla larga dai temporali!
      pt: Desvie das tempestades!
      nl: Ontwijk de onweerswolken!
  - picture: fire
    caption:
      en: Keep away from the flames!
      de: Halte dich von den Flammen fern!
      fr: Ne t’approche pas des flammes !
      es: ¡No te acerques a las llamas!
      it: Stai alla larga dalle fiamme!
      pt: Fique longe das chamas!
      nl: Blijf uit de buurt van de vlammen!
collect:
  - picture: package
    caption:
      en: Pick up all {count} packages!
      de: Hol alle {count} Pakete ab!
      fr: Va chercher les {count} colis !
      es: ¡Recoge los {count} paquetes!
      it: Ritira tutti e {count} i pacchi!
      pt: Busque todos os {count} pacotes!
      nl: Haal alle {count} pakjes op!
  - picture: ticket
    caption:
      en: Collect all {count} tickets!
      de: Sammle alle {count} Fahrkarten!
      fr: Récupère les {count} billets !
      es: ¡Reúne los {count} billetes!
      it: Raccogli tutti e {count} i biglietti!
      pt: Junte todas as {count} passagens!
      nl: Verzamel alle {count} kaartjes!
  - picture: trophy
    caption:
      en: Grab all {count} trophies!
      de: Schnapp dir alle {count} Pokale!
      fr: Attrape les {count} coupes !
      es: ¡Atrapa los {count} trofeos!
      it: Acchiappa tutte e {count} le coppe!
      pt: Pegue todos os {count} troféus!
      nl: Pak alle {count} bekers!
  - picture: toolbox
    caption:
      en: Pick up all {count} toolboxes!
      de: Sammle alle {count} Werkzeugkästen ein!
      fr: Ramasse les {count} boîtes à outils !
      es: ¡Recoge las {count} cajas de herramientas!
      it: Raccogli tutte e {count} le valigette!
      pt: Pegue todas as {count} caixas de ferramentas!
      nl: Pak alle {count} gereedschapskisten!
stories:
  - shape: {art: digger}
    start: builder
    finish: dump-truck
    caption:
      en: Dig in and load up the dump truck!
      de: Bagger los und belade den Kipper!
      fr: Creuse et remplis le camion-benne !
      es: ¡Excava y llena el camión!
      it: Scava e riempi il camion!
      pt: Cave e encha o caminhão!
      nl: Graaf maar en vul de kiepwagen!
  - shape: rectangle
    skin: street
    start: race-car
    finish: flag
    caption:
      en: Race the car to the finish flags!
      de: Saus mit dem Rennwagen ins Ziel!
      fr: Fonce en voiture de course jusqu’à l’arrivée !
      es: ¡Lleva el coche de carreras hasta la meta!
      it: Sfreccia con l’auto da corsa fino al traguardo!
      pt: Acelere o carro de corrida até a chegada!
      nl: Scheur met de raceauto naar de finish!
  - shape: {art: train}
    start: suitcase
    finish: city
    caption:
      en: Ride the train to the city!
      de: Fahr mit dem Zug in die Stadt!
      fr: Prends le train jusqu’à la ville !
      es: ¡Viaja en tren hasta la ciudad!
      it: Prendi il treno fino alla città!
      pt: Viaje de trem até a cidade!
      nl: Rijd met de trein naar de stad!
  - shape: rectangle
    skin: rails
    start: train
    finish: city
    caption:
      en: Which track leads to the city?
      de: Welches Gleis führt in die Stadt?
      fr: Quelle voie mène à la ville ?
      es: ¿Qué vía lleva a la ciudad?
      it: Quale binario porta in città?
      pt: Qual trilho leva até a cidade?
      nl: Welk spoor gaat naar de stad?
  - shape: {art: dump-truck}
    start: digger
    finish: crane
    caption:
      en: Tip the sand out by the crane!
      de: Kipp den Sand beim Kran ab!
      fr: Décharge le sable près de la grue !
      es: ¡Descarga la arena junto a la grúa!
      it: Scarica la sabbia vicino alla gru!
      pt: Despeje a areia perto do guindaste!
      nl: Stort het zand bij de kraan!
  - shape: circle
    grid: contour
    start: helicopter
    finish: mountain
    caption:
      en: Fly the helicopter to the mountain!
      de: Flieg mit dem Hubschrauber zum Berg!
      fr: Pilote l’hélicoptère jusqu’à la montagne !
      es: ¡Vuela en helicóptero hasta la montaña!
      it: Vola in elicottero fino alla montagna!
      pt: Voe de helicóptero até a montanha!
      nl: Vlieg met de helikopter naar de berg!
  - shape: {art: hot-air-balloon}
    start: cottage
    finish: rainbow
    caption:
      en: Float the balloon up to the rainbow!
      de: Schweb im Ballon zum Regenbogen!
      fr: Vole en ballon jusqu’à l’arc-en-ciel !
      es: ¡Sube en globo hasta el arcoíris!
      it: Vola in mongolfiera fino all’arcobaleno!
      pt: Suba de balão até o arco-íris!
      nl: Zweef met de ballon naar de regenboog!
  - shape: hexagon
    skin: river
    grid: hex
    start: canoe
    finish: duck
    caption:
      en: Paddle over to the duck!
      de: Paddle hinüber zur Ente!
      fr: Pagaie jusqu’au canard !
      es: ¡Rema hasta el pato!
      it: Rema fino all’anatra!
      pt: Reme até o pato!
      nl: Peddel naar de eend!
  - shape: {art: bus-front}
    start: backpack
    finish: school
    caption:
      en: Take the bus to school!
      de: Nimm den Bus zur Schule!
      fr: Prends le bus pour aller à l’école !
      es: ¡Ve en autobús a la escuela!
      it: Prendi l’autobus per andare a scuola!
      pt: Pegue o ônibus para a escola!
      nl: Neem de bus naar school!
  - shape: rectangle
    skin: street
    start: fire-truck
    finish: cat
    caption:
      en: Send the fire truck to help the cat!
      de: Schick die Feuerwehr zur Katze!
      fr: Envoie les pompiers aider le chat !
      es: ¡Envía a los bomberos a ayudar al gato!
      it: Manda i pompieri ad aiutare il gatto!
      pt: Mande os bombeiros ajudarem o gato!
      nl: Stuur de brandweer naar de kat!
  - shape: {art: tractor}
    start: cow
    finish: wheat
    caption:
      en: Drive the tractor to the wheat!
      de: Fahr mit dem Traktor zum Weizen!
      fr: Conduis le tracteur jusqu’au blé !
      es: ¡Lleva el tractor hasta el trigo!
      it: Guida il trattore fino al grano!
      pt: Dirija o trator até o trigo!
      nl: Rijd met de tractor naar het graan!
  - shape: rectangle
    start: car
    finish: fuel-pump
    caption:
      en: Help the car find the fuel pump!
      de: Hilf dem Auto, die Tankstelle zu finden!
      fr: Aide la voiture à trouver la pompe à essence !
      es: ¡Ayuda al coche a encontrar la gasolinera!
      it: Aiuta l’auto a trovare il distributore!
      pt: Ajude o carro a achar o posto de gasolina!
      nl: Help de auto de benzinepomp te vinden!
  - shape: sailboat
    start: anchor
    finish: island
    caption:
      en: Sail the boat to the island!
      de: Segle mit dem Boot zur Insel!
      fr: Fais voguer le voilier jusqu’à l’île !
      es: ¡Navega con el velero hasta la isla!
      it: Naviga in barca a vela fino all’isola!
      pt: Leve o barco a vela até a ilha!
      nl: Zeil met de boot naar het eiland!
  - shape: rectangle
    skin: burrow
    grid: organic
    start: digger
    finish: gem
    caption:
      en: Dig a tunnel to the diamond!
      de: Grab einen Tunnel zum Diamanten!
      fr: Creuse un tunnel jusqu’au diamant !
      es: ¡Cava un túnel hasta el diamante!
      it: Scava un tunnel fino al diamante!
      pt: Cave um túnel até o diamante!
      nl: Graaf een tunnel naar de diamant!
  - shape: {art: ship}
    start: suitcase
    finish: beach
    caption:
      en: Steer the ship to the beach!
      de: Steuere das Schiff zum Strand!
      fr: Mène le bateau jusqu’à la plage !
      es: ¡Guía el barco hasta la playa!
      it: Guida la nave fino alla spiaggia!
      pt: Conduza o navio até a praia!
      nl: Vaar met het schip naar het strand!
  - shape: rectangle
    skin: rails
    start: tram
    finish: ferris-wheel
    caption:
      en: Can the tram get to the Ferris wheel?
      de: Kommt die Straßenbahn zum Riesenrad?
      fr: Le tram va-t-il arriver à la grande roue ?
      es: ¿Llegará el tranvía a la noria?
      it: Il tram arriverà alla ruota panoramica?
      pt: Será que o bonde chega à roda-gigante?
      nl: Komt de tram bij het reuzenrad?
  - shape: {art: airplane}
    start: suitcase
    finish: island
    caption:
      en: Land the plane on the island!
      de: Lande mit dem Flugzeug auf der Insel!
      fr: Pose l’avion sur l’île !
      es: ¡Aterriza con el avión en la isla!
      it: Fai atterrare l’aereo sull’isola!
      pt: Pouse o avião na ilha!
      nl: Land met het vliegtuig op het eiland!
  - shape: hexagon
    grid: hex
    start: truck
    finish: crane
    caption:
      en: Haul the load to the crane!
      de: Fahr die Ladung zum Kran!
      fr: Apporte le chargement à la grue !
      es: ¡Lleva la carga hasta la grúa!
      it: Porta il carico alla gru!
      pt: Leve a carga até o guindaste!
      nl: Breng de lading naar de hijskraan!
  - shape: {art: ambulance}
    start: teddy-bear
    finish: hospital
    caption:
      en: Take Teddy to the doctor by ambulance!
      de: Fahr Teddy mit dem Krankenwagen zum Arzt!
      fr: Emmène Nounours chez le docteur en ambulance !
      es: ¡Lleva al osito al médico en ambulancia!
      it: Porta l’orsetto dal dottore in ambulanza!
      pt: Leve o ursinho ao médico de ambulância!
      nl: Breng de beer met de ambulance naar de dokter!
  - shape: oval
    skin: hedge
    start: bicycle
    finish: ice-cream
    caption:
      en: Pedal the bike to the ice cream!
      de: Radle mit dem Fahrrad zum Eis!
      fr: Pédale à vélo jusqu’à la glace !
      es: ¡Pedalea en la bici hasta el helado!
      it: Pedala in bici fino al gelato!
      pt: Pedale a bicicleta até o sorvete!
      nl: Fiets maar gauw naar het ijsje!
  - shape: truck
    start: package
    finish: house
    caption:
      en: Deliver the package with the truck!
      de: Liefere das Paket mit dem Laster aus!
      fr: Livre le colis avec le camion !
      es: ¡Entrega el paquete con el camión!
      it: Consegna il pacco con il camion!
      pt: Entregue o pacote com o caminhão!
      nl: Bezorg het pakje met de vrachtwagen!
  - shape: rectangle
    skin: pipes
    start: fuel-pump
    finish: car
    caption:
      en: Pump the fuel through to the car!
      de: Pump das Benzin durch die Rohre zum Auto!
      fr: Envoie l’essence jusqu’à la voiture !
      es: ¡Haz llegar la gasolina al auto!
      it: Fai arrivare la benzina all’auto!
      pt: Leve a gasolina pelos canos até o carro!
      nl: Pomp de benzine naar de auto!
  - shape: {art: submarine}
    start: anchor
    finish: octopus
    caption:
      en: Dive down to visit the octopus!
      de: Tauch ab und besuch den Kraken!
      fr: Plonge pour aller voir la pieuvre !
      es: ¡Sumérgete y visita al pulpo!
      it: Immergiti e vai a trovare il polpo!
      pt: Mergulhe para visitar o polvo!
      nl: Duik omlaag en bezoek de octopus!
  - shape: rectangle
    grid: hex
    start: car
    finish: house
    caption:
      en: Park the car by the house!
      de: Park das Auto vor dem Haus!
      fr: Gare la voiture devant la maison !
      es: ¡Estaciona el coche junto a la casa!
      it: Parcheggia l’auto davanti a casa!
      pt: Estacione o carro na frente da casa!
      nl: Parkeer de auto bij het huis!
  - shape: {art: vehicles-scene}
    start: house
    finish: shop
    caption:
      en: Green light! Drive to the shop!
      de: Es ist grün! Fahr zum Laden!
      fr: Feu vert ! Roule jusqu’au magasin !
      es: ¡Luz verde! ¡Vamos a la tienda!
      it: È verde! Guida fino al negozio!
      pt: Sinal verde! Dirija até a loja!
      nl: Groen licht! Rijd naar de winkel!
  - shape: rectangle
    skin: stone
    start: dump-truck
    finish: digger
    caption:
      en: Steer round the walls to the digger!
      de: Fahr um die Mauern herum zum Bagger!
      fr: Contourne les murs jusqu’à la pelleteuse !
      es: ¡Rodea los muros hasta la excavadora!
      it: Aggira i muri fino alla ruspa!
      pt: Contorne os muros até a escavadeira!
      nl: Rijd om de muren naar de graafmachine!
  - shape: {art: taxi}
    start: poodle
    finish: cottage
    caption:
      en: Bring the poodle home in the taxi!
      de: Bring den Pudel mit dem Taxi heim!
      fr: Ramène le caniche chez lui en taxi !
      es: ¡Lleva al perrito a casa en taxi!
      it: Riporta a casa il barboncino in taxi!
      pt: Leve o poodle de táxi para casa!
      nl: Breng de poedel met de taxi naar huis!
  - shape: rectangle
    skin: river
    grid: organic
    start: ship
    finish: anchor
    caption:
      en: Come into port and drop anchor!
      de: Fahr in den Hafen und wirf den Anker!
      fr: Rentre au port et jette l’ancre !
      es: ¡Llega al puerto y echa el ancla!
      it: Entra in porto e getta l’ancora!
      pt: Chegue ao porto e lance a âncora!
      nl: Vaar de haven in en ga voor anker!
  - shape: car
    start: wrench
    finish: gear
    caption:
      en: Fix the car! Find the missing gear!
      de: Repariere das Auto! Finde das Zahnrad!
      fr: Répare la voiture ! Trouve l’engrenage !
      es: ¡Busca el engranaje y arregla el coche!
      it: Ripara l’auto! Trova l’ingranaggio!
      pt: Conserte o carro! Ache a engrenagem!
      nl: Maak de auto! Zoek het tandwiel!
  - shape: rectangle
    grid: hex
    skin: street
    start: dump-truck
    finish: crane
    caption:
      en: Rumble the dump truck over to the crane!
      de: Rumple mit dem Kipplaster zum Kran!
      fr: Conduis le camion-benne jusqu’à la grue !
      es: ¡Lleva el volquete hasta la grúa!
      it: Guida il camion ribaltabile fino alla gru!
      pt: Leve o caminhão basculante ao guindaste!
      nl: Rijd de kiepwagen naar de kraan!
  - shape: oval
    grid: hex
    start: hot-air-balloon
    finish: island
    caption:
      en: Drift to the island in the balloon!
      de: Schweb mit dem Ballon zur Insel!
      fr: Vole en montgolfière jusqu’à l’île !
      es: ¡Flota en globo hasta la isla!
      it: Vola in mongolfiera fino all’isola!
      pt: Flutue de balão até a ilha!
      nl: Zweef met de luchtballon naar het eiland!
  - shape: rectangle
    grid: square
    skin: river
    start: submarine
    finish: ship
    caption:
      en: Sneak the submarine up to the ship!
      de: Schleich dich im U-Boot zum Schiff!
      fr: Glisse en sous-marin jusqu’au navire !
      es: ¡Acerca el submarino al barco!
      it: Avvicina il sottomarino alla nave!
      pt: Leve o submarino até o navio!
      nl: Sluip met de duikboot naar het schip!
  - shape: circle
    grid: contour
    start: cable-car
    finish: snowy-mountain
    caption:
      en: Ride the cable car up the mountain!
      de: Fahr mit der Seilbahn auf den Berg!
      fr: Monte au sommet en téléphérique !
      es: ¡Sube a la montaña en teleférico!
      it: Sali in montagna con la funivia!
      pt: Suba a montanha de teleférico!
      nl: Ga met de kabelbaan de berg op!
  - shape: rectangle
    grid: hex
    skin: burrow
    start: digger
    finish: treasure-chest
    caption:
      en: Scoop up the treasure with the digger!
      de: Heb den Schatz mit dem Bagger!
      fr: Déterre le trésor avec la pelleteuse !
      es: ¡Saca el tesoro con la excavadora!
      it: Tira fuori il tesoro con la ruspa!
      pt: Desenterre o tesouro com a escavadeira!
      nl: Graaf de schat op met de graafmachine!
  - shape: {art: police-car}
    start: paw-prints
    finish: dog
    caption:
      en: Find the lost dog with the police car!
      de: Such den Hund mit dem Polizeiauto!
      fr: Retrouve le chien avec la voiture de police !
      es: ¡Busca al perrito con el coche de policía!
      it: Ritrova il cane con l’auto della polizia!
      pt: Procure o cachorro com o carro de polícia!
      nl: Zoek de hond met de politieauto!
  - shape: rectangle
    skin: street
    start: moped
    finish: pizza
    caption:
      en: Pick up the pizza while it’s hot!
      de: Hol die Pizza, solange sie heiß ist!
      fr: Va chercher la pizza bien chaude !
      es: ¡Recoge la pizza antes de que se enfríe!
      it: Ritira la pizza finché è calda!
      pt: Busque a pizza antes que esfrie!
      nl: Haal de pizza nu hij nog warm is!
  - shape: {art: space-shuttle}
    start: robot
    finish: moon
    caption:
      en: Three, two, one! Off to the moon!
      de: Drei, zwei, eins! Auf zum Mond!
      fr: Trois, deux, un… En route pour la Lune !
      es: Tres, dos, uno… ¡A la Luna!
      it: Tre, due, uno… Si va sulla Luna!
      pt: Três, dois, um… Rumo à Lua!
      nl: Drie, twee, één… Op naar de maan!
  - shape: rectangle
    ways: paths
    start: space-shuttle
    finish: moon
    caption:
      en: Zoom to the moon in the shuttle!
      de: Saus mit dem Shuttle zum Mond!
      fr: File vers la Lune en navette !
      es: ¡Vuela a la Luna en el transbordador!
      it: Sfreccia sulla Luna con la navetta!
      pt: Voe até a Lua no ônibus espacial!
      nl: Zoef met de shuttle naar de maan!
  - shape: circle
    skin: ice
    grid: hex
    start: ship
    finish: penguin
    caption:
      en: Steer through the ice to the penguin!
      de: Steuere durchs Eis zum Pinguin!
      fr: Navigue dans les glaces jusqu’au manchot !
      es: ¡Navega entre el hielo hasta el pingüino!
      it: Naviga tra i ghiacci fino al pinguino!
      pt: Navegue pelo gelo até o pinguim!
      nl: Vaar door het ijs naar de pinguïn!
  - shape: rectangle
    grid: hex
    skin: rails
    start: train
    finish: hot-air-balloon
    caption:
      en: Catch the train to the balloon ride!
      de: Nimm den Zug zur Ballonfahrt!
      fr: Prends le train jusqu’à la montgolfière !
      es: ¡Toma el tren para montar en globo!
      it: Prendi il treno fino alla mongolfiera!
      pt: Pegue o trem para andar de balão!
      nl: Neem de trein naar de luchtballon!
  - shape: {art: minibus}
    start: backpack
    finish: tent
    caption:
      en: Pack the van and go camping!
      de: Fahr mit dem Kleinbus zum Zelten!
      fr: Pars camper en minibus !
      es: ¡Sube a la furgoneta y ve a acampar!
      it: Parti in pulmino per il campeggio!
      pt: Entre na van e vá acampar!
      nl: Ga met het busje kamperen!
  - shape: rectangle
    start: helicopter
    finish: hospital
    caption:
      en: Rush the helicopter to the hospital!
      de: Flieg schnell zum Krankenhaus!
      fr: Vole vite jusqu’à l’hôpital !
      es: ¡Vuela deprisa al hospital!
      it: Vola in fretta all’ospedale!
      pt: Voe depressa até o hospital!
      nl: Vlieg gauw naar het ziekenhuis!
  - shape: airplane
    start: penguin
    finish: palm-tree
    caption:
      en: Fly the penguin somewhere sunny!
      de: Flieg den Pinguin in den Süden!
      fr: Emmène le pingouin au soleil en avion !
      es: ¡Vuela con el pingüino a la playa!
      it: Vola con il pinguino verso il sole!
      pt: Voe com o pinguim para a praia!
      nl: Vlieg de pinguïn naar de zon!
  - shape: rectangle
    skin: rails
    start: fast-train
    finish: snowy-mountain
    caption:
      en: Take the express to the mountains!
      de: Nimm den Schnellzug in die Berge!
      fr: Prends le train pour la montagne !
      es: ¡Ve en tren a la montaña!
      it: Prendi il treno per la montagna!
      pt: Pegue o trem para a montanha!
      nl: Neem de sneltrein naar de bergen!
  - shape: {art: car-front}
    start: bucket
    finish: sponge
    caption:
      en: Scrub the car until it shines!
      de: Schrubb das Auto, bis es glänzt!
      fr: Frotte la voiture pour la faire briller !
      es: ¡Lava el coche hasta que brille!
      it: Lava l’auto finché non brilla!
      pt: Lave o carro até ele brilhar!
      nl: Poets de auto tot hij glimt!
  - shape: rectangle
    skin: hedge
    start: scooter
    finish: slide
    caption:
      en: Scoot all the way to the slide!
      de: Flitz mit dem Roller zur Rutsche!
      fr: File en trottinette jusqu’au toboggan !
      es: ¡Ve en patinete hasta el tobogán!
      it: Corri in monopattino fino allo scivolo!
      pt: Vá de patinete até o escorregador!
      nl: Step maar snel naar de glijbaan!
  - shape: {art: truck}
    start: apple
    finish: shop
    caption:
      en: Truck the apples to the shop!
      de: Liefere die Äpfel zum Laden!
      fr: Livre les pommes au magasin !
      es: ¡Reparte las manzanas en la tienda!
      it: Consegna le mele al negozio!
      pt: Entregue as maçãs no mercado!
      nl: Bezorg de appels bij de winkel!
  - shape: rectangle
    start: fuel-pump
    finish: digger
    caption:
      en: Fill up the thirsty digger!
      de: Tank den durstigen Bagger voll!
      fr: Fais le plein de la pelleteuse !
      es: ¡Llena el depósito de la excavadora!
      it: Fai il pieno alla ruspa!
      pt: Encha o tanque da escavadeira!
      nl: Tank de dorstige graafmachine vol!
  - shape: circle
    grid: contour
    start: toolbox
    finish: bicycle
    caption:
      en: Mend the bike’s flat tire!
      de: Flick den platten Fahrradreifen!
      fr: Répare le pneu du vélo !
      es: ¡Arregla la rueda de la bici!
      it: Ripara la gomma della bici!
      pt: Conserte o pneu da bicicleta!
      nl: Plak de lekke fietsband!
  - shape: rectangle
    skin: hedge
    start: tractor
    finish: barn
    caption:
      en: Chug between the hedges to the barn!
      de: Tuckere zwischen den Hecken zur Scheune!
      fr: Roule entre les haies jusqu’à la grange !
      es: ¡Avanza entre los setos hasta el granero!
      it: Passa tra le siepi fino al fienile!
      pt: Passe entre as sebes até o celeiro!
      nl: Tuf tussen de heggen door naar de schuur!
  - shape: {art: bus}
    start: ticket
    finish: museum
    caption:
      en: Hop on the bus to the museum!
      de: Steig in den Bus zum Museum!
      fr: Monte dans le bus pour le musée !
      es: ¡Súbete al autobús del museo!
      it: Sali sull’autobus per il museo!
      pt: Pegue o ônibus para o museu!
      nl: Stap in de bus naar het museum!
  - shape: rectangle
    skin: street
    start: lorry
    finish: factory
    caption:
      en: Guide the big truck to the factory!
      de: Lotse den großen Laster zur Fabrik!
      fr: Guide le gros camion jusqu’à l’usine !
      es: ¡Guía el camión grande hasta la fábrica!
      it: Guida il grosso camion fino alla fabbrica!
      pt: Guie o caminhão até a fábrica!
      nl: Stuur de grote vrachtwagen naar de fabriek!
  - shape: train
    start: elephant
    finish: circus
    caption:
      en: Chug along to the circus!
      de: Tucker mit dem Zug zum Zirkus!
      fr: Tchou-tchou ! En route pour le cirque !
      es: ¡Chucu, chucu, en tren al circo!
      it: Ciuf ciuf! Si va al circo!
      pt: Piuí! Vamos de trem ao circo!
      nl: Tjoeke tjoeke, op naar het circus!
  - shape: rectangle
    skin: pipes
    start: fire-truck
    finish: fire
    caption:
      en: Quick! Put out the fire!
      de: Tatütata! Lösch das Feuer!
      fr: Pin-pon ! Va éteindre le feu !
      es: ¡Rápido, apaga el fuego!
      it: Presto, spegni l’incendio!
      pt: Depressa, apague o fogo!
      nl: Tatuu, tatuu! Blus het vuur!
  - shape: {art: car}
    start: dog
    finish: beach
    caption:
      en: Beep, beep! Drive to the seaside!
      de: Tut, tut! Wir fahren ans Meer!
      fr: Tut, tut ! On va à la mer !
      es: ¡Piii, piii, nos vamos a la playa!
      it: Bip bip! Si va al mare!
      pt: Bi-bi! Vamos para a praia!
      nl: Toet, toet! We gaan naar zee!
  - shape: rectangle
    ways: paths
    start: small-plane
    finish: rainbow
    caption:
      en: Loop the loop to the rainbow!
      de: Flieg im Looping zum Regenbogen!
      fr: Fais des loopings jusqu’à l’arc-en-ciel !
      es: ¡Haz piruetas hasta el arcoíris!
      it: Fai le capriole fino all’arcobaleno!
      pt: Faça piruetas até o arco-íris!
      nl: Vlieg met een looping naar de regenboog!
