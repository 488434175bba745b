# Rockets, planets and friendly aliens. The captions are model-written, in all languages.
palette:
  main: "#262262"
  dark: "#1b1845"
  accent: "#ffcf3d"
  paper: "#f1effc"
  ground: "#cbc6ea"
  bright: ["#ffcf3d", "#ff8a5c", "#6fe3d6", "#ff8fc7", "#9fd0ff"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: orbit, bottom: craters}
scenery:
  ground: [rock, satellite-dish, telescope, gem, volcano]
  sky: [stars, sparkles, dots]
cover:
  layout: burst
  color: "#342a8a"
  characters: [astronaut, alien, robot, ufo]
front: [title, copyright, belongs-to, how-to]
stories:
  - shape: {art: rocket}
    start: astronaut
    finish: planet
    caption:
      en: Ride the rocket to the planet!
      de: Flieg mit der Rakete zum Planeten!
      fr: Prends la fusée jusqu’à la planète !
      es: ¡Viaja en el cohete hasta el planeta!
      it: Viaggia sul razzo fino al pianeta!
      pt: Viaje de foguete até o planeta!
      nl: Vlieg met de raket naar de planeet!
  - shape: rectangle
    ways: paths
    start: alien
    finish: ufo
    caption:
      en: Lead the alien to its flying saucer!
      de: Führe den Außerirdischen zu seinem Ufo!
      fr: Conduis l’extraterrestre à sa soucoupe !
      es: ¡Lleva al extraterrestre a su platillo volador!
      it: Accompagna l’alieno al suo disco volante!
      pt: Leve o ET até o disco voador!
      nl: Breng het ruimtewezen naar zijn ufo!
  - shape: star
    start: telescope
    finish: comet
    caption:
      en: Cross the star to find the comet!
      de: Geh durch den Stern und finde den Kometen!
      fr: Traverse l’étoile pour trouver la comète !
      es: ¡Cruza la estrella y encuentra el cometa!
      it: Attraversa la stella e trova la cometa!
      pt: Atravesse a estrela e ache o cometa!
      nl: Ga door de ster en vind de komeet!
  - shape: {art: earth}
    start: rocket
    finish: moon
    caption:
      en: Fly over the Earth to the moon!
      de: Flieg über die Erde zum Mond!
      fr: Survole la Terre jusqu’à la Lune !
      es: ¡Vuela sobre la Tierra hasta la Luna!
      it: Sorvola la Terra fino alla Luna!
      pt: Voe sobre a Terra até a Lua!
      nl: Vlieg over de aarde naar de maan!
  - shape: circle
    grid: contour
    start: robot
    finish: battery
    caption:
      en: Help the robot find its battery!
      de: Hilf dem Roboter, seine Batterie zu finden!
      fr: Aide le robot à trouver sa pile !
      es: ¡Ayuda al robot a encontrar su pila!
      it: Aiuta il robot a trovare la sua batteria!
      pt: Ajude o robô a achar a pilha dele!
      nl: Help de robot zijn batterij te vinden!
  - shape: {art: space-monster}
    start: ufo
    finish: star
    caption:
      en: Zoom past the space monster to the star!
      de: Saus am Weltraummonster vorbei zum Stern!
      fr: Salue le petit monstre et file vers l’étoile !
      es: ¡Saluda al monstruito y vuela hasta la estrella!
      it: Saluta il mostriciattolo e vola alla stella!
      pt: Dê oi para o monstrinho e voe até a estrela!
      nl: Vlieg langs het ruimtemonster naar de ster!
  - shape: rectangle
    grid: hex
    ways: paths
    start: rocket
    finish: full-moon
    caption:
      en: Land the rocket on the moon!
      de: Lande mit der Rakete auf dem Mond!
      fr: Pose la fusée sur la Lune !
      es: ¡Haz aterrizar el cohete en la Luna!
      it: Fai atterrare il razzo sulla Luna!
      pt: Pouse o foguete na Lua!
      nl: Laat de raket op de maan landen!
  - shape: {art: robot}
    start: wrench
    finish: gear
    caption:
      en: Fix the robot! Find its gear!
      de: Repariere den Roboter! Finde sein Zahnrad!
      fr: Répare le robot ! Trouve son engrenage !
      es: ¡Busca el engranaje y arregla el robot!
      it: Ripara il robot! Trova il suo ingranaggio!
      pt: Conserte o robô! Ache a engrenagem!
      nl: Maak de robot! Zoek zijn tandwiel!
  - shape: rectangle
    start: telescope
    finish: shooting-star
    caption:
      en: Can you spot the shooting star?
      de: Entdeckst du die Sternschnuppe?
      fr: Vas-tu trouver l’étoile filante ?
      es: ¿Puedes encontrar la estrella fugaz?
      it: Riesci a trovare la stella cadente?
      pt: Você consegue achar a estrela cadente?
      nl: Kun jij de vallende ster vinden?
  - shape: moon
    start: astronaut
    finish: rocket
    caption:
      en: Hop across the moon to the rocket!
      de: Hüpf über den Mond zur Rakete!
      fr: Bondis sur la Lune jusqu’à la fusée !
      es: ¡Salta por la Luna hasta el cohete!
      it: Saltella sulla Luna fino al razzo!
      pt: Pule pela Lua até o foguete!
      nl: Spring over de maan naar de raket!
  - shape: circle
    ways: paths
    start: satellite-dish
    finish: satellite
    caption:
      en: Send a message to the satellite!
      de: Schick dem Satelliten eine Nachricht!
      fr: Envoie un message au satellite !
      es: ¡Envía un mensaje al satélite!
      it: Manda un messaggio al satellite!
      pt: Mande uma mensagem para o satélite!
      nl: Stuur een bericht naar de satelliet!
  - shape: {art: alien}
    start: ufo
    finish: planet
    caption:
      en: Wave to the alien and fly to the planet!
      de: Wink dem Außerirdischen und flieg zum Planeten!
      fr: Salue l’extraterrestre et file vers la planète !
      es: ¡Saluda al extraterrestre y llega al planeta!
      it: Saluta l’alieno e sfreccia verso il pianeta!
      pt: Dê oi para o ET e voe até o planeta!
      nl: Zoef langs het ruimtewezen naar de planeet!
  - shape: hexagon
    grid: hex
    start: astronaut
    finish: earth
    caption:
      en: Bring the astronaut home to Earth!
      de: Bring den Astronauten heim zur Erde!
      fr: Ramène l’astronaute sur la Terre !
      es: ¡Lleva al astronauta de vuelta a la Tierra!
      it: Riporta l’astronauta sulla Terra!
      pt: Traga o astronauta de volta à Terra!
      nl: Breng de astronaut terug naar de aarde!
  - shape: {art: sun}
    start: comet
    finish: star
    caption:
      en: Whoosh past the sun to the star!
      de: Zisch an der Sonne vorbei zum Stern!
      fr: Passe par le Soleil et rejoins l’étoile !
      es: ¡Pasa junto al Sol y llega a la estrella!
      it: Supera il Sole e raggiungi la stella!
      pt: Passe pelo Sol e chegue à estrela!
      nl: Suis langs de zon naar de ster!
  - shape: rectangle
    ways: paths
    start: rocket
    finish: galaxy
    caption:
      en: Blast off to the Milky Way!
      de: Starte mit der Rakete zur Milchstraße!
      fr: Décolle vers la Voie lactée !
      es: ¡Despega rumbo a la Vía Láctea!
      it: Decolla verso la Via Lattea!
      pt: Decole rumo à Via Láctea!
      nl: Lanceer de raket naar de Melkweg!
  - shape: ufo
    start: space-monster
    finish: alien
    caption:
      en: Search the flying saucer for the alien!
      de: Such im Ufo nach dem Außerirdischen!
      fr: Cherche l’extraterrestre dans la soucoupe !
      es: ¡Busca al extraterrestre en el platillo volador!
      it: Cerca l’alieno nel disco volante!
      pt: Procure o ET no disco voador!
      nl: Zoek het ruimtewezen in de ufo!
  - shape: {art: full-moon-face}
    start: robot
    finish: rocket
    caption:
      en: Roll across the moon to the rocket!
      de: Roll über den Mond zur Rakete!
      fr: Roule sur la Lune jusqu’à la fusée !
      es: ¡Rueda por la Luna hasta el cohete!
      it: Esplora la Luna e trova il razzo!
      pt: Explore a Lua e encontre o foguete!
      nl: Rol over de maan naar de raket!
  - shape: rectangle
    grid: hex
    start: space-monster
    finish: planet
    caption:
      en: Guide the space monster to its planet!
      de: Zeig dem Weltraummonster den Weg zum Planeten!
      fr: Guide le petit monstre jusqu’à sa planète !
      es: ¡Guía al monstruito hasta su planeta!
      it: Guida il mostriciattolo al suo pianeta!
      pt: Guie o monstrinho até o planeta dele!
      nl: Wijs het ruimtemonster de weg naar zijn planeet!
  - shape: {art: comet}
    start: astronaut
    finish: satellite
    caption:
      en: Follow the comet to the satellite!
      de: Folge dem Kometen zum Satelliten!
      fr: Suis la comète jusqu’au satellite !
      es: ¡Sigue al cometa hasta el satélite!
      it: Segui la cometa fino al satellite!
      pt: Siga o cometa até o satélite!
      nl: Volg de komeet naar de satelliet!
  - shape: rectangle
    ways: paths
    start: star
    finish: moon-face
    caption:
      en: Take the star to visit the sleepy moon!
      de: Hilf dem Stern, dem Mond gute Nacht zu sagen!
      fr: Aide l’étoile à dire bonne nuit à la Lune !
      es: ¡Lleva a la estrella a saludar a la Luna!
      it: Aiuta la stella a dare la buonanotte alla Luna!
      pt: Ajude a estrela a dar boa-noite à Lua!
      nl: Help de ster de maan welterusten te wensen!
