# Dinosaurs and their world. The captions are model-written, in all languages.
palette:
  main: "#2b7f62"
  dark: "#1f3527"
  accent: "#ffa62b"
  paper: "#fdf6e4"
  ground: "#e6c48c"
  bright: ["#ffd23f", "#ff9a3c", "#a6e24c", "#ff7a66", "#6fd8e0"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: spikes, bottom: mountains}
scenery:
  ground: [volcano, palm-tree, rock, herb, pine-tree]
  sky: [footprints, leaves]
cover:
  layout: burst
  color: "#f07f1a"
  characters: [dinosaur, mammoth, volcano, t-rex, crocodile]
front: [title, copyright, belongs-to, how-to]
stories:
  - shape: {art: t-rex}
    start: egg
    finish: nest
    caption:
      en: Help the T. rex get its egg to the nest!
      de: Hilf dem T-Rex, sein Ei ins Nest zu bringen!
      fr: Aide le T. rex à mettre son œuf dans le nid !
      es: ¡Ayuda al tiranosaurio a llevar su huevo al nido!
      it: Aiuta il T. rex a portare l’uovo nel nido!
      pt: Ajude o tiranossauro a levar o ovo ao ninho!
      nl: Help de T. rex zijn ei naar het nest te brengen!
  - shape: rectangle
    ways: paths
    start: dinosaur
    finish: herb
    caption:
      en: Lead the dinosaur to the tasty leaves!
      de: Führe den Dino zu den leckeren Blättern!
      fr: Conduis le dinosaure aux bonnes feuilles !
      es: ¡Lleva al dinosaurio hasta las ricas hojas!
      it: Porta il dinosauro alle foglie gustose!
      pt: Leve o dinossauro até as folhas gostosas!
      nl: Breng de dino naar de lekkere blaadjes!
  - shape: bone
    start: scientist
    finish: museum
    caption:
      en: Carry the big bone to the museum!
      de: Trag den großen Knochen ins Museum!
      fr: Apporte le grand os au musée !
      es: ¡Lleva el gran hueso al museo!
      it: Porta il grande osso al museo!
      pt: Carregue o osso gigante até o museu!
      nl: Draag het grote bot naar het museum!
  - shape: circle
    grid: contour
    start: t-rex
    finish: egg
    caption:
      en: Help the T. rex find its egg!
      de: Hilf dem T-Rex, sein Ei zu finden!
      fr: Aide le T. rex à retrouver son œuf !
      es: ¡Ayuda al tiranosaurio a encontrar su huevo!
      it: Aiuta il T. rex a ritrovare il suo uovo!
      pt: Ajude o tiranossauro a achar o ovo dele!
      nl: Help de T. rex zijn ei te vinden!
  - shape: {art: volcano}
    start: dinosaur
    finish: palm-tree
    caption:
      en: Stomp over the volcano to the palm tree!
      de: Stapf über den Vulkan zur Palme!
      fr: Franchis le volcan jusqu’au palmier !
      es: ¡Cruza el volcán hasta la palmera!
      it: Supera il vulcano e raggiungi la palma!
      pt: Passe pelo vulcão e chegue à palmeira!
      nl: Stamp over de vulkaan naar de palmboom!
  - shape: rectangle
    grid: hex
    ways: paths
    start: magnifying-glass
    finish: bone
    caption:
      en: Can you find the dinosaur bone?
      de: Findest du den Dinoknochen?
      fr: Vas-tu trouver l’os de dinosaure ?
      es: ¿Puedes encontrar el hueso de dinosaurio?
      it: Riesci a trovare l’osso di dinosauro?
      pt: Você consegue achar o osso de dinossauro?
      nl: Kun jij het dinobot vinden?
  - shape: {art: dinosaur}
    start: lizard
    finish: tree
    caption:
      en: Climb over the dinosaur to the tree!
      de: Klettere über den Dino zum Baum!
      fr: Grimpe sur le dinosaure jusqu’à l’arbre !
      es: ¡Trepa por el dinosaurio hasta el árbol!
      it: Arrampicati sul dinosauro fino all’albero!
      pt: Suba pelo dinossauro até a árvore!
      nl: Klim over de dino naar de boom!
  - shape: rectangle
    start: t-rex
    finish: meat
    caption:
      en: Take the hungry T. rex to its lunch!
      de: Bring den hungrigen T-Rex zu seinem Futter!
      fr: Le T. rex a faim. Trouve son repas !
      es: ¡Lleva al tiranosaurio hasta su comida!
      it: Il T. rex ha fame. Trova il suo pranzo!
      pt: O tiranossauro está com fome. Ache o almoço!
      nl: De T. rex heeft honger. Zoek zijn eten!
  - shape: egg
    start: dinosaur
    finish: nest
    caption:
      en: Roll the dinosaur egg to the nest!
      de: Roll das Dino-Ei zum Nest!
      fr: Fais rouler l’œuf de dinosaure jusqu’au nid !
      es: ¡Haz rodar el huevo de dinosaurio hasta el nido!
      it: Fai rotolare l’uovo di dinosauro fino al nido!
      pt: Role o ovo de dinossauro até o ninho!
      nl: Rol het dino-ei naar het nest!
  - shape: circle
    ways: paths
    start: t-rex
    finish: volcano
    caption:
      en: March the T. rex to the volcano!
      de: Marschiere mit dem T-Rex zum Vulkan!
      fr: Marche avec le T. rex jusqu’au volcan !
      es: ¡Marcha con el tiranosaurio hasta el volcán!
      it: Marcia con il T. rex fino al vulcano!
      pt: Marche com o tiranossauro até o vulcão!
      nl: Loop met de T. rex naar de vulkaan!
  - shape: {art: mammoth}
    start: snowflake
    finish: snowy-mountain
    caption:
      en: Ride the mammoth to the snowy mountain!
      de: Reite auf dem Mammut zum verschneiten Berg!
      fr: Suis le mammouth jusqu’à la montagne enneigée !
      es: ¡Monta en el mamut hasta la montaña nevada!
      it: Cavalca il mammut fino alla montagna innevata!
      pt: Vá de mamute até a montanha nevada!
      nl: Rijd op de mammoet naar de besneeuwde berg!
  - shape: hexagon
    grid: hex
    start: dinosaur
    finish: t-rex
    caption:
      en: Bring the two dinosaur friends together!
      de: Bring die beiden Dinofreunde zusammen!
      fr: Réunis les deux amis dinosaures !
      es: ¡Reúne a los dos amigos dinosaurios!
      it: Fai incontrare i due amici dinosauri!
      pt: Junte os dois amigos dinossauros!
      nl: Breng de twee dinovriendjes bij elkaar!
  - shape: {art: magnifying-glass}
    start: scientist
    finish: bone
    caption:
      en: Look closely and find the old bone!
      de: Schau durch die Lupe und finde den Knochen!
      fr: Prends la loupe et trouve le vieil os !
      es: ¡Mira con la lupa y encuentra el hueso!
      it: Guarda con la lente e trova l’osso!
      pt: Olhe pela lupa e encontre o osso!
      nl: Kijk door het vergrootglas en vind het bot!
  - shape: rectangle
    ways: paths
    start: dinosaur
    finish: blueberries
    caption:
      en: Which way to the berries, dinosaur?
      de: Wo geht’s zu den Beeren, kleiner Dino?
      fr: Petit dinosaure, où sont les myrtilles ?
      es: Dinosaurio, ¿dónde están los arándanos?
      it: Piccolo dinosauro, dove sono i mirtilli?
      pt: Dinossauro, cadê as frutinhas?
      nl: Kleine dino, waar zijn de bessen?
  - shape: palm_tree
    start: t-rex
    finish: coconut
    caption:
      en: Shake the palm tree for a coconut!
      de: Schüttle die Palme und hol die Kokosnuss!
      fr: Secoue le palmier et attrape la noix de coco !
      es: ¡Sacude la palmera y atrapa el coco!
      it: Scuoti la palma e prendi la noce di cocco!
      pt: Sacuda o coqueiro e pegue o coco!
      nl: Schud aan de palmboom en pak de kokosnoot!
  - shape: rectangle
    grid: hex
    start: crocodile
    finish: egg
    caption:
      en: Guide the crocodile back to its egg!
      de: Zeig dem Krokodil den Weg zu seinem Ei!
      fr: Guide le crocodile jusqu’à son œuf !
      es: ¡Guía al cocodrilo hasta su huevo!
      it: Guida il coccodrillo fino al suo uovo!
      pt: Guie o crocodilo até o ovo dele!
      nl: Wijs de krokodil de weg naar zijn ei!
  - shape: {art: tree}
    start: dinosaur
    finish: herb
    caption:
      en: Munch through the tree to the leaves!
      de: Knabbere dich durch den Baum zu den Blättern!
      fr: Fouille l’arbre pour croquer les feuilles !
      es: ¡Busca en el árbol las hojas más tiernas!
      it: Cerca nell’albero le foglie più tenere!
      pt: Procure na árvore as folhas mais macias!
      nl: Knabbel door de boom naar de blaadjes!
  - shape: rectangle
    ways: paths
    start: t-rex
    finish: mountain
    caption:
      en: Race the T. rex to the mountain!
      de: Lauf mit dem T-Rex um die Wette zum Berg!
      fr: Fais la course avec le T. rex jusqu’à la montagne !
      es: ¡Corre con el tiranosaurio hasta la montaña!
      it: Corri con il T. rex fino alla montagna!
      pt: Corra com o tiranossauro até a montanha!
      nl: Ren met de T. rex naar de berg!
  - shape: {art: turtle}
    start: lizard
    finish: palm-tree
    caption:
      en: Scurry over the turtle to the palm tree!
      de: Flitz über die Schildkröte zur Palme!
      fr: File sur la tortue jusqu’au palmier !
      es: ¡Corretea sobre la tortuga hasta la palmera!
      it: Corri sulla tartaruga fino alla palma!
      pt: Corra por cima da tartaruga até a palmeira!
      nl: Trippel over de schildpad naar de palmboom!
  - shape: rectangle
    start: dinosaur
    finish: raindrop
    caption:
      en: Find water for the thirsty dinosaur!
      de: Finde Wasser für den durstigen Dino!
      fr: Le dinosaure a soif. Trouve-lui de l’eau !
      es: ¡Busca agua para el dinosaurio sediento!
      it: Il dinosauro ha sete. Trova l’acqua!
      pt: O dinossauro está com sede. Ache a água!
      nl: De dino heeft dorst. Zoek water voor hem!
