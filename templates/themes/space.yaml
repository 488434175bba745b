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
  characters: [spacewalker, martian, moon-rover, ufo]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: rock
    caption:
      en: Dodge the asteroids!
      de: Weich den Asteroiden aus!
      fr: Évite les astéroïdes !
      es: ¡Esquiva los asteroides!
      it: Schiva gli asteroidi!
      pt: Desvie dos asteroides!
      nl: Ontwijk de ruimterotsen!
  - picture: space-monster
    caption:
      en: Keep away from the monsters!
      de: Geh den Monstern aus dem Weg!
      fr: Ne t’approche pas des monstres !
      es: ¡No te acerques a los monstruos!
      it: Stai alla larga dai mostri!
      pt: Fique longe dos monstros!
      nl: Blijf uit de buurt van de monsters!
  - picture: lightning
    caption:
      en: Don’t touch any lightning bolts!
      de: Berühre keinen Blitz!
      fr: Ne touche aucun éclair !
      es: ¡No toques ningún rayo!
      it: Non toccare nessun fulmine!
      pt: Não toque em nenhum raio!
      nl: Raak geen enkele bliksemschicht aan!
  - picture: fire
    caption:
      en: Steer clear of the fireballs!
      de: Weich den Feuerbällen aus!
      fr: Évite les boules de feu !
      es: ¡Esquiva las bolas de fuego!
      it: Schiva le palle di fuoco!
      pt: Desvie das bolas de fogo!
      nl: Ontwijk de vuurballen!
collect:
  - picture: battery
    caption:
      en: Pick up all {count} batteries!
      de: Sammle alle {count} Batterien ein!
      fr: Ramasse les {count} piles !
      es: ¡Recoge las {count} pilas!
      it: Raccogli tutte e {count} le batterie!
      pt: Pegue todas as {count} pilhas!
      nl: Pak alle {count} batterijen!
  - picture: toolbox
    caption:
      en: Collect all {count} toolboxes!
      de: Sammle alle {count} Werkzeugkästen!
      fr: Récupère les {count} boîtes à outils !
      es: ¡Reúne las {count} cajas de herramientas!
      it: Raccogli tutte e {count} le valigette!
      pt: Junte todas as {count} caixas de ferramentas!
      nl: Verzamel alle {count} gereedschapskisten!
  - picture: gear
    caption:
      en: Gather all {count} gears!
      de: Sammle alle {count} Zahnräder!
      fr: Ramasse les {count} engrenages !
      es: ¡Recoge los {count} engranajes!
      it: Raccogli tutti e {count} gli ingranaggi!
      pt: Recolha todas as {count} engrenagens!
      nl: Verzamel alle {count} tandwielen!
  - picture: cheese
    caption:
      en: Grab all {count} moon cheeses!
      de: Schnapp dir alle {count} Stücke Mondkäse!
      fr: Attrape les {count} fromages de lune !
      es: ¡Atrapa los {count} quesos lunares!
      it: Acchiappa tutti e {count} i formaggi lunari!
      pt: Pegue todos os {count} queijos da Lua!
      nl: Pak alle {count} stukken maankaas!
