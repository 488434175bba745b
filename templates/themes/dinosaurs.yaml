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
  characters: [triceratops, stegosaurus, pterodactyl, t-rex, baby-dinosaur]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: volcano
    caption:
      en: Keep away from the volcanoes!
      de: Halte dich von den Vulkanen fern!
      fr: Ne t’approche pas des volcans !
      es: ¡No te acerques a los volcanes!
      it: Stai alla larga dai vulcani!
      pt: Fique longe dos vulcões!
      nl: Blijf uit de buurt van de vulkanen!
  - picture: comet
    caption:
      en: Dodge the meteors!
      de: Weich den Meteoriten aus!
      fr: Évite les météorites !
      es: ¡Esquiva los meteoritos!
      it: Schiva i meteoriti!
      pt: Desvie dos meteoros!
      nl: Ontwijk de meteorieten!
  - picture: snake
    caption:
      en: Don’t step on any snakes!
      de: Tritt auf keine Schlange!
      fr: Ne marche sur aucun serpent !
      es: ¡No pises ninguna serpiente!
      it: Non calpestare nessun serpente!
      pt: Não pise em nenhuma cobra!
      nl: Trap niet op de slangen!
  - picture: tornado
    caption:
      en: Keep clear of the whirlwinds!
      de: Weich den Wirbelstürmen aus!
      fr: Évite les tornades !
      es: ¡Esquiva los tornados!
      it: Evita le trombe d’aria!
      pt: Desvie dos tornados!
      nl: Ontwijk de wervelwinden!
collect:
  - picture: watermelon
    caption:
      en: Gobble up all {count} watermelon slices!
      de: Verputze alle {count} Melonenstücke!
      fr: Dévore les {count} tranches de pastèque !
      es: ¡Cómete las {count} tajadas de sandía!
      it: Divora tutte e {count} le fette di anguria!
      pt: Devore todas as {count} fatias de melancia!
      nl: Eet alle {count} stukken meloen op!
  - picture: meat
    caption:
      en: Grab all {count} meaty snacks!
      de: Schnapp dir alle {count} Fleischkeulen!
      fr: Attrape les {count} gigots !
      es: ¡Atrapa los {count} trozos de carne!
      it: Acchiappa tutti e {count} i cosciotti!
      pt: Pegue todos os {count} pedaços de carne!
      nl: Pak alle {count} stukken vlees!
  - picture: apple
    caption:
      en: Pick up all {count} apples!
      de: Sammle alle {count} Äpfel ein!
      fr: Ramasse les {count} pommes !
      es: ¡Recoge las {count} manzanas!
      it: Raccogli tutte e {count} le mele!
      pt: Pegue todas as {count} maçãs!
      nl: Pak alle {count} appels!
  - picture: grapes
    caption:
      en: Gather all {count} bunches of grapes!
      de: Sammle alle {count} Trauben!
      fr: Ramasse les {count} grappes de raisin !
      es: ¡Recoge los {count} racimos de uvas!
      it: Raccogli tutti e {count} i grappoli d’uva!
      pt: Recolha todos os {count} cachos de uva!
      nl: Verzamel alle {count} druiventrossen!
