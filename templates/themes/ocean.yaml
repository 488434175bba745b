# Under the sea. The captions are model-written, in all languages.
palette:
  main: "#1479b8"
  dark: "#0e2f4d"
  accent: "#ffd23f"
  paper: "#e9f6fc"
  ground: "#f5dfa8"
  bright: ["#ffd23f", "#ff8a4c", "#ff6f9c", "#7fe07a", "#7fd8ff"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: waves, bottom: dunes}
scenery:
  ground: [coral, rock, herb, shell]
  sky: [bubbles]
cover:
  layout: burst
  color: "#18a5dd"
  characters: [crab, dolphin, seahorse, turtle]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: shark
    caption:
      en: Keep clear of the sharks!
      de: Halte dich von den Haien fern!
      fr: Évite les requins !
      es: ¡No te acerques a los tiburones!
      it: Stai alla larga dagli squali!
      pt: Fique longe dos tubarões!
      nl: Blijf uit de buurt van de haaien!
  - picture: jellyfish
    caption:
      en: Don’t touch any jellyfish!
      de: Berühre keine Qualle!
      fr: Ne touche aucune méduse !
      es: ¡No toques ninguna medusa!
      it: Non toccare nessuna medusa!
      pt: Não toque em nenhuma água-viva!
      nl: Raak geen enkele kwal aan!
  - picture: lobster
    caption:
      en: Dodge the lobsters. They pinch!
      de: Weich den Hummern aus. Sie zwicken!
      fr: Évite les homards, ils pincent !
      es: ¡Esquiva las langostas, que pellizcan!
      it: Evita le aragoste!
      pt: Desvie das lagostas!
      nl: Ontwijk de kreeften. Ze knijpen!
  - picture: storm
    caption:
      en: Steer clear of the storms!
      de: Weich den Gewittern aus!
      fr: Évite les orages !
      es: ¡Esquiva las tormentas!
      it: Stai alla larga dai temporali!
      pt: Desvie das tempestades!
      nl: Ontwijk de onweerswolken!
collect:
  - picture: oyster
    caption:
      en: Pick up all {count} oysters!
      de: Sammle alle {count} Austern ein!
      fr: Ramasse les {count} huîtres !
      es: ¡Recoge las {count} ostras!
      it: Raccogli tutte e {count} le ostriche!
      pt: Pegue todas as {count} ostras!
      nl: Pak alle {count} oesters!
  - picture: gem
    caption:
      en: Grab all {count} diamonds!
      de: Schnapp dir alle {count} Diamanten!
      fr: Attrape les {count} diamants !
      es: ¡Atrapa los {count} diamantes!
      it: Acchiappa tutti e {count} i diamanti!
      pt: Pegue todos os {count} diamantes!
      nl: Pak alle {count} diamanten!
  - picture: anchor
    caption:
      en: Collect all {count} anchors!
      de: Sammle alle {count} Anker!
      fr: Récupère les {count} ancres !
      es: ¡Reúne las {count} anclas!
      it: Raccogli tutte e {count} le ancore!
      pt: Junte todas as {count} âncoras!
      nl: Verzamel alle {count} ankers!
  - picture: treasure
    caption:
      en: Gather all {count} bags of gold!
      de: Sammle alle {count} Goldsäcke!
      fr: Ramasse les {count} sacs d’or !
      es: ¡Recoge las {count} bolsas de oro!
      it: Raccogli tutti e {count} i sacchi d’oro!
      pt: Recolha todos os {count} sacos de ouro!
      nl: Verzamel alle {count} zakken goud!