stories:
  - shape: {art: spacewalker}
    start: space-shuttle
    finish: satellite
    caption:
      en: Take a spacewalk to the satellite!
      de: Schwebe durchs All zum Satelliten!
      fr: Flotte dans l’espace jusqu’au satellite !
      es: ¡Flota por el espacio hasta el satélite!
      it: Fluttua nello spazio fino al satellite!
      pt: Flutue pelo espaço até o satélite!
      nl: Zweef door de ruimte naar de satelliet!
  - shape: rectangle
    terraces: moon-base
    start: spacewalker
    finish: rocket
    caption:
      en: Climb the moon base to the rocket!
      de: Steig durch die Mondbasis zur Rakete!
      fr: Traverse la base jusqu’à la fusée !
      es: ¡Cruza la base lunar hasta el cohete!
      it: Attraversa la base lunare fino al razzo!
      pt: Cruze a base lunar até o foguete!
      nl: Klim door de maanbasis naar de raket!
  - shape: {art: rocket}
    start: spacewalker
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
    skin: pipes
    start: fuel-pump
    finish: rocket
    caption:
      en: Pipe the fuel to the rocket!
      de: Leite den Treibstoff zur Rakete!
      fr: Envoie le carburant jusqu’à la fusée !
      es: ¡Haz llegar el combustible al cohete!
      it: Fai arrivare il carburante al razzo!
      pt: Leve o combustível até o foguete!
      nl: Pomp de brandstof naar de raket!
  - shape: {art: martian}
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
  - shape: rectangle
    ways: paths
    start: martian
    finish: ufo
    caption:
      en: Lead the alien to its flying saucer!
      de: Führe den Außerirdischen zu seinem Ufo!
      fr: Conduis l’extraterrestre à sa soucoupe !
      es: ¡Lleva al extraterrestre a su platillo volador!
      it: Accompagna l’alieno al suo disco volante!
      pt: Leve o ET até o disco voador!
      nl: Breng het ruimtewezen naar zijn ufo!
  - shape: {art: space-shuttle}
    start: spacewalker
    finish: earth
    caption:
      en: Fly the shuttle back to Earth!
      de: Flieg das Shuttle zurück zur Erde!
      fr: Ramène la navette sur Terre !
      es: ¡Vuelve a la Tierra en el transbordador!
      it: Riporta la navetta sulla Terra!
      pt: Volte à Terra no ônibus espacial!
      nl: Vlieg de shuttle terug naar de aarde!
  - shape: circle
    skin: ice
    grid: hex
    start: moon-rover
    finish: lunar-lander
    caption:
      en: Explore the ice planet, little rover!
      de: Erkunde den Eisplaneten, kleiner Rover!
      fr: Explore la planète de glace, petit rover !
      es: ¡Explora el planeta helado, róver!
      it: Esplora il pianeta di ghiaccio, rover!
      pt: Explore o planeta gelado, robozinho!
      nl: Verken de ijsplaneet, kleine maanwagen!
  - shape: {art: moon-rover}
    start: lunar-lander
    finish: gem
    caption:
      en: Help the rover find a moon crystal!
      de: Hilf dem Rover, den Kristall zu finden!
      fr: Aide le rover à trouver un cristal !
      es: ¡Ayuda al róver a encontrar un cristal!
      it: Aiuta il rover a trovare un cristallo!
      pt: Ajude o jipe lunar a achar um cristal!
      nl: Help de maanwagen een kristal te vinden!
  - shape: rectangle
    skin: ice
    grid: organic
    start: martian
    finish: gem
    caption:
      en: Cross the ice of Mars to the crystal!
      de: Lauf über das Marseis zum Kristall!
      fr: Traverse la glace de Mars jusqu’au cristal !
      es: ¡Cruza el hielo de Marte hasta el cristal!
      it: Attraversa il ghiaccio di Marte fino al cristallo!
      pt: Cruze o gelo de Marte até o cristal!
      nl: Ga over het ijs van Mars naar het kristal!
  - shape: {art: lunar-lander}
    start: spacewalker
    finish: full-moon
    caption:
      en: Touch down gently on the moon!
      de: Setz sanft auf dem Mond auf!
      fr: Pose-toi en douceur sur la Lune !
      es: ¡Pósate con cuidado en la Luna!
      it: Posati piano piano sulla Luna!
      pt: Pouse com cuidado na Lua!
      nl: Land zachtjes op de maan!
  - shape: rectangle
    grid: hex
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
  - shape: rectangle
    skin: stone
    start: spacewalker
    finish: martian
    caption:
      en: Who lives behind the walls on Mars?
      de: Wer wohnt hinter den Mauern auf dem Mars?
      fr: Qui habite derrière les murs de Mars ?
      es: ¿Quién vive tras los muros de Marte?
      it: Chi abita dietro i muri di Marte?
      pt: Quem mora atrás dos muros de Marte?
      nl: Wie woont er achter de muren op Mars?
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
  - shape: rectangle
    skin: rails
    start: robot
    finish: space-shuttle
    caption:
      en: Ride the rails to the space shuttle!
      de: Fahr auf den Schienen zum Shuttle!
      fr: Suis les rails jusqu’à la navette !
      es: ¡Sigue las vías hasta el transbordador!
      it: Segui i binari fino alla navetta!
      pt: Siga os trilhos até o ônibus espacial!
      nl: Volg de rails naar de spaceshuttle!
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
  - shape: moon
    start: spacewalker
    finish: rocket
    caption:
      en: Hop across the moon to the rocket!
      de: Hüpf über den Mond zur Rakete!
      fr: Bondis sur la Lune jusqu’à la fusée !
      es: ¡Salta por la Luna hasta el cohete!
      it: Saltella sulla Luna fino al razzo!
      pt: Pule pela Lua até o foguete!
      nl: Spring over de maan naar de raket!
  - shape: oval
    skin: ice
    grid: hex
    start: martian
    finish: ice-cream
    caption:
      en: The alien wants to try ice cream!
      de: Das Alien möchte Eis probieren!
      fr: L’extraterrestre veut goûter une glace !
      es: ¡El marcianito quiere probar el helado!
      it: L’alieno vuole assaggiare il gelato!
      pt: O ET quer provar sorvete!
      nl: Het ruimtewezen wil een ijsje proeven!
  - shape: {art: ufo}
    start: robot
    finish: earth
    caption:
      en: Fly the saucer down to Earth!
      de: Flieg mit dem Ufo zur Erde!
      fr: Pilote la soucoupe jusqu’à la Terre !
      es: ¡Lleva el platillo volador a la Tierra!
      it: Porta il disco volante sulla Terra!
      pt: Pilote o disco voador até a Terra!
      nl: Vlieg met de ufo naar de aarde!
  - shape: rectangle
    terraces: moon-base
    start: martian
    finish: robot
    caption:
      en: Invite the robot over to play!
      de: Lade den Roboter zum Spielen ein!
      fr: Invite le robot à venir jouer !
      es: ¡Invita al robot a jugar!
      it: Invita il robot a giocare!
      pt: Chame o robô para brincar!
      nl: Vraag of de robot komt spelen!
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
  - shape: {art: space-scene}
    start: spacewalker
    finish: martian
    caption:
      en: Cross the stars to meet a new friend!
      de: Flieg durchs All zu einem neuen Freund!
      fr: Un nouvel ami t’attend dans l’espace !
      es: ¡Un nuevo amigo te espera en el espacio!
      it: Un nuovo amico ti aspetta tra le stelle!
      pt: Um novo amigo espera você no espaço!
      nl: Vlieg langs de sterren naar je vriend!
  - shape: rectangle
    skin: street
    start: bus
    finish: space-shuttle
    caption:
      en: Drive the crew to the launch!
      de: Fahr die Besatzung zum Shuttle!
      fr: Conduis l’équipage à la navette !
      es: ¡Lleva a la tripulación al despegue!
      it: Porta l’equipaggio alla navetta!
      pt: Leve a tripulação para a decolagem!
      nl: Breng de bemanning naar de lancering!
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
    skin: street
    start: martian
    finish: ufo
    caption:
      en: Where in town did the alien park the saucer?
      de: Wo hat das Alien sein Ufo geparkt?
      fr: Où l’extraterrestre a-t-il garé sa soucoupe ?
      es: ¿Dónde dejó el marciano su platillo?
      it: Dove ha parcheggiato il disco l’alieno?
      pt: Onde o ET estacionou o disco voador?
      nl: Waar heeft de alien zijn ufo geparkeerd?
  - shape: hexagon
    skin: burrow
    grid: hex
    start: robot
    finish: rock
    caption:
      en: Dig up the fallen space rock, robot!
      de: Grab den Meteoriten aus, Roboter!
      fr: Déterre la météorite, robot !
      es: ¡Desentierra el meteorito, robot!
      it: Dissotterra il meteorite, robot!
      pt: Desenterre o meteorito, robô!
      nl: Graaf de meteoriet op, robot!
  - shape: rectangle
    grid: hex
    start: lunar-lander
    finish: space-shuttle
    caption:
      en: Fly the lander back to the shuttle!
      de: Flieg die Mondfähre zurück zum Shuttle!
      fr: Ramène le module lunaire à la navette !
      es: ¡Lleva el módulo lunar al transbordador!
      it: Riporta il modulo lunare alla navetta!
      pt: Leve o módulo lunar ao ônibus espacial!
      nl: Vlieg de maanlander terug naar de shuttle!
  - shape: ufo
    start: space-monster
    finish: martian
    caption:
      en: Search the flying saucer for the alien!
      de: Such im Ufo nach dem Außerirdischen!
      fr: Cherche l’extraterrestre dans la soucoupe !
      es: ¡Busca al extraterrestre en el platillo volador!
      it: Cerca l’alieno nel disco volante!
      pt: Procure o ET no disco voador!
      nl: Zoek het ruimtewezen in de ufo!
  - shape: hexagon
    grid: hex
    start: spacewalker
    finish: earth
    caption:
      en: Bring the astronaut home to Earth!
      de: Bring den Astronauten heim zur Erde!
      fr: Ramène l’astronaute sur la Terre !
      es: ¡Lleva al astronauta de vuelta a la Tierra!
      it: Riporta l’astronauta sulla Terra!
      pt: Traga o astronauta de volta à Terra!
      nl: Breng de astronaut terug naar de aarde!
  - shape: rectangle
    grid: hex
    skin: pipes
    start: bubbles
    finish: spacewalker
    caption:
      en: Pump fresh air to the astronaut!
      de: Pump frische Luft zum Astronauten!
      fr: Envoie de l’air frais à l’astronaute !
      es: ¡Bombea aire fresco al astronauta!
      it: Pompa aria fresca all’astronauta!
      pt: Bombeie ar fresco para o astronauta!
      nl: Pomp frisse lucht naar de astronaut!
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
    skin: pipes
    start: raindrop
    finish: seedling
    caption:
      en: Send water to the space garden!
      de: Leite Wasser in den Weltraumgarten!
      fr: Arrose le jardin de l’espace !
      es: ¡Lleva agua al huerto espacial!
      it: Porta l’acqua all’orto spaziale!
      pt: Leve água até a horta espacial!
      nl: Breng water naar de ruimtetuin!
  - shape: {art: comet}
    start: spacewalker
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
    skin: ice
    start: spacewalker
    finish: ufo
    caption:
      en: A flying saucer is stuck in the ice!
      de: Ein Ufo steckt im Eis fest!
      fr: Une soucoupe est prise dans la glace !
      es: ¡Hay un platillo atrapado en el hielo!
      it: Un disco volante è bloccato nel ghiaccio!
      pt: Um disco voador ficou preso no gelo!
      nl: Er zit een ufo vast in het ijs!
  - shape: rocket
    start: cat
    finish: moon
    caption:
      en: Launch the cat to the moon!
      de: Flieg mit der Katze zum Mond!
      fr: Emmène le chat sur la Lune !
      es: ¡Lleva al gato a la Luna!
      it: Porta il gatto sulla Luna!
      pt: Leve o gato para a Lua!
      nl: Vlieg met de kat naar de maan!
  - shape: rectangle
    skin: ice
    start: spacewalker
    finish: moon-rover
    caption:
      en: Dig the rover out of the ice, astronaut!
      de: Hol den Rover aus dem Eis, Astronaut!
      fr: Sors le rover de la glace, astronaute !
      es: ¡Saca el róver del hielo, astronauta!
      it: Libera il rover dal ghiaccio, astronauta!
      pt: Tire o jipe lunar do gelo, astronauta!
      nl: Haal de maanwagen uit het ijs, astronaut!
  - shape: oval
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
  - shape: rectangle
    ways: paths
    start: moon-rover
    finish: martian
    caption:
      en: Give the alien a ride in the rover!
      de: Nimm das Alien im Rover mit!
      fr: Emmène l’extraterrestre en rover !
      es: ¡Lleva al marciano de paseo en el róver!
      it: Dai un passaggio all’alieno sul rover!
      pt: Dê carona ao ET no jipe lunar!
      nl: Geef de alien een lift in de maanwagen!
  - shape: {art: full-moon}
    start: mouse
    finish: cheese
    caption:
      en: Is there cheese on the moon?
      de: Gibt es Käse auf dem Mond?
      fr: Y a-t-il du fromage sur la Lune ?
      es: ¿Hay queso en la Luna?
      it: C’è del formaggio sulla Luna?
      pt: Será que tem queijo na Lua?
      nl: Ligt er kaas op de maan?
  - shape: rectangle
    grid: organic
    skin: river
    start: spacewalker
    finish: ship
    caption:
      en: Splashdown! Row the astronaut to the ship!
      de: Platsch! Rudere den Astronauten zum Schiff!
      fr: Plouf ! Ramène l’astronaute au bateau !
      es: ¡Chof! ¡Lleva al astronauta hasta el barco!
      it: Splash! Porta l’astronauta alla nave!
      pt: Tchibum! Leve o astronauta até o navio!
      nl: Plons! Roei de astronaut naar het schip!
  - shape: circle
    skin: stone
    start: moon-rover
    finish: flag
    caption:
      en: Roll round the moon walls to the flag!
      de: Roll um die Mondmauern zur Flagge!
      fr: Contourne les murs jusqu’au drapeau !
      es: ¡Rodea los muros hasta la bandera!
      it: Aggira i muri fino alla bandiera!
      pt: Contorne os muros até a bandeira!
      nl: Rijd om de muren heen naar de vlag!
  - shape: {art: star}
    start: rocket
    finish: galaxy
    caption:
      en: Speed past the star to the galaxy!
      de: Saus am Stern vorbei zur Galaxie!
      fr: Dépasse l’étoile et file vers la galaxie !
      es: ¡Pasa la estrella y llega a la galaxia!
      it: Supera la stella e vola alla galassia!
      pt: Passe pela estrela e chegue à galáxia!
      nl: Zoef langs de ster naar de Melkweg!
  - shape: rectangle
    terraces: moon-base
    start: robot
    finish: telescope
    caption:
      en: Take the stairs to the telescope!
      de: Nimm die Treppen zum Teleskop!
      fr: Prends les escaliers jusqu’au télescope !
      es: ¡Ve por las escaleras al telescopio!
      it: Prendi le scale fino al telescopio!
      pt: Vá pelas escadas até o telescópio!
      nl: Neem de trappen naar de telescoop!
  - shape: {art: earth-africa}
    start: satellite
    finish: satellite-dish
    caption:
      en: Beam a hello across the world!
      de: Funk einen Gruß um die Welt!
      fr: Envoie un bonjour à l’autre bout du monde !
      es: ¡Manda un saludo al otro lado del mundo!
      it: Manda un saluto dall’altra parte del mondo!
      pt: Mande um oi para o outro lado do mundo!
      nl: Stuur een groet de wereld rond!
  - shape: rectangle
    start: space-shuttle
    finish: planet
    caption:
      en: Steer the shuttle to the ringed planet!
      de: Steuere das Shuttle zum Ringplaneten!
      fr: Pilote la navette vers la planète à anneaux !
      es: ¡Guía la nave al planeta de los anillos!
      it: Guida la navetta al pianeta con gli anelli!
      pt: Pilote a nave até o planeta dos anéis!
      nl: Stuur de shuttle naar de planeet met ringen!
  - shape: hexagon
    grid: hex
    start: dog
    finish: rocket
    caption:
      en: All aboard, space dog!
      de: Einsteigen, kleiner Weltraumhund!
      fr: En route, petit chien de l’espace !
      es: ¡A bordo, perrito espacial!
      it: A bordo, cagnolino spaziale!
      pt: Hora de embarcar, cãozinho espacial!
      nl: Instappen, ruimtehondje!
  - shape: rectangle
    skin: stone
    start: martian
    finish: castle
    caption:
      en: The alien is touring a castle on Earth!
      de: Das Alien besucht eine Burg auf der Erde!
      fr: L’extraterrestre visite un château sur Terre !
      es: ¡El marciano visita un castillo en la Tierra!
      it: L’alieno visita un castello sulla Terra!
      pt: O ET visita um castelo na Terra!
      nl: De alien bezoekt een kasteel op aarde!
  - shape: sun
    start: rocket
    finish: sunglasses
    caption:
      en: So bright! Grab your sunglasses!
      de: So hell! Hol deine Sonnenbrille!
      fr: Ça brille ! Prends tes lunettes de soleil !
      es: ¡Cuánta luz! ¡Busca tus gafas de sol!
      it: Che luce! Prendi gli occhiali da sole!
      pt: Quanta luz! Pegue os óculos de sol!
      nl: Wat een licht! Pak je zonnebril!
  - shape: rectangle
    skin: rails
    start: moon-rover
    finish: rocket
    caption:
      en: Take the rover to the launch by train!
      de: Bring den Rover per Zug zur Rakete!
      fr: Emmène le rover à la fusée en train !
      es: ¡Lleva el róver en tren hasta el cohete!
      it: Porta il rover in treno fino al razzo!
      pt: Leve o jipe lunar de trem até o foguete!
      nl: Breng de maanwagen per trein naar de raket!
  - shape: {art: moon-face}
    start: owl
    finish: star
    caption:
      en: Say goodnight to the moon and star!
      de: Sag dem Mond und dem Stern gute Nacht!
      fr: Dis bonne nuit à la Lune et à l’étoile !
      es: ¡Da las buenas noches a la Luna y a la estrella!
      it: Dai la buonanotte alla Luna e alla stella!
      pt: Dê boa-noite à Lua e à estrela!
      nl: Zeg de maan en de ster welterusten!
  - shape: rectangle
    skin: pipes
    start: wrench
    finish: lunar-lander
    caption:
      en: Check the pipes and fix the lander!
      de: Prüf die Rohre der Mondfähre!
      fr: Vérifie les tuyaux du module lunaire !
      es: ¡Revisa los tubos del módulo lunar!
      it: Controlla i tubi del modulo lunare!
      pt: Confira os canos do módulo lunar!
      nl: Kijk de buizen van de maanlander na!
  - shape: {art: rocket}
    start: monkey
    finish: banana
    caption:
      en: Who left a banana in the rocket?
      de: Wer hat die Banane in der Rakete vergessen?
      fr: Qui a oublié une banane dans la fusée ?
      es: ¿Quién dejó un plátano en el cohete?
      it: Chi ha lasciato una banana nel razzo?
      pt: Quem esqueceu uma banana no foguete?
      nl: Wie liet er een banaan in de raket liggen?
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
