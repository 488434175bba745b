# A day on the farm. The captions are model-written, in all languages.
palette:
  main: "#2783c9"
  dark: "#3d2614"
  accent: "#ffd447"
  paper: "#fffbea"
  ground: "#a9d977"
  bright: ["#ffd447", "#ff7a5c", "#9fdf5c", "#ffa3c2", "#ffffff"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: clouds, bottom: fence}
scenery:
  ground: [cottage, wheat, sunflower, tree, seedling, tulip]
  sky: [clouds, birds]
cover:
  layout: scene
  color: "#58bdf2"
  characters: [pig, sheep, rooster, chick]
front: [title, copyright, belongs-to, how-to]
stories:
  - shape: {art: cow-face}
    start: farmer
    finish: milk
    caption:
      en: Visit the cow and fetch the milk!
      de: Besuch die Kuh und hol die Milch!
      fr: Va voir la vache et rapporte le lait !
      es: ¡Visita a la vaca y trae la leche!
      it: Vai dalla mucca a prendere il latte!
      pt: Visite a vaca e busque o leite!
      nl: Ga langs de koe en haal de melk!
  - shape: rectangle
    ways: paths
    start: chick
    finish: hen
    caption:
      en: Lead the chick to its mother!
      de: Führe das Küken zu seiner Mama!
      fr: Conduis le poussin à sa maman !
      es: ¡Lleva al pollito con su mamá!
      it: Accompagna il pulcino dalla sua mamma!
      pt: Leve o pintinho até a mamãe!
      nl: Breng het kuiken naar zijn mama!
  - shape: apple
    start: worm
    finish: basket
    caption:
      en: Wiggle through the apple to the basket!
      de: Schlängle dich durch den Apfel zum Korb!
      fr: Faufile-toi dans la pomme jusqu’au panier !
      es: ¡Atraviesa la manzana hasta la cesta!
      it: Striscia nella mela fino al cestino!
      pt: Atravesse a maçã até a cesta!
      nl: Kronkel door de appel naar de mand!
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
  - shape: circle
    grid: contour
    start: rabbit
    finish: carrot
    caption:
      en: Hop with the rabbit to the carrot!
      de: Hoppel mit dem Hasen zur Möhre!
      fr: Saute avec le lapin jusqu’à la carotte !
      es: ¡Salta con el conejo hasta la zanahoria!
      it: Salta con il coniglio fino alla carota!
      pt: Pule com o coelho até a cenoura!
      nl: Huppel met het konijn naar de wortel!
  - shape: {art: pig-face}
    start: bucket
    finish: corn
    caption:
      en: Feed the pig! Find the corn!
      de: Füttere das Schwein! Finde den Mais!
      fr: Nourris le cochon ! Trouve le maïs !
      es: ¡Busca el maíz para el cerdito!
      it: Trova la pannocchia per il maialino!
      pt: Ache o milho para o porquinho!
      nl: Voer het varken! Zoek de maïs!
  - shape: rectangle
    grid: hex
    ways: paths
    start: dog
    finish: sheep
    caption:
      en: Help the dog find the lost sheep!
      de: Hilf dem Hund, das Schaf zu finden!
      fr: Aide le chien à retrouver le mouton !
      es: ¡Ayuda al perro a encontrar la oveja!
      it: Aiuta il cane a ritrovare la pecora!
      pt: Ajude o cachorro a achar a ovelha!
      nl: Help de hond het schaap te vinden!
  - shape: {art: rooster}
    start: sun
    finish: farmer
    caption:
      en: Help the rooster wake the farmer!
      de: Hilf dem Hahn, den Bauern zu wecken!
      fr: Aide le coq à réveiller le fermier !
      es: ¡Ayuda al gallo a despertar al granjero!
      it: Aiuta il gallo a svegliare il contadino!
      pt: Ajude o galo a acordar o fazendeiro!
      nl: Help de haan de boer te wekken!
  - shape: rectangle
    start: mouse
    finish: cheese
    caption:
      en: Can the mouse sniff out the cheese?
      de: Findet die Maus den Käse?
      fr: La souris va-t-elle trouver le fromage ?
      es: ¿Encontrará el ratón el queso?
      it: Il topolino troverà il formaggio?
      pt: Será que o ratinho acha o queijo?
      nl: Kan de muis de kaas vinden?
  - shape: duck
    start: goose
    finish: lettuce
    caption:
      en: Waddle past the duck to the lettuce!
      de: Watschle an der Ente vorbei zum Salat!
      fr: Passe par le canard pour aller à la salade !
      es: ¡Pasa junto al pato hasta la lechuga!
      it: Supera l’anatra e raggiungi la lattuga!
      pt: Passe pelo pato e chegue à alface!
      nl: Waggel langs de eend naar de sla!
  - shape: circle
    ways: paths
    start: bee
    finish: sunflower
    caption:
      en: Buzz with the bee to the sunflower!
      de: Summ mit der Biene zur Sonnenblume!
      fr: Vole avec l’abeille jusqu’au tournesol !
      es: ¡Vuela con la abeja hasta el girasol!
      it: Vola con l’ape fino al girasole!
      pt: Voe com a abelha até o girassol!
      nl: Zoem met de bij naar de zonnebloem!
  - shape: {art: horse-face}
    start: girl
    finish: apple
    caption:
      en: Fetch an apple for the horse!
      de: Hol einen Apfel für das Pferd!
      fr: Va chercher une pomme pour le cheval !
      es: ¡Trae una manzana para el caballo!
      it: Vai a prendere una mela per il cavallo!
      pt: Busque uma maçã para o cavalo!
      nl: Haal een appel voor het paard!
  - shape: hexagon
    grid: hex
    start: cow
    finish: clover
    caption:
      en: Take the cow to the juicy clover!
      de: Bring die Kuh zum saftigen Klee!
      fr: Emmène la vache brouter le trèfle !
      es: ¡Lleva a la vaca a comer trébol!
      it: Porta la mucca a brucare il trifoglio!
      pt: Leve a vaca para comer o trevo!
      nl: Breng de koe naar de malse klaver!
  - shape: {art: hatching-chick}
    start: hen
    finish: corn
    caption:
      en: Find some corn for the baby chick!
      de: Finde Mais für das kleine Küken!
      fr: Trouve du maïs pour le petit poussin !
      es: ¡Encuentra maíz para el pollito!
      it: Trova il mais per il pulcino!
      pt: Encontre milho para o pintinho!
      nl: Zoek maïs voor het kuikentje!
  - shape: rectangle
    ways: paths
    start: tractor
    finish: cottage
    caption:
      en: Steer the tractor back to the farm!
      de: Lenk den Traktor zurück zum Hof!
      fr: Ramène le tracteur à la ferme !
      es: ¡Vuelve a la granja con el tractor!
      it: Riporta il trattore alla fattoria!
      pt: Leve o trator de volta para a fazenda!
      nl: Stuur de tractor terug naar de boerderij!
  - shape: bunny
    start: basket
    finish: carrot
    caption:
      en: Pick a carrot for the bunny!
      de: Ernte eine Möhre für das Häschen!
      fr: Cueille une carotte pour le lapin !
      es: ¡Recoge una zanahoria para el conejito!
      it: Raccogli una carota per il coniglietto!
      pt: Colha uma cenoura para o coelhinho!
      nl: Pak een wortel voor het konijntje!
  - shape: {art: sheep}
    start: dog
    finish: clover
    caption:
      en: Follow the sheep to the clover!
      de: Folge dem Schaf zum Klee!
      fr: Suis le mouton jusqu’au trèfle !
      es: ¡Sigue a la oveja hasta el trébol!
      it: Segui la pecora fino al trifoglio!
      pt: Siga a ovelha até o trevo!
      nl: Volg het schaap naar de klaver!
  - shape: rectangle
    grid: hex
    start: goat
    finish: lettuce
    caption:
      en: Guide the goat to the lettuce!
      de: Zeig der Ziege den Weg zum Salat!
      fr: Guide la chèvre jusqu’à la salade !
      es: ¡Guía a la cabra hasta la lechuga!
      it: Guida la capra fino alla lattuga!
      pt: Guie a cabra até a alface!
      nl: Wijs de geit de weg naar de sla!
  - shape: {art: hen}
    start: basket
    finish: egg
    caption:
      en: Collect the hen’s egg!
      de: Hol das Ei von der Henne!
      fr: Ramasse l’œuf de la poule !
      es: ¡Recoge el huevo de la gallina!
      it: Raccogli l’uovo della gallina!
      pt: Recolha o ovo da galinha!
      nl: Raap het ei van de kip!
  - shape: rectangle
    ways: paths
    start: pig
    finish: apple
    caption:
      en: Trot with the pig to the apple!
      de: Trab mit dem Schwein zum Apfel!
      fr: Trotte avec le cochon jusqu’à la pomme !
      es: ¡Trota con el cerdito hasta la manzana!
      it: Trotta con il maialino fino alla mela!
      pt: Corra com o porquinho até a maçã!
      nl: Draaf met het varken naar de appel!
