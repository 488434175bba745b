# Wild animals among the leaves. The captions are model-written, in all languages.
palette:
  main: "#1f7a3c"
  dark: "#14331d"
  accent: "#ffcb2e"
  paper: "#f4fae6"
  ground: "#a3d46c"
  bright: ["#ffcb2e", "#ff8a3d", "#ff6f9c", "#b5ec4f", "#63d9e8"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: leaves, bottom: grass}
scenery:
  ground: [palm-tree, tree, herb, hibiscus, hut, brown-mushroom]
  sky: [leaves, birds]
cover:
  layout: burst
  color: "#2fae5a"
  characters: [monkey, parrot, elephant, sloth]
front: [title, copyright, belongs-to, how-to]
stories:
  - shape: {art: tiger-face}
    start: monkey
    finish: banana
    caption:
      en: Sneak past the tiger to the banana!
      de: Schleich am Tiger vorbei zur Banane!
      fr: Passe sans bruit près du tigre jusqu’à la banane !
      es: ¡Pasa de puntillas junto al tigre hasta el plátano!
      it: Supera piano piano la tigre fino alla banana!
      pt: Passe de fininho pelo tigre até a banana!
      nl: Sluip langs de tijger naar de banaan!
  - shape: rectangle
    ways: paths
    start: parrot
    finish: mango
    caption:
      en: Fly with the parrot to the mango!
      de: Flieg mit dem Papagei zur Mango!
      fr: Vole avec le perroquet jusqu’à la mangue !
      es: ¡Vuela con el loro hasta el mango!
      it: Vola con il pappagallo fino al mango!
      pt: Voe com o papagaio até a manga!
      nl: Vlieg met de papegaai naar de mango!
  - shape: butterfly
    start: caterpillar
    finish: hibiscus
    caption:
      en: Follow the butterfly to the flower!
      de: Folge dem Schmetterling zur Blüte!
      fr: Suis le papillon jusqu’à la fleur !
      es: ¡Sigue a la mariposa hasta la flor!
      it: Segui la farfalla fino al fiore!
      pt: Siga a borboleta até a flor!
      nl: Volg de vlinder naar de bloem!
  - shape: {art: elephant}
    start: monkey
    finish: palm-tree
    caption:
      en: Ride the elephant to the palm tree!
      de: Reite auf dem Elefanten zur Palme!
      fr: Va jusqu’au palmier à dos d’éléphant !
      es: ¡Monta en el elefante hasta la palmera!
      it: Cavalca l’elefante fino alla palma!
      pt: Vá de elefante até a palmeira!
      nl: Rijd op de olifant naar de palmboom!
  - shape: circle
    grid: contour
    start: frog
    finish: lotus
    caption:
      en: Hop with the frog to the water lily!
      de: Hüpf mit dem Frosch zur Seerose!
      fr: Saute avec la grenouille jusqu’au nénuphar !
      es: ¡Salta con la rana hasta el nenúfar!
      it: Salta con la rana fino alla ninfea!
      pt: Pule com o sapo até a flor de lótus!
      nl: Spring met de kikker naar de waterlelie!
  - shape: {art: monkey-face}
    start: basket
    finish: banana
    caption:
      en: Pick a banana for the monkey!
      de: Pflück eine Banane für den Affen!
      fr: Cueille une banane pour le singe !
      es: ¡Busca un plátano para el mono!
      it: Raccogli una banana per la scimmia!
      pt: Colha uma banana para o macaco!
      nl: Pluk een banaan voor de aap!
  - shape: rectangle
    grid: hex
    ways: paths
    start: canoe
    finish: tent
    caption:
      en: Paddle the canoe to the tent!
      de: Paddle mit dem Kanu zum Zelt!
      fr: Rame en canoë jusqu’à la tente !
      es: ¡Rema en la canoa hasta el campamento!
      it: Rema in canoa fino alla tenda!
      pt: Reme a canoa até a barraca!
      nl: Peddel met de kano naar de tent!
  - shape: {art: parrot}
    start: butterfly
    finish: pineapple
    caption:
      en: Flutter past the parrot to the pineapple!
      de: Flattere am Papagei vorbei zur Ananas!
      fr: Vole près du perroquet jusqu’à l’ananas !
      es: ¡Revolotea junto al loro hasta la piña!
      it: Svolazza oltre il pappagallo fino all’ananas!
      pt: Passe voando pelo papagaio até o abacaxi!
      nl: Fladder langs de papegaai naar de ananas!
  - shape: rectangle
    start: sloth
    finish: tree
    caption:
      en: Take the sleepy sloth to its tree!
      de: Bring das müde Faultier zu seinem Baum!
      fr: Ramène le paresseux à son arbre !
      es: ¡Lleva al perezoso dormilón a su árbol!
      it: Porta il bradipo assonnato al suo albero!
      pt: Leve o bicho-preguiça até a árvore!
      nl: Breng de slaperige luiaard naar zijn boom!
  - shape: snake
    start: lizard
    finish: rock
    caption:
      en: Slide along the snake to the rock!
      de: Rutsch auf der Schlange zum Felsen!
      fr: Glisse le long du serpent jusqu’au rocher !
      es: ¡Deslízate por la serpiente hasta la roca!
      it: Scivola lungo il serpente fino alla roccia!
      pt: Escorregue pela cobra até a pedra!
      nl: Glij over de slang naar de rots!
  - shape: circle
    ways: paths
    start: orangutan
    finish: coconut
    caption:
      en: Help the orangutan find the coconut!
      de: Hilf dem Orang-Utan, die Kokosnuss zu finden!
      fr: Aide l’orang-outan à trouver la noix de coco !
      es: ¡Ayuda al orangután a encontrar el coco!
      it: Aiuta l’orango a trovare la noce di cocco!
      pt: Ajude o orangotango a achar o coco!
      nl: Help de orang-oetan de kokosnoot te vinden!
  - shape: {art: gorilla}
    start: ant
    finish: mango
    caption:
      en: Climb over the gorilla to the mango!
      de: Klettere über den Gorilla zur Mango!
      fr: Grimpe sur le gorille jusqu’à la mangue !
      es: ¡Trepa por el gorila hasta el mango!
      it: Arrampicati sul gorilla fino al mango!
      pt: Suba pelo gorila até a manga!
      nl: Klim over de gorilla naar de mango!
  - shape: hexagon
    grid: hex
    start: paw-prints
    finish: tiger
    caption:
      en: Follow the tracks to the tiger!
      de: Folge den Spuren zum Tiger!
      fr: Suis les traces jusqu’au tigre !
      es: ¡Sigue las huellas hasta el tigre!
      it: Segui le orme fino alla tigre!
      pt: Siga as pegadas até o tigre!
      nl: Volg de sporen naar de tijger!
  - shape: {art: frog}
    start: butterfly
    finish: lotus
    caption:
      en: Visit the frog, then find the water lily!
      de: Besuch den Frosch und finde die Seerose!
      fr: Salue la grenouille et trouve le nénuphar !
      es: ¡Saluda a la rana y encuentra el nenúfar!
      it: Saluta la rana e trova la ninfea!
      pt: Visite o sapo e ache a flor de lótus!
      nl: Groet de kikker en zoek de waterlelie!
  - shape: rectangle
    ways: paths
    start: elephant
    finish: watermelon
    caption:
      en: Lead the elephant to the watermelon!
      de: Führe den Elefanten zur Wassermelone!
      fr: Conduis l’éléphant à la pastèque !
      es: ¡Guía al elefante hasta la sandía!
      it: Guida l’elefante fino all’anguria!
      pt: Guie o elefante até a melancia!
      nl: Leid de olifant naar de watermeloen!
  - shape: palm_tree
    start: monkey
    finish: coconut
    caption:
      en: Climb the palm tree for a coconut!
      de: Klettere auf die Palme und hol die Kokosnuss!
      fr: Grimpe au palmier chercher la noix de coco !
      es: ¡Sube a la palmera y busca el coco!
      it: Sali sulla palma e prendi la noce di cocco!
      pt: Suba no coqueiro e pegue o coco!
      nl: Klim in de palmboom en pak de kokosnoot!
  - shape: {art: leopard}
    start: parrot
    finish: tree
    caption:
      en: Dash past the leopard to the tree!
      de: Saus am Leoparden vorbei zum Baum!
      fr: File près du léopard jusqu’à l’arbre !
      es: ¡Pasa volando junto al leopardo hasta el árbol!
      it: Sfreccia oltre il leopardo fino all’albero!
      pt: Passe depressa pelo leopardo até a árvore!
      nl: Zoef langs het luipaard naar de boom!
  - shape: rectangle
    grid: hex
    start: peacock
    finish: hibiscus
    caption:
      en: Can the peacock reach the pink flower?
      de: Findet der Pfau zur rosa Blüte?
      fr: Le paon va-t-il trouver la fleur rose ?
      es: ¿Llegará el pavo real a la flor rosa?
      it: Il pavone arriverà al fiore rosa?
      pt: Será que o pavão chega à flor rosa?
      nl: Kan de pauw de roze bloem vinden?
  - shape: {art: lion}
    start: frog
    finish: hippo
    caption:
      en: Hop past the lion to visit the hippo!
      de: Hüpf am Löwen vorbei zum Nilpferd!
      fr: Saute près du lion jusqu’à l’hippopotame !
      es: ¡Salta junto al león hasta el hipopótamo!
      it: Salta oltre il leone fino all’ippopotamo!
      pt: Passe pulando pelo leão até o hipopótamo!
      nl: Spring langs de leeuw naar het nijlpaard!
  - shape: rectangle
    ways: paths
    start: compass
    finish: hut
    caption:
      en: Trek through the jungle to the hut!
      de: Wandere durch den Dschungel zur Hütte!
      fr: Traverse la jungle jusqu’à la cabane !
      es: ¡Cruza la selva hasta la cabaña!
      it: Attraversa la giungla fino alla capanna!
      pt: Atravesse a selva até a cabana!
      nl: Trek door de jungle naar de hut!
