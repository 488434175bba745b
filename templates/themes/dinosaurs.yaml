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
    finish: t-rex
    caption:
      en: Roll the egg back to the T. rex!
      de: Roll das Ei zurück zum T-Rex!
      fr: Fais rouler l’œuf jusqu’au T. rex !
      es: ¡Haz rodar el huevo hasta el tiranosaurio!
      it: Fai rotolare l’uovo fino al T. rex!
      pt: Role o ovo até o tiranossauro!
      nl: Rol het ei terug naar de T. rex!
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
  - shape: {art: mammoth}
    start: rabbit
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
  - shape: {art: backpack}
    start: map
    finish: bone
    caption:
      en: Dig in the backpack for the bone!
      de: Such im Rucksack nach dem Knochen!
      fr: Fouille le sac à dos pour trouver l’os !
      es: ¡Busca el hueso en la mochila!
      it: Cerca l’osso nello zaino!
      pt: Procure o osso na mochila!
      nl: Zoek het bot in de rugzak!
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
  - shape: pineapple
    start: t-rex
    finish: palm-tree
    caption:
      en: Chomp your way to the palm tree!
      de: Mampf dich bis zur Palme durch!
      fr: Croque l’ananas jusqu’au palmier !
      es: ¡Cómete la piña y llega a la palmera!
      it: Divora l’ananas e raggiungi la palma!
      pt: Devore o abacaxi e chegue à palmeira!
      nl: Smikkel je een weg naar de palmboom!
  - shape: rectangle
    grid: hex
    start: turtle
    finish: egg
    caption:
      en: Guide the turtle back to its egg!
      de: Führe die Schildkröte zurück zu ihrem Ei!
      fr: Ramène la tortue à son œuf !
      es: ¡Guía a la tortuga hasta su huevo!
      it: Riporta la tartaruga al suo uovo!
      pt: Leve a tartaruga de volta ao ovo!
      nl: Breng de schildpad terug naar haar ei!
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
  - shape: snail
    start: lizard
    finish: palm-tree
    caption:
      en: Scurry past the snail to the palm tree!
      de: Flitz an der Schnecke vorbei zur Palme!
      fr: Double l’escargot et file au palmier !
      es: ¡Adelanta al caracol y llega a la palmera!
      it: Sorpassa la lumaca e corri alla palma!
      pt: Ultrapasse o caracol e corra até a palmeira!
      nl: Glip langs de slak naar de palmboom!
  - shape: rectangle
    start: dinosaur
    finish: wave
    caption:
      en: Take the dinosaur for a swim!
      de: Geh mit dem Dino schwimmen!
      fr: Emmène le dinosaure se baigner !
      es: ¡Lleva al dinosaurio a nadar!
      it: Porta il dinosauro a fare il bagno!
      pt: Leve o dinossauro para nadar!
      nl: Ga lekker zwemmen met de dino!
  - shape: {art: dinosaur}
    start: turtle
    finish: apple
    caption:
      en: Pick an apple for the tall dinosaur!
      de: Pflück dem großen Dino einen Apfel!
      fr: Cueille une pomme pour le grand dinosaure !
      es: ¡Busca una manzana para el dinosaurio!
      it: Cogli una mela per il grande dinosauro!
      pt: Colha uma maçã para o dinossauro!
      nl: Pluk een appel voor de grote dino!
  - shape: circle
    grid: contour
    start: mammoth
    finish: snowman
    caption:
      en: Look! The mammoth built a snowman!
      de: Schau, das Mammut hat einen Schneemann gebaut!
      fr: Le mammouth a fait un bonhomme de neige !
      es: ¡El mamut ha hecho un muñeco de nieve!
      it: Il mammut ha fatto un pupazzo di neve!
      pt: O mamute fez um boneco de neve!
      nl: Kijk, de mammoet heeft een sneeuwpop gemaakt!
  - shape: {art: egg}
    start: magnifying-glass
    finish: dinosaur
    caption:
      en: Who is hatching from the egg?
      de: Wer schlüpft denn da aus dem Ei?
      fr: Qui va sortir de l’œuf ?
      es: ¿Quién va a salir del huevo?
      it: Chi uscirà dall’uovo?
      pt: Quem vai sair do ovo?
      nl: Wie kruipt er uit het ei?
  - shape: rectangle
    ways: paths
    start: t-rex
    finish: toothbrush
    caption:
      en: Brush those big teeth, T. rex!
      de: Putz deine großen Zähne, T-Rex!
      fr: Brosse tes grandes dents, T. rex !
      es: ¡Lávate esos dientazos, tiranosaurio!
      it: Lavati quei dentoni, T. rex!
      pt: Escove esses dentões, tiranossauro!
      nl: Poets je grote tanden, T. rex!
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
  - shape: hexagon
    grid: hex
    start: dinosaur
    finish: watermelon
    caption:
      en: Share a watermelon with the dinosaur!
      de: Teil eine Melone mit dem Dino!
      fr: Partage une pastèque avec le dinosaure !
      es: ¡Comparte una sandía con el dinosaurio!
      it: Dividi un’anguria con il dinosauro!
      pt: Divida uma melancia com o dinossauro!
      nl: Deel een watermeloen met de dino!
  - shape: {art: rain}
    start: t-rex
    finish: umbrella
    caption:
      en: It’s raining! Run for the umbrella!
      de: Es regnet! Lauf schnell zum Schirm!
      fr: Il pleut ! Cours vers le parapluie !
      es: ¡Llueve! ¡Corre a buscar el paraguas!
      it: Piove! Corri a prendere l’ombrello!
      pt: Que chuva! Corra até o guarda-chuva!
      nl: Het regent! Ren naar de paraplu!
  - shape: rectangle
    ways: paths
    start: bus
    finish: museum
    caption:
      en: Visit the dinosaur museum by bus!
      de: Fahr mit dem Bus zum Dinomuseum!
      fr: Prends le bus pour le musée des dinosaures !
      es: ¡Ve en autobús al museo de dinosaurios!
      it: Vai in autobus al museo dei dinosauri!
      pt: Vá de ônibus ao museu dos dinossauros!
      nl: Ga met de bus naar het dinomuseum!
  - shape: {art: volcano}
    start: helicopter
    finish: egg
    caption:
      en: Rescue the egg from the volcano!
      de: Rette das Ei vor dem Vulkan!
      fr: Sauve l’œuf du volcan !
      es: ¡Rescata el huevo del volcán!
      it: Salva l’uovo dal vulcano!
      pt: Salve o ovo do vulcão!
      nl: Red het ei van de vulkaan!
  - shape: rectangle
    grid: hex
    start: paw-prints
    finish: mammoth
    caption:
      en: Who made these tracks?
      de: Von wem sind diese Spuren?
      fr: Qui a laissé ces traces ?
      es: ¿Quién dejó estas huellas?
      it: Chi ha lasciato queste impronte?
      pt: Quem deixou estas pegadas?
      nl: Van wie zijn deze sporen?
  - shape: {art: tent}
    start: flashlight
    finish: bone
    caption:
      en: Search the camp for the fossil!
      de: Such im Zelt nach dem Fossil!
      fr: Cherche le fossile dans la tente !
      es: ¡Busca el fósil en el campamento!
      it: Cerca il fossile nella tenda!
      pt: Procure o fóssil na barraca!
      nl: Zoek het fossiel in de tent!
  - shape: rectangle
    ways: paths
    start: t-rex
    finish: ball
    caption:
      en: Kick the ball, T. rex!
      de: Schieß den Ball, T-Rex!
      fr: Tape dans le ballon, T. rex !
      es: ¡Patea la pelota, tiranosaurio!
      it: Calcia il pallone, T. rex!
      pt: Chute a bola, tiranossauro!
      nl: Schop tegen de bal, T. rex!
  - shape: {art: mammoth}
    start: penguin
    finish: scarf
    caption:
      en: Wrap the mammoth in a warm scarf!
      de: Hol dem Mammut einen warmen Schal!
      fr: Trouve une écharpe pour le mammouth !
      es: ¡Abriga al mamut con una bufanda!
      it: Copri il mammut con una sciarpa calda!
      pt: Agasalhe o mamute com um cachecol!
      nl: Doe de mammoet een warme sjaal om!
  - shape: circle
    grid: contour
    start: dinosaur
    finish: butterfly
    caption:
      en: Dinosaur is chasing a butterfly!
      de: Der Dino läuft dem Schmetterling nach!
      fr: Le dinosaure court après le papillon !
      es: ¡El dinosaurio persigue a la mariposa!
      it: Il dinosauro rincorre la farfalla!
      pt: O dinossauro corre atrás da borboleta!
      nl: De dino rent achter de vlinder aan!
  - shape: dinosaur
    start: frog
    finish: flower
    caption:
      en: Slide down the dinosaur to the flower!
      de: Rutsch über den Dino zur Blume!
      fr: Glisse sur le dinosaure jusqu’à la fleur !
      es: ¡Deslízate por el dinosaurio hasta la flor!
      it: Scivola sul dinosauro fino al fiore!
      pt: Escorregue pelo dinossauro até a flor!
      nl: Glij over de dino naar de bloem!
  - shape: rectangle
    start: lizard
    finish: sun
    caption:
      en: The lizard wants to bask in the sun!
      de: Die Eidechse will sich sonnen!
      fr: Le lézard veut se chauffer au soleil !
      es: ¡La lagartija quiere tomar el sol!
      it: La lucertola vuole prendere il sole!
      pt: O lagarto quer tomar sol!
      nl: De hagedis wil lekker zonnen!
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
    ways: paths
    start: dog
    finish: bone
    caption:
      en: Dig up the giant bone, puppy!
      de: Grab den Riesenknochen aus, Hündchen!
      fr: Déterre l’os géant, petit chien !
      es: ¡Desentierra el hueso gigante, perrito!
      it: Scava e trova l’osso gigante, cucciolo!
      pt: Desenterre o osso gigante, cãozinho!
      nl: Graaf het reuzenbot op, hondje!
  - shape: {art: comet}
    start: telescope
    finish: dinosaur
    caption:
      en: Show the dinosaur the bright comet!
      de: Zeig dem Dino den hellen Kometen!
      fr: Montre la belle comète au dinosaure !
      es: ¡Enséñale el cometa al dinosaurio!
      it: Mostra la cometa al dinosauro!
      pt: Mostre o cometa para o dinossauro!
      nl: Laat de dino de komeet zien!
  - shape: hexagon
    grid: hex
    start: dinosaur
    finish: bed
    caption:
      en: Off to bed, sleepy dinosaur!
      de: Ab ins Bett, müder Dino!
      fr: Au lit, petit dinosaure !
      es: ¡A la cama, dinosaurio dormilón!
      it: A nanna, piccolo dinosauro!
      pt: Já para a cama, dino dorminhoco!
      nl: Naar bed, slaperige dino!
