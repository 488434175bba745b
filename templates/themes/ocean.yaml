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
  characters: [crab, dolphin, tropical-fish, turtle]
front: [title, copyright, belongs-to, how-to]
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
  - shape: star
    start: crab
    finish: coral
    caption:
      en: Crawl over the starfish to the coral!
      de: Krabble über den Seestern zur Koralle!
      fr: Passe sur l’étoile de mer pour aller au corail !
      es: ¡Cruza la estrella de mar hasta el coral!
      it: Passa sulla stella marina fino al corallo!
      pt: Passe pela estrela-do-mar até o coral!
      nl: Kruip over de zeester naar het koraal!
  - shape: {art: octopus}
    start: snorkel
    finish: treasure
    caption:
      en: Dive past the octopus to the treasure!
      de: Tauch am Kraken vorbei zum Schatz!
      fr: Plonge ! La pieuvre garde un trésor !
      es: ¡Bucea junto al pulpo hasta el tesoro!
      it: Tuffati! Il polpo nasconde un tesoro!
      pt: Mergulhe! O polvo guarda um tesouro!
      nl: Duik langs de octopus naar de schat!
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
    grid: hex
    ways: paths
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
  - shape: circle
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
  - shape: {art: wave}
    start: surfer
    finish: beach
    caption:
      en: Surf the big wave to the beach!
      de: Surf auf der großen Welle zum Strand!
      fr: Surfe sur la grosse vague jusqu’à la plage !
      es: ¡Surfea la gran ola hasta la playa!
      it: Cavalca la grande onda fino alla spiaggia!
      pt: Surfe na onda gigante até a praia!
      nl: Surf op de grote golf naar het strand!
  - shape: hexagon
    grid: hex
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
    ways: paths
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
  - shape: {art: dolphin}
    start: swimmer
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
    start: map
    finish: treasure
    caption:
      en: Follow the map to the treasure!
      de: Folge der Karte bis zum Schatz!
      fr: Suis la carte jusqu’au trésor !
      es: ¡Sigue el mapa hasta el tesoro!
      it: Segui la mappa fino al tesoro!
      pt: Siga o mapa até o tesouro!
      nl: Volg de kaart naar de schat!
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
    ways: paths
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
