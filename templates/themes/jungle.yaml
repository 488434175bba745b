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
  characters: [toucan, monkey, chameleon, elephant, sloth]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: snake
    caption:
      en: Don’t step on any snakes!
      de: Tritt auf keine Schlange!
      fr: Ne marche sur aucun serpent !
      es: ¡No pises ninguna serpiente!
      it: Non calpestare nessun serpente!
      pt: Não pise em nenhuma cobra!
      nl: Trap niet op de slangen!
  - picture: rhino
    caption:
      en: Keep clear of the rhinos!
      de: Halte dich von den Nashörnern fern!
      fr: Évite les rhinocéros !
      es: ¡Esquiva los rinocerontes!
      it: Stai alla larga dai rinoceronti!
      pt: Desvie dos rinocerontes!
      nl: Blijf uit de buurt van de neushoorns!
  - picture: spider
    caption:
      en: Dodge the spiders!
      de: Weich den Spinnen aus!
      fr: Évite les araignées !
      es: ¡Esquiva las arañas!
      it: Evita i ragni!
      pt: Desvie das aranhas!
      nl: Ontwijk de spinnen!
  - picture: leopard
    caption:
      en: Keep away from the leopards!
      de: Geh den Leoparden aus dem Weg!
      fr: Ne t’approche pas des léopards !
      es: ¡No te acerques a los leopardos!
      it: Stai alla larga dai leopardi!
      pt: Fique longe dos leopardos!
      nl: Blijf uit de buurt van de luipaarden!
collect:
  - picture: pineapple
    caption:
      en: Gather all {count} pineapples!
      de: Sammle alle {count} Ananas!
      fr: Ramasse les {count} ananas !
      es: ¡Recoge las {count} piñas!
      it: Raccogli tutti e {count} gli ananas!
      pt: Recolha todos os {count} abacaxis!
      nl: Verzamel alle {count} ananassen!
  - picture: watermelon
    caption:
      en: Grab all {count} watermelon slices!
      de: Schnapp dir alle {count} Melonenstücke!
      fr: Attrape les {count} tranches de pastèque !
      es: ¡Atrapa las {count} tajadas de sandía!
      it: Acchiappa tutte e {count} le fette di anguria!
      pt: Pegue todas as {count} fatias de melancia!
      nl: Pak alle {count} stukken meloen!
  - picture: gem
    caption:
      en: Collect all {count} diamonds!
      de: Sammle alle {count} Diamanten!
      fr: Récupère les {count} diamants !
      es: ¡Reúne los {count} diamantes!
      it: Raccogli tutti e {count} i diamanti!
      pt: Junte todos os {count} diamantes!
      nl: Verzamel alle {count} diamanten!
  - picture: orange
    caption:
      en: Pick all {count} oranges!
      de: Pflücke alle {count} Orangen!
      fr: Cueille les {count} oranges !
      es: ¡Recoge las {count} naranjas!
      it: Cogli tutte e {count} le arance!
      pt: Colha todas as {count} laranjas!
      nl: Pluk alle {count} sinaasappels!
