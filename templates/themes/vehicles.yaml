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
  characters: [fire-truck, tractor, helicopter, race-car]
front: [title, copyright, belongs-to, how-to]
stories:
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
    ways: paths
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
  - shape: {art: bus-front}
    start: girl
    finish: school
    caption:
      en: Take the bus to school!
      de: Nimm den Bus zur Schule!
      fr: Prends le bus pour aller à l’école !
      es: ¡Ve en autobús a la escuela!
      it: Prendi l’autobus per andare a scuola!
      pt: Pegue o ônibus para a escola!
      nl: Neem de bus naar school!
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
  - shape: {art: tractor}
    start: farmer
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
    grid: hex
    ways: paths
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
  - shape: circle
    ways: paths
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
  - shape: {art: airplane}
    start: pilot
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
    start: builder
    finish: crane
    caption:
      en: Lead the builder to the crane!
      de: Führe den Bauarbeiter zum Kran!
      fr: Conduis l’ouvrier jusqu’à la grue !
      es: ¡Acompaña al albañil hasta la grúa!
      it: Accompagna l’operaio alla gru!
      pt: Leve o pedreiro até o guindaste!
      nl: Breng de bouwvakker naar de hijskraan!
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
  - shape: rectangle
    ways: paths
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
  - shape: {art: taxi}
    start: grandma
    finish: cottage
    caption:
      en: Bring Grandma home in the taxi!
      de: Bring Oma mit dem Taxi nach Hause!
      fr: Ramène Mamie chez elle en taxi !
      es: ¡Lleva a la abuela a casa en taxi!
      it: Riporta a casa la nonna in taxi!
      pt: Leve a vovó para casa de táxi!
      nl: Breng oma met de taxi naar huis!
  - shape: rectangle
    grid: hex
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
  - shape: {art: police-car}
    start: police-officer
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
    ways: paths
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