stories:
  - shape: {art: triceratops}
    start: baby-dinosaur
    finish: herb
    caption:
      en: Fetch fresh leaves for the triceratops!
      de: Hol dem Triceratops frische Blätter!
      fr: Va chercher des feuilles pour le tricératops !
      es: ¡Busca hojas frescas para el triceratops!
      it: Cerca foglie fresche per il triceratopo!
      pt: Busque folhas frescas para o tricerátops!
      nl: Haal verse blaadjes voor de triceratops!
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
  - shape: rectangle
    grid: organic
    skin: river
    start: plesiosaur
    finish: island
    caption:
      en: Swim down the river to the island!
      de: Schwimm den Fluss hinab zur Insel!
      fr: Descends la rivière jusqu’à l’île !
      es: ¡Nada río abajo hasta la isla!
      it: Nuota lungo il fiume fino all’isola!
      pt: Nade rio abaixo até a ilha!
      nl: Zwem over de rivier naar het eiland!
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
  - shape: dinosaur
    start: bone
    finish: museum
    caption:
      en: Carry the big bone to the museum!
      de: Trag den großen Knochen ins Museum!
      fr: Apporte le grand os au musée !
      es: ¡Lleva el gran hueso al museo!
      it: Porta il grande osso al museo!
      pt: Carregue o osso gigante até o museu!
      nl: Draag het grote bot naar het museum!
  - shape: rectangle
    skin: hedge
    start: stegosaurus
    finish: flower
    caption:
      en: Stomp through the bushes to the flower!
      de: Stapf durch die Büsche zur Blume!
      fr: Traverse les buissons jusqu’à la fleur !
      es: ¡Cruza los arbustos hasta la flor!
      it: Passa tra i cespugli fino al fiore!
      pt: Passe pelos arbustos até a flor!
      nl: Stamp langs de struiken naar de bloem!
  - shape: {art: stegosaurus}
    start: lizard
    finish: palm-tree
    caption:
      en: Climb over the stegosaurus to the palm!
      de: Klettere über den Stegosaurus zur Palme!
      fr: Escalade le stégosaure jusqu’au palmier !
      es: ¡Trepa por el estegosaurio hasta la palmera!
      it: Scala lo stegosauro fino alla palma!
      pt: Escale o estegossauro até a palmeira!
      nl: Klim over de stegosaurus naar de palm!
  - shape: rectangle
    ways: paths
    start: stegosaurus
    finish: herb
    caption:
      en: Lead the stegosaurus to the tasty leaves!
      de: Führ den Stegosaurus zu den leckeren Blättern!
      fr: Mène le stégosaure aux bonnes feuilles !
      es: ¡Lleva al estegosaurio a las hojas ricas!
      it: Porta lo stegosauro alle foglie gustose!
      pt: Leve o estegossauro às folhas gostosas!
      nl: Breng de stegosaurus naar de lekkere blaadjes!
  - shape: oval
    grid: organic
    skin: burrow
    start: pachycephalosaurus
    finish: egg
    caption:
      en: Who hid the egg in the burrow?
      de: Wer hat das Ei im Bau versteckt?
      fr: Qui a caché l’œuf dans le terrier ?
      es: ¿Quién escondió el huevo en la madriguera?
      it: Chi ha nascosto l’uovo nella tana?
      pt: Quem escondeu o ovo na toca?
      nl: Wie verstopte het ei in het hol?
  - shape: {art: pterodactyl}
    start: mountain
    finish: dinosaur-nest
    caption:
      en: Fly the pterodactyl home to its nest!
      de: Flieg mit dem Flugsaurier zum Nest!
      fr: Vole avec le ptérodactyle jusqu’au nid !
      es: ¡Vuela con el pterodáctilo hasta el nido!
      it: Vola con lo pterodattilo fino al nido!
      pt: Voe com o pterodátilo até o ninho!
      nl: Vlieg met de pterodactylus naar het nest!
  - shape: {art: ankylosaurus}
    start: butterfly
    finish: flower
    caption:
      en: Flutter over the spikes to the flower!
      de: Flattere über die Stacheln zur Blume!
      fr: Survole les piquants jusqu’à la fleur !
      es: ¡Vuela sobre las púas hasta la flor!
      it: Vola sopra gli aculei fino al fiore!
      pt: Voe sobre os espinhos até a flor!
      nl: Fladder over de stekels naar de bloem!
  - shape: rectangle
    terraces: temple
    start: velociraptor
    finish: egg
    caption:
      en: Take the stairs to the egg, raptor!
      de: Nimm die Treppen zum Ei, Raptor!
      fr: Prends les escaliers jusqu’à l’œuf, raptor !
      es: ¡Ve por las escaleras hasta el huevo!
      it: Prendi le scale fino all’uovo, raptor!
      pt: Vá pelas escadas até o ovo, raptor!
      nl: Neem de trappen naar het ei, raptor!
  - shape: {art: dinosaur-scene}
    start: pterodactyl
    finish: dinosaur-nest
    caption:
      en: Soar past the volcano to the nest!
      de: Segle am Vulkan vorbei zum Nest!
      fr: Survole le volcan jusqu’au nid !
      es: ¡Vuela junto al volcán hasta el nido!
      it: Sorvola il vulcano fino al nido!
      pt: Sobrevoe o vulcão até o ninho!
      nl: Zweef langs de vulkaan naar het nest!
  - shape: egg
    start: egg
    finish: t-rex
    caption:
      en: Roll the egg back to the T. rex!
      de: Roll das Ei zurück zum T-Rex!
      fr: Fais rouler l’œuf jusqu’au T. rex !
      es: ¡Haz rodar el huevo hasta el tiranosaurio!
      it: Fai rotolare l’uovo fino al T. rex!
      pt: Role o ovo até o tiranossauro!
      nl: Rol het ei terug naar de T. rex!
  - shape: rectangle
    skin: stone
    start: ankylosaurus
    finish: herb
    caption:
      en: Find the leaves behind the stone walls!
      de: Finde die Blätter hinter den Mauern!
      fr: Trouve les feuilles derrière les murs !
      es: ¡Encuentra las hojas tras los muros!
      it: Trova le foglie dietro i muri di pietra!
      pt: Ache as folhas atrás dos muros de pedra!
      nl: Zoek de blaadjes achter de stenen muren!
  - shape: {art: baby-dinosaur}
    start: dinosaur-nest
    finish: apatosaurus
    caption:
      en: Crack! Take the baby to its mother!
      de: Knack! Bring das Baby zu seiner Mama!
      fr: Crac ! Conduis le bébé à sa maman !
      es: ¡Crac! ¡Lleva al bebé con su mamá!
      it: Crac! Porta il piccolo dalla mamma!
      pt: Crec! Leve o filhote até a mamãe!
      nl: Krak! Breng de baby naar zijn mama!
  - shape: hexagon
    grid: hex
    start: ankylosaurus
    finish: parasaurolophus
    caption:
      en: Bring the two dinosaur friends together!
      de: Bring die beiden Dinofreunde zusammen!
      fr: Réunis les deux amis dinosaures !
      es: ¡Reúne a los dos amigos dinosaurios!
      it: Fai incontrare i due amici dinosauri!
      pt: Junte os dois amigos dinossauros!
      nl: Breng de twee dinovriendjes bij elkaar!
  - shape: rectangle
    grid: organic
    skin: burrow
    start: magnifying-glass
    finish: fossil
    caption:
      en: Search the tunnels for the fossil!
      de: Such in den Gängen nach dem Fossil!
      fr: Cherche le fossile dans les galeries !
      es: ¡Busca el fósil por los túneles!
      it: Cerca il fossile nelle gallerie!
      pt: Procure o fóssil pelos túneis!
      nl: Zoek het fossiel in de gangen!
  - shape: {art: spinosaurus}
    start: wave
    finish: fish
    caption:
      en: Catch a fish for the spinosaurus!
      de: Fang dem Spinosaurus einen Fisch!
      fr: Pêche un poisson pour le spinosaure !
      es: ¡Pesca un pez para el espinosaurio!
      it: Pesca un pesce per lo spinosauro!
      pt: Pesque um peixe para o espinossauro!
      nl: Vang een vis voor de spinosaurus!
  - shape: rectangle
    grid: hex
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
  - shape: hexagon
    grid: hex
    skin: ice
    start: mammoth
    finish: snowy-mountain
    caption:
      en: Cross the ice to the snowy mountain!
      de: Stapf übers Eis zum verschneiten Berg!
      fr: Traverse la glace jusqu’à la montagne !
      es: ¡Cruza el hielo hasta la montaña nevada!
      it: Attraversa il ghiaccio fino alla montagna!
      pt: Atravesse o gelo até a montanha nevada!
      nl: Loop over het ijs naar de witte berg!
  - shape: {art: apatosaurus}
    start: lizard
    finish: tree
    caption:
      en: Climb the long neck to the tree!
      de: Klettere am langen Hals entlang zum Baum!
      fr: Grimpe sur le long cou jusqu’à l’arbre !
      es: ¡Trepa por el largo cuello hasta el árbol!
      it: Sali sul lungo collo fino all’albero!
      pt: Suba pelo pescoção até a árvore!
      nl: Klim langs de lange nek naar de boom!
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
    skin: river
    start: spinosaurus
    finish: fish
    caption:
      en: Wade up the river to the fish!
      de: Wate durch den Fluss zum Fisch!
      fr: Remonte la rivière jusqu’au poisson !
      es: ¡Ve río arriba hasta el pez!
      it: Risali il fiume fino al pesce!
      pt: Suba o rio até o peixe!
      nl: Waad door de rivier naar de vis!
  - shape: {art: velociraptor}
    start: rock
    finish: palm-tree
    caption:
      en: Race the raptor to the palm tree!
      de: Sei vor dem Raptor bei der Palme!
      fr: Arrive au palmier avant le raptor !
      es: ¡Llega a la palmera antes que el raptor!
      it: Arriva alla palma prima del raptor!
      pt: Chegue à palmeira antes do raptor!
      nl: Wees eerder bij de palm dan de raptor!
  - shape: rectangle
    skin: river
    start: parasaurolophus
    finish: plesiosaur
    caption:
      en: Splash over to visit the plesiosaur!
      de: Plansch hinüber zum Plesiosaurus!
      fr: Patauge jusqu’au plésiosaure !
      es: ¡Chapotea hasta el plesiosaurio!
      it: Sguazza fino al plesiosauro!
      pt: Vá pela água visitar o plesiossauro!
      nl: Spetter naar de plesiosaurus!
  - shape: circle
    grid: contour
    start: triceratops
    finish: butterfly
    caption:
      en: The triceratops is chasing a butterfly!
      de: Der Triceratops jagt einen Schmetterling!
      fr: Le tricératops court après un papillon !
      es: ¡El triceratops persigue una mariposa!
      it: Il triceratopo insegue una farfalla!
      pt: O tricerátops corre atrás da borboleta!
      nl: De triceratops zit een vlinder achterna!
  - shape: rectangle
    grid: square
    skin: street
    start: bus
    finish: museum
    caption:
      en: Drive across town to the dino museum!
      de: Fahr durch die Stadt zum Dinomuseum!
      fr: Traverse la ville jusqu’au musée des dinos !
      es: ¡Cruza la ciudad hasta el museo de dinos!
      it: Attraversa la città fino al museo dei dino!
      pt: Cruze a cidade até o museu dos dinos!
      nl: Rijd door de stad naar het dinomuseum!
  - shape: {art: plesiosaur}
    start: fish
    finish: shell
    caption:
      en: Dive with the plesiosaur to the shell!
      de: Tauch mit dem Plesiosaurier zur Muschel!
      fr: Suis le plésiosaure jusqu’au coquillage !
      es: ¡Bucea con el plesiosaurio hasta la concha!
      it: Segui il plesiosauro fino alla conchiglia!
      pt: Mergulhe com o plesiossauro até a concha!
      nl: Duik met de plesiosaurus naar de schelp!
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
  - shape: circle
    skin: hedge
    start: parasaurolophus
    finish: triceratops
    caption:
      en: Who is hiding behind the bushes?
      de: Wer versteckt sich hinter den Büschen?
      fr: Qui se cache derrière les buissons ?
      es: ¿Quién se esconde tras los arbustos?
      it: Chi si nasconde dietro i cespugli?
      pt: Quem se escondeu atrás dos arbustos?
      nl: Wie zit er achter de struiken?
  - shape: rectangle
    grid: hex
    start: pterodactyl
    finish: fish
    caption:
      en: Swoop down on the fish, pterodactyl!
      de: Schnapp dir den Fisch, Flugsaurier!
      fr: Fonce sur le poisson, ptérodactyle !
      es: ¡Lánzate por el pez, pterodáctilo!
      it: Tuffati sul pesce, pterodattilo!
      pt: Mergulhe atrás do peixe, pterodáctilo!
      nl: Duik naar de vis, pterodactylus!
  - shape: {art: dinosaur-nest}
    start: triceratops
    finish: baby-dinosaur
    caption:
      en: Tiptoe past the eggs to the baby!
      de: Schleich an den Eiern vorbei zum Baby!
      fr: Passe entre les œufs jusqu’au bébé !
      es: ¡Pasa entre los huevos hasta el bebé!
      it: Passa tra le uova fino al piccolo!
      pt: Passe entre os ovos até o filhote!
      nl: Sluip langs de eieren naar de baby!
  - shape: rectangle
    grid: square
    skin: burrow
    start: baby-dinosaur
    finish: dinosaur-nest
    caption:
      en: Crawl back to the nest, baby dinosaur!
      de: Krabbel zurück ins Nest, Dinobaby!
      fr: Rampe jusqu’au nid, bébé dino !
      es: ¡Gatea hasta el nido, bebé dinosaurio!
      it: Torna al nido, piccolo dinosauro!
      pt: Volte para o ninho, bebê dino!
      nl: Kruip terug naar het nest, babydino!
  - shape: t_rex
    start: lizard
    finish: rock
    caption:
      en: Sneak past the T. rex to the rock!
      de: Schleich am T-Rex vorbei zum Felsen!
      fr: Évite le T. rex et file au rocher !
      es: ¡Esquiva al tiranosaurio y llega a la roca!
      it: Sfuggi al T. rex e raggiungi la roccia!
      pt: Fuja do tiranossauro até a pedra!
      nl: Sluip langs de T. rex naar de rots!
  - shape: rectangle
    terraces: ice
    start: mammoth
    finish: scarf
    caption:
      en: Take the icy stairs to the warm scarf!
      de: Nimm die Eistreppen zum warmen Schal!
      fr: Suis les marches de glace jusqu’à l’écharpe !
      es: ¡Ve por la escalera helada hasta la bufanda!
      it: Segui le scale di ghiaccio fino alla sciarpa!
      pt: Vá pelas escadas de gelo até o cachecol!
      nl: Neem de ijstrappen naar de warme sjaal!
  - shape: {art: parasaurolophus}
    start: frog
    finish: blueberries
    caption:
      en: Hop over the dinosaur to the berries!
      de: Hüpf über den Dino zu den Beeren!
      fr: Saute sur le dinosaure jusqu’aux myrtilles !
      es: ¡Salta sobre el dino hasta los arándanos!
      it: Salta sul dinosauro fino ai mirtilli!
      pt: Pule pelo dinossauro até as frutinhas!
      nl: Spring over de dino naar de bessen!
  - shape: rectangle
    skin: hedge
    start: ankylosaurus
    finish: blueberries
    caption:
      en: Sniff out the berries, ankylosaurus!
      de: Erschnüffle die Beeren, Ankylosaurus!
      fr: Flaire les myrtilles, ankylosaure !
      es: ¡Olfatea los arándanos, anquilosaurio!
      it: Fiuta i mirtilli, anchilosauro!
      pt: Fareje os mirtilos, anquilossauro!
      nl: Zoek de bessen, ankylosaurus!
  - shape: oval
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
  - shape: rectangle
    skin: stone
    start: triceratops
    finish: dinosaur-nest
    caption:
      en: Find the nest among the old stones!
      de: Finde das Nest zwischen den alten Steinen!
      fr: Trouve le nid parmi les vieilles pierres !
      es: ¡Encuentra el nido entre las piedras!
      it: Trova il nido tra le vecchie pietre!
      pt: Ache o ninho entre as pedras antigas!
      nl: Zoek het nest tussen de oude stenen!
  - shape: {art: fossil}
    start: paintbrush
    finish: museum
    caption:
      en: Dust off the skull for the museum!
      de: Pinsle den Schädel fürs Museum sauber!
      fr: Dépoussière le crâne pour le musée !
      es: ¡Limpia el cráneo para el museo!
      it: Spolvera il cranio per il museo!
      pt: Limpe o crânio para o museu!
      nl: Stof de schedel af voor het museum!
  - shape: rectangle
    ways: paths
    start: stegosaurus
    finish: baby-dinosaur
    caption:
      en: The stegosaurus is babysitting today!
      de: Der Stegosaurus hütet heute das Baby!
      fr: Le stégosaure va garder le bébé !
      es: ¡Hoy el estegosaurio cuida al bebé!
      it: Oggi lo stegosauro bada al piccolo!
      pt: Hoje o estegossauro cuida do bebê!
      nl: De stegosaurus past op de baby!
  - shape: {art: egg}
    start: magnifying-glass
    finish: baby-dinosaur
    caption:
      en: Who is hatching from the egg?
      de: Wer schlüpft denn da aus dem Ei?
      fr: Qui va sortir de l’œuf ?
      es: ¿Quién va a salir del huevo?
      it: Chi uscirà dall’uovo?
      pt: Quem vai sair do ovo?
      nl: Wie kruipt er uit het ei?
  - shape: rectangle
    grid: square
    skin: rails
    start: fossil
    finish: museum
    caption:
      en: Send the fossil to the museum by rail!
      de: Schick das Fossil per Bahn ins Museum!
      fr: Envoie le fossile au musée par les rails !
      es: ¡Lleva el fósil por las vías al museo!
      it: Porta il fossile sui binari fino al museo!
      pt: Leve o fóssil pelos trilhos até o museu!
      nl: Stuur het fossiel per spoor naar het museum!
  - shape: {art: dimetrodon}
    start: cloud
    finish: sun
    caption:
      en: Help the dimetrodon find the sun!
      de: Hilf dem Dimetrodon, die Sonne zu finden!
      fr: Aide le dimétrodon à trouver le soleil !
      es: ¡Ayuda al dimetrodonte a encontrar el sol!
      it: Aiuta il dimetrodonte a trovare il sole!
      pt: Ajude o dimetrodonte a achar o sol!
      nl: Help de dimetrodon de zon te vinden!
  - shape: rectangle
    ways: paths
    start: spinosaurus
    finish: toothbrush
    caption:
      en: Brush those big teeth, spinosaurus!
      de: Putz deine großen Zähne, Spinosaurus!
      fr: Brosse tes grandes dents, spinosaure !
      es: ¡Cepíllate esos dientes, espinosaurio!
      it: Lavati quei dentoni, spinosauro!
      pt: Escove esses dentões, espinossauro!
      nl: Poets je grote tanden, spinosaurus!
  - shape: oval
    grid: organic
    skin: river
    start: dimetrodon
    finish: turtle
    caption:
      en: Follow the stream to the turtle!
      de: Folge dem Bach zur Schildkröte!
      fr: Suis le ruisseau jusqu’à la tortue !
      es: ¡Sigue el arroyo hasta la tortuga!
      it: Segui il ruscello fino alla tartaruga!
      pt: Siga o riacho até a tartaruga!
      nl: Volg de beek naar de schildpad!
  - shape: rectangle
    grid: hex
    skin: street
    start: digger
    finish: fossil
    caption:
      en: Drive the digger to the fossil!
      de: Fahr den Bagger zum Fossil!
      fr: Conduis la pelleteuse jusqu’au fossile !
      es: ¡Lleva la excavadora hasta el fósil!
      it: Guida la ruspa fino al fossile!
      pt: Leve a escavadeira até o fóssil!
      nl: Rijd de graafmachine naar het fossiel!
  - shape: {art: pachycephalosaurus}
    start: palm-tree
    finish: coconut
    caption:
      en: Bonk! Crack the coconut, dome head!
      de: Rums! Knack die Kokosnuss, Dickkopf!
      fr: Boum ! Casse la noix de coco, tête dure !
      es: ¡Pum! ¡Parte el coco, cabeza dura!
      it: Bum! Rompi il cocco, testa dura!
      pt: Pum! Quebre o coco, cabeça-dura!
      nl: Boink! Kraak de kokosnoot, dikkop!
  - shape: rectangle
    start: velociraptor
    finish: triceratops
    caption:
      en: Play tag with the triceratops, raptor!
      de: Spiel Fangen mit dem Triceratops, Raptor!
      fr: Joue à chat avec le tricératops, raptor !
      es: ¡Corre a pillar al triceratops, raptor!
      it: Acchiappa il triceratopo, raptor!
      pt: Corra atrás do tricerátops, raptor!
      nl: Speel tikkertje met de triceratops, raptor!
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
    skin: hedge
    start: apatosaurus
    finish: tree
    caption:
      en: Munch along the hedges to the tree!
      de: Knabbere dich an den Hecken entlang zum Baum!
      fr: Grignote les haies jusqu’à l’arbre !
      es: ¡Mordisquea los setos hasta el árbol!
      it: Sgranocchia le siepi fino all’albero!
      pt: Vá mordiscando as moitas até a árvore!
      nl: Knabbel langs de heggen naar de boom!
  - shape: {art: t-rex}
    start: dinosaur
    finish: cake
    caption:
      en: Surprise the T. rex with a cake!
      de: Überrasch den T-Rex mit einer Torte!
      fr: Apporte un gâteau surprise au T. rex !
      es: ¡Sorprende al tiranosaurio con un pastel!
      it: Sorprendi il T. rex con una torta!
      pt: Surpreenda o tiranossauro com um bolo!
      nl: Verras de T. rex met een taart!
  - shape: rectangle
    grid: square
    skin: river
    start: apatosaurus
    finish: palm-tree
    caption:
      en: Wade to the palm tree, long neck!
      de: Wate zur Palme, Langhals!
      fr: Patauge jusqu’au palmier, long cou !
      es: ¡Vadea hasta la palmera, cuello largo!
      it: Guada fino alla palma, collo lungo!
      pt: Vá pelo rio até a palmeira, pescoçudo!
      nl: Waad naar de palmboom, langnek!
  - shape: hexagon
    grid: hex
    start: baby-dinosaur
    finish: bed
    caption:
      en: Off to bed, sleepy dinosaur!
      de: Ab ins Bett, müder Dino!
      fr: Au lit, petit dinosaure !
      es: ¡A la cama, dinosaurio dormilón!
      it: A nanna, piccolo dinosauro!
      pt: Já para a cama, dino dorminhoco!
      nl: Naar bed, slaperige dino!
  - shape: rectangle
    grid: hex
    skin: burrow
    start: dog
    finish: bone
    caption:
      en: Sniff out the bone in the tunnels!
      de: Erschnüffle den Knochen in den Gängen!
      fr: Flaire l’os au fond des galeries !
      es: ¡Olfatea el hueso por los túneles!
      it: Fiuta l’osso nelle gallerie!
      pt: Fareje o osso pelos túneis!
      nl: Snuffel door de gangen naar het bot!