stories:
  - shape: {art: toucan}
    start: monkey
    finish: mango
    caption:
      en: Bring the toucan a juicy mango!
      de: Hol dem Tukan eine saftige Mango!
      fr: Trouve une mangue bien mûre pour le toucan !
      es: ¡Busca un mango jugoso para el tucán!
      it: Cerca un mango succoso per il tucano!
      pt: Busque uma manga madura para o tucano!
      nl: Haal een sappige mango voor de toekan!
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
  - shape: circle
    skin: hedge
    start: chameleon
    finish: butterfly
    caption:
      en: Creep through the bushes to the butterfly!
      de: Schleich durch die Büsche zum Schmetterling!
      fr: Traverse les buissons jusqu’au papillon !
      es: ¡Cruza los arbustos hasta la mariposa!
      it: Passa tra i cespugli fino alla farfalla!
      pt: Passe pelos arbustos até a borboleta!
      nl: Sluip langs de struiken naar de vlinder!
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
    grid: hex
    skin: river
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
  - shape: {art: chameleon}
    start: ladybug
    finish: hibiscus
    caption:
      en: Slip past the chameleon to the flower!
      de: Husch am Chamäleon vorbei zur Blüte!
      fr: Évite le caméléon et file à la fleur !
      es: ¡Esquiva al camaleón y llega a la flor!
      it: Sfuggi al camaleonte e raggiungi il fiore!
      pt: Fuja do camaleão e chegue à flor!
      nl: Glip langs de kameleon naar de bloem!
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
  - shape: rectangle
    terraces: temple
    start: monkey
    finish: banana
    caption:
      en: Take the temple stairs to the banana!
      de: Nimm die Tempeltreppen zur Banane!
      fr: Suis les marches du temple jusqu’à la banane !
      es: ¡Recorre el templo hasta el plátano!
      it: Segui le scale del tempio fino alla banana!
      pt: Vá pelas escadas do templo até a banana!
      nl: Neem de tempeltrappen naar de banaan!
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
  - shape: oval
    grid: organic
    skin: burrow
    start: ant
    finish: leaf
    caption:
      en: Crawl through the tunnels to the leaf!
      de: Krabble durch die Gänge zum Blatt!
      fr: Suis les galeries jusqu’à la feuille !
      es: ¡Recorre los túneles hasta la hoja!
      it: Percorri le gallerie fino alla foglia!
      pt: Percorra os túneis até a folha!
      nl: Kruip door de gangen naar het blad!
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
    skin: stone
    start: map
    finish: treasure
    caption:
      en: Search the old ruins for the treasure!
      de: Such den Schatz in den alten Ruinen!
      fr: Cherche le trésor dans les ruines !
      es: ¡Busca el tesoro entre las ruinas!
      it: Cerca il tesoro tra le antiche rovine!
      pt: Procure o tesouro nas ruínas!
      nl: Zoek de schat in de oude ruïne!
  - shape: {art: jungle-scene}
    start: toucan
    finish: banana
    caption:
      en: Fly over the jungle to the banana!
      de: Flieg über den Dschungel zur Banane!
      fr: Survole la jungle jusqu’à la banane !
      es: ¡Vuela sobre la selva hasta el plátano!
      it: Sorvola la giungla fino alla banana!
      pt: Sobrevoe a selva até a banana!
      nl: Vlieg over de jungle naar de banaan!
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
  - shape: rectangle
    skin: hedge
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
    ways: paths
    start: camera
    finish: leopard
    caption:
      en: Snap a photo of the leopard!
      de: Mach ein Foto vom Leoparden!
      fr: Prends le léopard en photo !
      es: ¡Sácale una foto al leopardo!
      it: Scatta una foto al leopardo!
      pt: Tire uma foto do leopardo!
      nl: Maak een foto van het luipaard!
  - shape: hexagon
    grid: hex
    skin: river
    start: frog
    finish: lotus
    caption:
      en: Swim down the stream to the water lily!
      de: Schwimm den Bach hinab zur Seerose!
      fr: Descends le ruisseau jusqu’au nénuphar !
      es: ¡Nada por el arroyo hasta el nenúfar!
      it: Nuota nel ruscello fino alla ninfea!
      pt: Nade pelo riacho até a flor de lótus!
      nl: Zwem door de beek naar de waterlelie!
  - shape: rectangle
    ways: paths
    start: snake
    finish: log
    caption:
      en: Slither over to the log!
      de: Schlängle dich zum Baumstamm!
      fr: Rampe jusqu’à la bûche !
      es: ¡Deslízate hasta el tronco!
      it: Striscia fino al tronco!
      pt: Rasteje até o tronco!
      nl: Kronkel naar de boomstam!
  - shape: rhino
    start: lizard
    finish: rock
    caption:
      en: Scamper over the rhino to the rock!
      de: Husch über das Nashorn zum Felsen!
      fr: Grimpe sur le rhinocéros jusqu’au rocher !
      es: ¡Pasa sobre el rinoceronte hasta la roca!
      it: Scavalca il rinoceronte fino alla roccia!
      pt: Passe por cima do rinoceronte até a pedra!
      nl: Klauter over de neushoorn naar de rots!
  - shape: rectangle
    grid: organic
    skin: burrow
    start: mouse
    finish: peanuts
    caption:
      en: Dig through the burrow to the peanuts!
      de: Grab dich durch den Bau zu den Erdnüssen!
      fr: Creuse le terrier jusqu’aux cacahuètes !
      es: ¡Cruza la madriguera hasta los cacahuetes!
      it: Scava nella tana fino alle noccioline!
      pt: Cave pela toca até o amendoim!
      nl: Graaf door het hol naar de pinda’s!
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
    skin: river
    start: canoe
    finish: toucan
    caption:
      en: Paddle upstream to spot the toucan!
      de: Paddle flussaufwärts zum Tukan!
      fr: Pagaie jusqu’au toucan !
      es: ¡Rema río arriba hasta el tucán!
      it: Risali il fiume in canoa fino al tucano!
      pt: Reme rio acima até o tucano!
      nl: Peddel de rivier op naar de toekan!
  - shape: oval
    grid: hex
    start: chameleon
    finish: mango
    caption:
      en: Turn as orange as the mango, chameleon!
      de: Werd so bunt wie die Mango, Chamäleon!
      fr: Prends la couleur de la mangue, caméléon !
      es: ¡Ponte del color del mango, camaleón!
      it: Diventa color mango, camaleonte!
      pt: Fique da cor da manga, camaleão!
      nl: Word zo bont als de mango, kameleon!
  - shape: rectangle
    grid: square
    skin: burrow
    start: snake
    finish: treasure-chest
    caption:
      en: Slither down to the buried treasure!
      de: Schlängle dich zum vergrabenen Schatz!
      fr: Rampe jusqu’au trésor enfoui !
      es: ¡Repta hasta el tesoro enterrado!
      it: Striscia fino al tesoro sepolto!
      pt: Rasteje até o tesouro enterrado!
      nl: Kronkel naar de begraven schat!
  - shape: oval
    ways: paths
    start: orangutan
    finish: pineapple
    caption:
      en: Help the orangutan find the pineapple!
      de: Hilf dem Orang-Utan, die Ananas zu finden!
      fr: Aide l’orang-outan à trouver l’ananas !
      es: ¡Ayuda al orangután a encontrar la piña!
      it: Aiuta l’orango a trovare l’ananas!
      pt: Ajude o orangotango a achar o abacaxi!
      nl: Help de orang-oetan de ananas te vinden!
  - shape: rectangle
    grid: organic
    skin: river
    start: crocodile
    finish: hippo
    caption:
      en: Swim up the river to visit the hippo!
      de: Schwimm den Fluss hinauf zum Nilpferd!
      fr: Remonte le fleuve jusqu’à l’hippopotame !
      es: ¡Nada río arriba hasta el hipopótamo!
      it: Risali il fiume fino all’ippopotamo!
      pt: Nade rio acima até o hipopótamo!
      nl: Zwem de rivier op naar het nijlpaard!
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
  - shape: rectangle
    skin: hedge
    start: monkey
    finish: chameleon
    caption:
      en: Can the monkey spot the chameleon?
      de: Entdeckt der Affe das Chamäleon?
      fr: Le singe trouvera-t-il le caméléon ?
      es: ¿Encontrará el mono al camaleón?
      it: La scimmia troverà il camaleonte?
      pt: Será que o macaco acha o camaleão?
      nl: Kan de aap de kameleon vinden?
  - shape: pineapple
    start: ant
    finish: leaf
    caption:
      en: March over the pineapple, little ant!
      de: Marschier über die Ananas, kleine Ameise!
      fr: Escalade l’ananas, petite fourmi !
      es: ¡Marcha por la piña, hormiguita!
      it: Marcia sull’ananas, formichina!
      pt: Marche pelo abacaxi, formiguinha!
      nl: Marcheer over de ananas, miertje!
  - shape: rectangle
    terraces: temple
    start: map
    finish: gem
    caption:
      en: Hunt for the lost jungle jewel!
      de: Such den verlorenen Dschungelschatz!
      fr: Retrouve le diamant perdu de la jungle !
      es: ¡Busca el diamante perdido de la selva!
      it: Cerca il diamante perduto della giungla!
      pt: Procure o diamante perdido da selva!
      nl: Speur naar de diamant in de jungle!
  - shape: {art: lion}
    start: mouse
    finish: crown
    caption:
      en: Fetch the lion his crown!
      de: Hol dem Löwen seine Krone!
      fr: Va chercher la couronne du lion !
      es: ¡Tráele al león su corona!
      it: Vai a prendere la corona del leone!
      pt: Busque a coroa do leão!
      nl: Haal de kroon voor de leeuw!
  - shape: rectangle
    ways: paths
    start: feather
    finish: peacock
    caption:
      en: Give the peacock his feather back!
      de: Gib dem Pfau seine Feder zurück!
      fr: Rends sa plume au paon !
      es: ¡Devuélvele la pluma al pavo real!
      it: Restituisci la piuma al pavone!
      pt: Devolva a pena ao pavão!
      nl: Geef de pauw zijn veer terug!
  - shape: oval
    skin: hedge
    start: gorilla
    finish: shy-monkey
    caption:
      en: Who is hiding behind the leaves?
      de: Wer versteckt sich hinter den Blättern?
      fr: Qui se cache derrière les feuilles ?
      es: ¿Quién se esconde tras las hojas?
      it: Chi si nasconde dietro le foglie?
      pt: Quem se escondeu atrás das folhas?
      nl: Wie zit er achter de bladeren?
  - shape: rectangle
    ways: paths
    start: hippo
    finish: bathtub
    caption:
      en: Splish, splash! Bath time, hippo!
      de: Plitsch, platsch! Ab ins Bad, Nilpferd!
      fr: Plouf ! Au bain, l’hippopotame !
      es: ¡Al agua, hipopótamo!
      it: Splash! Fai il bagnetto, ippopotamo!
      pt: Tchibum! Hora do banho, hipopótamo!
      nl: Plons! In bad, nijlpaard!
  - shape: elephant
    start: mouse
    finish: peanuts
    caption:
      en: Share the peanuts with the elephant!
      de: Teil die Erdnüsse mit dem Elefanten!
      fr: Partage les cacahuètes avec l’éléphant !
      es: ¡Comparte los cacahuetes con el elefante!
      it: Dividi le noccioline con l’elefante!
      pt: Divida o amendoim com o elefante!
      nl: Deel de pinda’s met de olifant!
  - shape: rectangle
    grid: square
    skin: rails
    start: train
    finish: hut
    caption:
      en: Ride the jungle train to the hut!
      de: Fahr mit der Dschungelbahn zur Hütte!
      fr: Prends le train de la jungle jusqu’à la hutte !
      es: ¡Ve en el tren de la selva a la cabaña!
      it: Prendi il treno della giungla per la capanna!
      pt: Pegue o trem da selva até a cabana!
      nl: Neem de jungletrein naar de hut!
  - shape: {art: hut}
    start: flashlight
    finish: map
    caption:
      en: Who hid the map in the hut?
      de: Wer hat die Karte in der Hütte versteckt?
      fr: Qui a caché la carte dans la hutte ?
      es: ¿Quién escondió el mapa en la cabaña?
      it: Chi ha nascosto la mappa nella capanna?
      pt: Quem escondeu o mapa na cabana?
      nl: Wie verstopte de kaart in de hut?
  - shape: rectangle
    ways: paths
    start: toucan
    finish: sloth
    caption:
      en: Wake up the sloth, toucan!
      de: Weck das Faultier, Tukan!
      fr: Réveille le paresseux, toucan !
      es: ¡Despierta al perezoso, tucán!
      it: Sveglia il bradipo, tucano!
      pt: Acorde a preguiça, tucano!
      nl: Maak de luiaard wakker, toekan!
  - shape: hexagon
    grid: hex
    start: monkey
    finish: palm-tree
    caption:
      en: Swing over to the palm tree!
      de: Schwing dich hinüber zur Palme!
      fr: Balance-toi jusqu’au palmier !
      es: ¡Salta de rama en rama hasta la palmera!
      it: Salta di ramo in ramo fino alla palma!
      pt: Pule de galho em galho até a palmeira!
      nl: Slinger naar de palmboom!
  - shape: rectangle
    skin: hedge
    start: toucan
    finish: nest
    caption:
      en: Find the toucan’s nest in the thicket!
      de: Finde das Nest des Tukans im Dickicht!
      fr: Trouve le nid du toucan dans les fourrés !
      es: ¡Busca el nido del tucán en la espesura!
      it: Trova il nido del tucano tra le fronde!
      pt: Ache o ninho do tucano na mata!
      nl: Zoek het toekannest in het struikgewas!
  - shape: circle
    grid: contour
    start: flamingo
    finish: shrimp
    caption:
      en: What’s for lunch, flamingo?
      de: Was gibt’s zu Mittag, Flamingo?
      fr: Que mange le flamant rose à midi ?
      es: ¿Qué hay de comer, flamenco?
      it: Che cosa c’è per pranzo, fenicottero?
      pt: O que tem para o almoço, flamingo?
      nl: Wat eet je vandaag, flamingo?
  - shape: rectangle
    start: tiger
    finish: wave
    caption:
      en: Cool off in the water, tiger!
      de: Kühl dich im Wasser ab, Tiger!
      fr: Va te rafraîchir dans l’eau, tigre !
      es: ¡Date un chapuzón, tigre!
      it: Fai un bel tuffo, tigre!
      pt: Vá se refrescar na água, tigre!
      nl: Neem een frisse duik, tijger!
  - shape: hexagon
    skin: stone
    start: chameleon
    finish: cricket
    caption:
      en: Hunt for the cricket among the stones!
      de: Such die Grille zwischen den Steinen!
      fr: Cherche le grillon parmi les pierres !
      es: ¡Busca el grillo entre las piedras!
      it: Cerca il grillo tra le pietre!
      pt: Procure o grilo entre as pedras!
      nl: Zoek de krekel tussen de stenen!
  - shape: rectangle
    grid: hex
    skin: rails
    start: banana
    finish: gorilla
    caption:
      en: Send the gorilla bananas by train!
      de: Schick dem Gorilla Bananen per Zug!
      fr: Envoie des bananes au gorille par le train !
      es: ¡Manda plátanos en tren al gorila!
      it: Manda le banane al gorilla in treno!
      pt: Mande bananas de trem ao gorila!
      nl: Stuur de gorilla bananen met de trein!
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
    start: parrot
    finish: treasure-chest
    caption:
      en: The parrot knows where the treasure is!
      de: Der Papagei weiß, wo der Schatz ist!
      fr: Le perroquet sait où est le trésor !
      es: ¡El loro sabe dónde está el tesoro!
      it: Il pappagallo sa dov’è il tesoro!
      pt: O papagaio sabe onde está o tesouro!
      nl: De papegaai weet waar de schat is!
  - shape: circle
    grid: contour
    start: gorilla
    finish: drum
    caption:
      en: Bang the drum, gorilla!
      de: Hau auf die Trommel, Gorilla!
      fr: Tape sur le tambour, gorille !
      es: ¡Toca el tambor, gorila!
      it: Suona il tamburo, gorilla!
      pt: Toque o tambor, gorila!
      nl: Sla op de trommel, gorilla!
  - shape: rectangle
    skin: stone
    start: tiger
    finish: temple
    caption:
      en: Prowl along the walls to the temple!
      de: Schleich an den Mauern entlang zum Tempel!
      fr: Longe les murs jusqu’au temple !
      es: ¡Sigue los muros hasta el templo!
      it: Costeggia le mura fino al tempio!
      pt: Siga os muros até o templo!
      nl: Sluip langs de muren naar de tempel!
  - shape: bird
    start: caterpillar
    finish: leaf
    caption:
      en: Hide from the bird, caterpillar!
      de: Versteck dich vor dem Vogel, Raupe!
      fr: Cache-toi de l’oiseau, petite chenille !
      es: ¡Escóndete del pájaro, oruguita!
      it: Nasconditi dall’uccello, piccolo bruco!
      pt: Esconda-se do passarinho, lagartinha!
      nl: Verstop je voor de vogel, rupsje!
  - shape: rectangle
    skin: stone
    start: toucan
    finish: temple
    caption:
      en: Flap through the ruins to the temple, toucan!
      de: Flieg durch die Ruinen zum Tempel, Tukan!
      fr: Traverse les ruines jusqu’au temple, toucan !
      es: ¡Cruza las ruinas hasta el templo, tucán!
      it: Vola tra le rovine fino al tempio, tucano!
      pt: Voe pelas ruínas até o templo, tucano!
      nl: Vlieg door de ruïne naar de tempel, toekan!
  - shape: circle
    grid: contour
    start: toucan
    finish: parrot
    caption:
      en: Toucan is off to visit the parrot!
      de: Der Tukan besucht den Papagei!
      fr: Le toucan rend visite au perroquet !
      es: ¡El tucán va a visitar al loro!
      it: Il tucano va a trovare il pappagallo!
      pt: O tucano vai visitar o papagaio!
      nl: De toekan gaat op bezoek bij de papegaai!
  - shape: rectangle
    terraces: temple
    start: orangutan
    finish: coconut
    caption:
      en: Find the coconut in the lost temple!
      de: Finde die Kokosnuss im alten Tempel!
      fr: Trouve la noix de coco dans le temple !
      es: ¡Busca el coco en el templo perdido!
      it: Trova il cocco nel tempio perduto!
      pt: Ache o coco no templo perdido!
      nl: Zoek de kokosnoot in de oude tempel!