stories:
  - shape: {art: whale}
    start: fish
    finish: shell
    caption:
      en: Swim through the whale to the shell!
      de: Schwimm durch den Wal zur Muschel!
      fr: Traverse la baleine jusqu’au coquillage !
      es: ¡Nada por la ballena hasta la caracola!
      it: Attraversa la balena fino alla conchiglia!
      pt: Nade pela baleia até a concha!
      nl: Zwem door de walvis naar de schelp!
  - shape: rectangle
    ways: paths
    start: sailboat
    finish: island
    caption:
      en: Sail the boat to the island!
      de: Segle mit dem Boot zur Insel!
      fr: Fais voguer le voilier jusqu’à l’île !
      es: ¡Navega con el velero hasta la isla!
      it: Naviga in barca a vela fino all’isola!
      pt: Leve o barco a vela até a ilha!
      nl: Zeil met de boot naar het eiland!
  - shape: {art: seahorse}
    start: fish
    finish: coral
    caption:
      en: Swim past the seahorse to the coral!
      de: Schwimm am Seepferdchen vorbei zur Koralle!
      fr: Passe par l’hippocampe jusqu’au corail !
      es: ¡Nada con el caballito de mar al coral!
      it: Nuota col cavalluccio fino al corallo!
      pt: Nade com o cavalo-marinho até o coral!
      nl: Zwem langs het zeepaardje naar het koraal!
  - shape: rectangle
    terraces: temple
    start: mermaid
    finish: treasure-chest
    caption:
      en: Explore the sunken temple!
      de: Erkunde den versunkenen Tempel!
      fr: Explore le temple englouti !
      es: ¡Explora el templo sumergido!
      it: Esplora il tempio sommerso!
      pt: Explore o templo submerso!
      nl: Verken de gezonken tempel!
  - shape: {art: submarine}
    start: snorkel
    finish: treasure-chest
    caption:
      en: Take the submarine to the treasure!
      de: Tauch mit dem U-Boot zum Schatz!
      fr: Plonge en sous-marin jusqu’au trésor !
      es: ¡Baja en submarino hasta el tesoro!
      it: Scendi col sottomarino fino al tesoro!
      pt: Desça de submarino até o tesouro!
      nl: Duik met de duikboot naar de schat!
  - shape: rectangle
    skin: ice
    start: penguin
    finish: fish
    caption:
      en: Slide through the ice to the fish!
      de: Rutsch durchs Eis zum Fisch!
      fr: Glisse sur la glace jusqu’au poisson !
      es: ¡Deslízate por el hielo hasta el pez!
      it: Scivola sul ghiaccio fino al pesce!
      pt: Deslize pelo gelo até o peixe!
      nl: Glijd over het ijs naar de vis!
  - shape: {art: treasure-chest}
    start: old-key
    finish: crown
    caption:
      en: Open the chest and find the crown!
      de: Öffne die Truhe und finde die Krone!
      fr: Ouvre le coffre et trouve la couronne !
      es: ¡Abre el cofre y encuentra la corona!
      it: Apri il forziere e trova la corona!
      pt: Abra o baú e ache a coroa!
      nl: Open de kist en vind de kroon!
  - shape: circle
    grid: contour
    start: dolphin
    finish: wave
    caption:
      en: Help the dolphin catch the wave!
      de: Hilf dem Delfin, die Welle zu erwischen!
      fr: Aide le dauphin à rattraper la vague !
      es: ¡Ayuda al delfín a alcanzar la ola!
      it: Aiuta il delfino a raggiungere l’onda!
      pt: Ajude o golfinho a pegar a onda!
      nl: Help de dolfijn naar de hoge golf!
  - shape: {art: crab}
    start: snorkel
    finish: gem
    caption:
      en: Dive past the crab to the jewel!
      de: Tauch an der Krabbe vorbei zum Edelstein!
      fr: Plonge ! Le crabe garde un diamant !
      es: ¡Bucea! ¡El cangrejo guarda un diamante!
      it: Tuffati! Il granchio nasconde un diamante!
      pt: Mergulhe! O caranguejo guarda um diamante!
      nl: Duik langs de krab naar de diamant!
  - shape: rectangle
    skin: river
    grid: organic
    start: fish
    finish: wave
    caption:
      en: Swim down the river to the sea!
      de: Schwimm den Fluss hinab zum Meer!
      fr: Descends la rivière jusqu’à la mer !
      es: ¡Nada río abajo hasta el mar!
      it: Nuota lungo il fiume fino al mare!
      pt: Desça o rio até o mar!
      nl: Zwem de rivier af naar de zee!
  - shape: star
    start: crab
    finish: coral
    caption:
      en: Crawl over the sea star to the coral!
      de: Krabble über den Seestern zur Koralle!
      fr: Passe sur l’étoile de mer pour aller au corail !
      es: ¡Cruza la estrella de mar hasta el coral!
      it: Passa sulla stella marina fino al corallo!
      pt: Passe pela estrela-do-mar até o coral!
      nl: Kruip over de zeester naar het koraal!
  - shape: hexagon
    skin: stone
    start: crab
    finish: shell
    caption:
      en: Which way to the shell, little crab?
      de: Wo geht’s zur Muschel, kleine Krabbe?
      fr: Petit crabe, où est le coquillage ?
      es: Cangrejito, ¿dónde está la caracola?
      it: Granchietto, dov’è la conchiglia?
      pt: Caranguejinho, cadê a concha?
      nl: Krabbetje, waar is de schelp?
  - shape: {art: tropical-fish}
    start: shrimp
    finish: bubbles
    caption:
      en: Zip through the fish to the bubbles!
      de: Flitz durch den Fisch zu den Luftblasen!
      fr: File à travers le poisson jusqu’aux bulles !
      es: ¡Cruza el pez hasta las burbujas!
      it: Guizza attraverso il pesce fino alle bolle!
      pt: Atravesse o peixe até as bolhas!
      nl: Schiet door de vis naar de luchtbellen!
  - shape: rectangle
    skin: stone
    start: seahorse
    finish: mermaid
    caption:
      en: Find the mermaid in the sunken city!
      de: Finde die Nixe in der versunkenen Stadt!
      fr: Trouve la sirène dans la cité engloutie !
      es: ¡Busca a la sirena en la ciudad hundida!
      it: Trova la sirena nella città sommersa!
      pt: Ache a sereia na cidade submersa!
      nl: Vind de zeemeermin in de gezonken stad!
  - shape: {art: seal}
    start: penguin
    finish: fish
    caption:
      en: Waddle past the seal to the fish!
      de: Watschle an der Robbe vorbei zum Fisch!
      fr: Passe par le phoque pour trouver le poisson !
      es: ¡Pasa por la foca y encuentra el pez!
      it: Supera la foca e trova il pesce!
      pt: Passe pela foca e encontre o peixe!
      nl: Waggel langs de zeehond naar de vis!
  - shape: rectangle
    grid: hex
    start: turtle
    finish: beach
    caption:
      en: Lead the turtle to the beach!
      de: Führe die Schildkröte zum Strand!
      fr: Conduis la tortue à la plage !
      es: ¡Lleva a la tortuga a la playa!
      it: Accompagna la tartaruga alla spiaggia!
      pt: Leve a tartaruga até a praia!
      nl: Breng de schildpad naar het strand!
  - shape: sailboat
    start: parrot
    finish: map
    caption:
      en: Search the sailboat for the map!
      de: Such auf dem Segelboot nach der Karte!
      fr: Cherche la carte sur le voilier !
      es: ¡Busca el mapa en el velero!
      it: Cerca la mappa sulla barca a vela!
      pt: Procure o mapa no barco a vela!
      nl: Zoek de kaart op de zeilboot!
  - shape: rectangle
    skin: pipes
    start: tropical-fish
    finish: coral
    caption:
      en: Escape through the pipes to the reef!
      de: Schwimm durch die Rohre zum Riff!
      fr: File par les tuyaux jusqu’au récif !
      es: ¡Escapa por los tubos hasta el arrecife!
      it: Scappa nei tubi fino ai coralli!
      pt: Fuja pelos canos até o recife!
      nl: Ontsnap door de buizen naar het rif!
  - shape: {art: wave}
    start: penguin
    finish: beach
    caption:
      en: Surf the big wave to the beach!
      de: Surf auf der großen Welle zum Strand!
      fr: Surfe sur la grosse vague jusqu’à la plage !
      es: ¡Surfea la gran ola hasta la playa!
      it: Cavalca la grande onda fino alla spiaggia!
      pt: Surfe na onda gigante até a praia!
      nl: Surf op de grote golf naar het strand!
  - shape: oval
    skin: stone
    start: seahorse
    finish: turtle
    caption:
      en: Who is hiding in the sunken ruins?
      de: Wer versteckt sich in den versunkenen Ruinen?
      fr: Qui se cache dans les ruines englouties ?
      es: ¿Quién se esconde en las ruinas hundidas?
      it: Chi si nasconde tra le rovine sommerse?
      pt: Quem se esconde nas ruínas submersas?
      nl: Wie verstopt zich in de gezonken ruïne?
  - shape: {art: ship}
    start: life-ring
    finish: anchor
    caption:
      en: Cross the ship to the anchor!
      de: Lauf durch das Schiff zum Anker!
      fr: Traverse le bateau jusqu’à l’ancre !
      es: ¡Recorre el barco hasta el ancla!
      it: Attraversa la nave fino all’ancora!
      pt: Atravesse o navio até a âncora!
      nl: Loop door het schip naar het anker!
  - shape: rectangle
    start: mermaid
    finish: oyster
    caption:
      en: Help the mermaid find the oyster!
      de: Hilf der Meerjungfrau, die Auster zu finden!
      fr: Aide la sirène à trouver l’huître !
      es: ¡Ayuda a la sirena a encontrar la ostra!
      it: Aiuta la sirena a trovare l’ostrica!
      pt: Ajude a sereia a encontrar a ostra!
      nl: Help de zeemeermin de oester te vinden!
  - shape: fish
    start: squid
    finish: bubbles
    caption:
      en: Wiggle through the fish to the bubbles!
      de: Schlängle dich durch den Fisch zu den Blasen!
      fr: Faufile-toi dans le poisson jusqu’aux bulles !
      es: ¡Zigzaguea por el pez hasta las burbujas!
      it: Vai a zigzag nel pesce fino alle bolle!
      pt: Vá em zigue-zague pelo peixe até as bolhas!
      nl: Kronkel door de vis naar de luchtbellen!
  - shape: rectangle
    terraces: ice
    start: penguin
    finish: seal
    caption:
      en: Hop over the iceberg to the seal!
      de: Hüpf über den Eisberg zur Robbe!
      fr: Traverse l’iceberg jusqu’au phoque !
      es: ¡Cruza el iceberg hasta la foca!
      it: Attraversa l’iceberg fino alla foca!
      pt: Cruze o iceberg até a foca!
      nl: Hup over de ijsberg naar de zeehond!
  - shape: {art: ocean-scene}
    start: submarine
    finish: treasure-chest
    caption:
      en: Search the shipwreck for treasure!
      de: Such im Wrack nach dem Schatz!
      fr: Cherche le trésor dans l’épave !
      es: ¡Busca el tesoro en el barco hundido!
      it: Cerca il tesoro nel relitto!
      pt: Procure o tesouro no navio afundado!
      nl: Zoek de schat in het scheepswrak!
  - shape: rectangle
    skin: river
    grid: hex
    start: otter
    finish: seal
    caption:
      en: Bring the otter to play with the seal!
      de: Bring den Otter zum Spielen zur Robbe!
      fr: Emmène la loutre jouer avec le phoque !
      es: ¡Lleva a la nutria a jugar con la foca!
      it: Porta la lontra a giocare con la foca!
      pt: Leve a lontra para brincar com a foca!
      nl: Laat de otter met de zeehond spelen!
  - shape: {art: dolphin}
    start: turtle
    finish: island
    caption:
      en: Swim with the dolphin to the island!
      de: Schwimm mit dem Delfin zur Insel!
      fr: Nage avec le dauphin jusqu’à l’île !
      es: ¡Nada con el delfín hasta la isla!
      it: Nuota con il delfino fino all’isola!
      pt: Nade com o golfinho até a ilha!
      nl: Zwem met de dolfijn naar het eiland!
  - shape: rectangle
    grid: hex
    skin: pipes
    start: octopus
    finish: submarine
    caption:
      en: Squeeze into the submarine, octopus!
      de: Zwäng dich ins U-Boot, Krake!
      fr: Faufile-toi dans le sous-marin, pieuvre !
      es: ¡Cuélate en el submarino, pulpo!
      it: Infilati nel sottomarino, polpo!
      pt: Entre de fininho no submarino, polvo!
      nl: Wurm je de duikboot in, octopus!
  - shape: oval
    grid: hex
    start: seahorse
    finish: treasure-chest
    caption:
      en: The seahorse has spotted treasure!
      de: Das Seepferdchen hat einen Schatz entdeckt!
      fr: L’hippocampe a repéré un trésor !
      es: ¡El caballito de mar ha visto un tesoro!
      it: Il cavalluccio ha visto un tesoro!
      pt: O cavalo-marinho viu um tesouro!
      nl: Het zeepaardje heeft een schat gezien!
  - shape: rectangle
    grid: square
    skin: river
    start: submarine
    finish: wave
    caption:
      en: Steer the submarine downriver to the sea!
      de: Lenk das U-Boot flussabwärts zum Meer!
      fr: Guide le sous-marin jusqu’à la mer !
      es: ¡Lleva el submarino río abajo hasta el mar!
      it: Guida il sottomarino fino al mare!
      pt: Leve o submarino rio abaixo até o mar!
      nl: Stuur de duikboot de rivier af naar zee!
  - shape: oval
    ways: paths
    start: octopus
    finish: jellyfish
    caption:
      en: Take the octopus to see the jellyfish!
      de: Der Krake besucht die Qualle. Zeig ihm den Weg!
      fr: Emmène la pieuvre voir la méduse !
      es: ¡Lleva al pulpo a visitar a la medusa!
      it: Porta il polpo a trovare la medusa!
      pt: Leve o polvo para visitar a água-viva!
      nl: Breng de octopus naar de kwal!
  - shape: rectangle
    skin: ice
    start: penguin
    finish: submarine
    caption:
      en: Waddle over the ice to the submarine!
      de: Watschle übers Eis zum U-Boot!
      fr: Dandine-toi sur la glace jusqu’au sous-marin !
      es: ¡Cruza el hielo hasta el submarino!
      it: Zampetta sul ghiaccio fino al sottomarino!
      pt: Cruze o gelo até o submarino!
      nl: Waggel over het ijs naar de duikboot!
  - shape: {art: shark}
    start: tropical-fish
    finish: coral
    caption:
      en: Slip past the shark to the coral!
      de: Husch am Hai vorbei zur Koralle!
      fr: Passe par le requin pour aller au corail !
      es: ¡Pasa junto al tiburón hasta el coral!
      it: Supera lo squalo e raggiungi il corallo!
      pt: Passe pelo tubarão e chegue ao coral!
      nl: Glip langs de haai naar het koraal!
  - shape: rectangle
    skin: burrow
    grid: organic
    start: map
    finish: treasure-chest
    caption:
      en: Follow the map to the treasure!
      de: Folge der Karte bis zum Schatz!
      fr: Suis la carte jusqu’au trésor !
      es: ¡Sigue el mapa hasta el tesoro!
      it: Segui la mappa fino al tesoro!
      pt: Siga o mapa até o tesouro!
      nl: Volg de kaart naar de schat!
  - shape: {art: penguin}
    start: seal
    finish: ice-cream
    caption:
      en: Treat the penguin to an ice cream!
      de: Spendier dem Pinguin ein Eis!
      fr: Offre une glace au pingouin !
      es: ¡Invita al pingüino a un helado!
      it: Offri un gelato al pinguino!
      pt: Dê um sorvete para o pinguim!
      nl: Trakteer de pinguïn op een ijsje!
  - shape: rectangle
    ways: paths
    start: submarine
    finish: squid
    caption:
      en: Dive deep and say hello to the squid!
      de: Tauch tief und begrüß den Kalmar!
      fr: Plonge dire bonjour au calmar !
      es: ¡Sumérgete y saluda al calamar!
      it: Immergiti e saluta il calamaro!
      pt: Mergulhe fundo e diga oi à lula!
      nl: Duik diep en groet de inktvis!
  - shape: circle
    skin: ice
    grid: hex
    start: submarine
    finish: whale
    caption:
      en: Dive under the ice to the whale!
      de: Tauch unter dem Eis zum Wal!
      fr: Plonge sous la glace jusqu’à la baleine !
      es: ¡Bucea bajo el hielo hasta la ballena!
      it: Immergiti sotto il ghiaccio fino alla balena!
      pt: Mergulhe sob o gelo até a baleia!
      nl: Duik onder het ijs naar de walvis!
  - shape: rectangle
    grid: hex
    skin: street
    start: crab
    finish: beach
    caption:
      en: Scuttle through town to the beach, crab!
      de: Krabbel durch die Stadt zum Strand, Krabbe!
      fr: Traverse la ville jusqu’à la plage, crabe !
      es: ¡Cruza el pueblo hasta la playa, cangrejo!
      it: Attraversa la città fino alla spiaggia, granchio!
      pt: Cruze a cidade até a praia, caranguejo!
      nl: Loop door het dorp naar het strand, krab!
  - shape: {art: fish}
    start: jellyfish
    finish: oyster
    caption:
      en: Drift past the fish to the oyster!
      de: Lass dich am Fisch vorbei zur Auster treiben!
      fr: Passe par le poisson pour trouver l’huître !
      es: ¡Flota junto al pez hasta la ostra!
      it: Supera il pesce e raggiungi l’ostrica!
      pt: Flutue pelo peixe até a ostra!
      nl: Drijf langs de vis naar de oester!
  - shape: rectangle
    start: whale
    finish: dolphin
    caption:
      en: Whale is off to visit Dolphin!
      de: Der Wal will den Delfin besuchen!
      fr: La baleine rend visite au dauphin !
      es: ¡La ballena va a visitar al delfín!
      it: La balena va a trovare il delfino!
      pt: A baleia vai visitar o golfinho!
      nl: De walvis gaat op bezoek bij de dolfijn!
  - shape: dolphin
    start: turtle
    finish: life-ring
    caption:
      en: Race the dolphin to the life ring!
      de: Sei vor dem Delfin am Rettungsring!
      fr: Arrive à la bouée avant le dauphin !
      es: ¡Llega al salvavidas antes que el delfín!
      it: Arriva al salvagente prima del delfino!
      pt: Chegue à boia antes do golfinho!
      nl: Wees eerder bij de boei dan de dolfijn!
  - shape: rectangle
    skin: stone
    start: octopus
    finish: coin
    caption:
      en: Can the octopus grab the coin?
      de: Schnappt sich der Krake die Münze?
      fr: La pieuvre attrapera-t-elle la pièce ?
      es: ¿Atrapará el pulpo la moneda?
      it: Il polpo riuscirà a prendere la moneta?
      pt: Será que o polvo pega a moeda?
      nl: Kan de octopus de munt pakken?
  - shape: {art: bucket}
    start: crab
    finish: shell
    caption:
      en: Look in the bucket for a shell!
      de: Such im Eimer nach einer Muschel!
      fr: Cherche un coquillage dans le seau !
      es: ¡Busca una caracola en el cubo!
      it: Cerca una conchiglia nel secchiello!
      pt: Procure uma concha no balde!
      nl: Zoek een schelp in de emmer!
  - shape: rectangle
    skin: river
    grid: organic
    start: canoe
    finish: whale
    caption:
      en: Paddle out to see the whale!
      de: Paddle hinaus zum Wal!
      fr: Pagaie pour aller voir la baleine !
      es: ¡Rema para ir a ver a la ballena!
      it: Rema per andare a vedere la balena!
      pt: Reme para ir ver a baleia!
      nl: Peddel naar de walvis toe!
  - shape: {art: polar-bear}
    start: fishing-rod
    finish: fish
    caption:
      en: Catch a fish for the polar bear!
      de: Angle einen Fisch für den Eisbären!
      fr: Pêche un poisson pour l’ours blanc !
      es: ¡Pesca un pez para el oso polar!
      it: Pesca un pesce per l’orso polare!
      pt: Pesque um peixe para o urso-polar!
      nl: Vang een vis voor de ijsbeer!
  - shape: rectangle
    start: jellyfish
    finish: seahorse
    caption:
      en: Dance over to the seahorse, jellyfish!
      de: Tanz zum Seepferdchen, Qualle!
      fr: Danse jusqu’à l’hippocampe, méduse !
      es: ¡Baila hasta el caballito de mar, medusa!
      it: Danza fino al cavalluccio, medusa!
      pt: Dance até o cavalo-marinho, água-viva!
      nl: Dans naar het zeepaardje, kwal!
  - shape: circle
    grid: contour
    start: fish
    finish: tropical-fish
    caption:
      en: Where is the little fish’s friend?
      de: Wo ist der Freund vom kleinen Fisch?
      fr: Où est l’ami du petit poisson ?
      es: ¿Dónde está el amigo del pececito?
      it: Dov’è l’amico del pesciolino?
      pt: Cadê o amigo do peixinho?
      nl: Waar is het vriendje van het visje?
  - shape: rectangle
    skin: stone
    start: mermaid
    finish: seahorse
    caption:
      en: Find the seahorse in the mermaid’s castle!
      de: Finde das Seepferdchen im Nixenschloss!
      fr: Trouve l’hippocampe au château de la sirène !
      es: ¡Busca al caballito en el castillo de la sirena!
      it: Trova il cavalluccio nel castello della sirena!
      pt: Ache o cavalo-marinho no castelo da sereia!
      nl: Zoek het zeepaardje in het meerminkasteel!
  - shape: {art: ship}
    start: parrot
    finish: old-key
    caption:
      en: A key is hidden on the ship!
      de: Auf dem Schiff ist ein Schlüssel versteckt!
      fr: Une clé est cachée sur le bateau !
      es: ¡Hay una llave escondida en el barco!
      it: Sulla nave è nascosta una chiave!
      pt: Tem uma chave escondida no navio!
      nl: Er is een sleutel verstopt op het schip!
  - shape: rectangle
    terraces: castle
    start: crab
    finish: flag
    caption:
      en: Climb the sandcastle, little crab!
      de: Kletter auf die Sandburg, kleine Krabbe!
      fr: Escalade le château de sable, petit crabe !
      es: ¡Sube al castillo de arena, cangrejito!
      it: Scala il castello di sabbia, granchietto!
      pt: Suba no castelo de areia, caranguejo!
      nl: Beklim het zandkasteel, krabbetje!
  - shape: shark
    start: shrimp
    finish: shell
    caption:
      en: Dodge the shark and hide in the shell!
      de: Versteck dich vor dem Hai in der Muschel!
      fr: Évite le requin et cache-toi dans le coquillage !
      es: ¡Esquiva al tiburón y escóndete en la caracola!
      it: Schiva lo squalo e nasconditi nella conchiglia!
      pt: Fuja do tubarão e se esconda na concha!
      nl: Ontwijk de haai en kruip in de schelp!
  - shape: rectangle
    skin: pipes
    grid: hex
    start: pufferfish
    finish: coral
    caption:
      en: Guide the pufferfish to the coral!
      de: Zeig dem Kugelfisch den Weg zur Koralle!
      fr: Guide le poisson-globe jusqu’au corail !
      es: ¡Guía al pez globo hasta el coral!
      it: Guida il pesce palla fino al corallo!
      pt: Guie o baiacu até o coral!
      nl: Wijs de kogelvis de weg naar het koraal!
  - shape: {art: wave}
    start: otter
    finish: sailboat
    caption:
      en: Splash through the wave to the boat!
      de: Plansch durch die Welle zum Boot!
      fr: Traverse la vague jusqu’au voilier !
      es: ¡Atraviesa la ola hasta el velero!
      it: Tuffati nell’onda e raggiungi la barca!
      pt: Fure a onda e chegue ao barco!
      nl: Plons door de golf naar de boot!
  - shape: rectangle
    ways: paths
    start: shark
    finish: toothbrush
    caption:
      en: Time to brush your teeth, shark!
      de: Zeit zum Zähneputzen, kleiner Hai!
      fr: Va te brosser les dents, petit requin !
      es: ¡A lavarse los dientes, tiburón!
      it: È ora di lavarsi i denti, squalo!
      pt: Hora de escovar os dentes, tubarão!
      nl: Tijd om je tanden te poetsen, haai!
  - shape: circle
    grid: contour
    start: lobster
    finish: anchor
    caption:
      en: Show the lobster the old anchor!
      de: Zeig dem Hummer den alten Anker!
      fr: Montre la vieille ancre au homard !
      es: ¡Enséñale el ancla a la langosta!
      it: Mostra la vecchia ancora all’aragosta!
      pt: Mostre a velha âncora para a lagosta!
      nl: Laat de kreeft het oude anker zien!
  - shape: rectangle
    skin: ice
    grid: hex
    start: seal
    finish: ball
    caption:
      en: The seal wants to play ball!
      de: Die Robbe will Ball spielen!
      fr: Le phoque veut jouer au ballon !
      es: ¡La foca quiere jugar a la pelota!
      it: La foca vuole giocare a palla!
      pt: A foca quer jogar bola!
      nl: De zeehond wil met de bal spelen!
