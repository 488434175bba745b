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
  - shape: {art: panda}
    start: basket
    finish: herb
    caption:
      en: Gather fresh leaves for the panda!
      de: Sammle frische Blätter für den Panda!
      fr: Cueille des feuilles pour le panda !
      es: ¡Recoge hojas frescas para el panda!
      it: Raccogli foglie fresche per il panda!
      pt: Colha folhas fresquinhas para o panda!
      nl: Pluk verse blaadjes voor de panda!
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
  - shape: {art: hippo}
    start: bird
    finish: watermelon
    caption:
      en: Feed the hippo some watermelon!
      de: Füttere das Nilpferd mit Melone!
      fr: Donne de la pastèque à l’hippopotame !
      es: ¡Dale sandía al hipopótamo!
      it: Dai l’anguria all’ippopotamo!
      pt: Dê melancia ao hipopótamo!
      nl: Geef het nijlpaard een stuk meloen!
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
    grid: hex
    start: giraffe
    finish: tree
    caption:
      en: Stretch up to the treetop, giraffe!
      de: Streck dich bis zur Baumkrone, Giraffe!
      fr: Tends le cou jusqu’à l’arbre, girafe !
      es: ¡Estira el cuello hasta el árbol, jirafa!
      it: Allunga il collo fino all’albero, giraffa!
      pt: Estique o pescoço até a árvore, girafa!
      nl: Rek je uit naar de boom, giraf!
  - shape: {art: monkey}
    start: parrot
    finish: mango
    caption:
      en: Beat the monkey to the mango!
      de: Sei vor dem Affen bei der Mango!
      fr: Attrape la mangue avant le singe !
      es: ¡Llega al mango antes que el mono!
      it: Arriva al mango prima della scimmia!
      pt: Chegue à manga antes do macaco!
      nl: Wees eerder bij de mango dan de aap!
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
  - shape: {art: koala}
    start: butterfly
    finish: tree
    caption:
      en: Find the koala a tree for a nap!
      de: Such dem Koala einen Baum zum Schlafen!
      fr: Trouve un arbre pour la sieste du koala !
      es: ¡Busca un árbol para la siesta del koala!
      it: Trova un albero per il pisolino del koala!
      pt: Ache uma árvore para o coala cochilar!
      nl: Zoek een slaapboom voor de koala!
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
  - shape: {art: banana}
    start: gorilla
    finish: orangutan
    caption:
      en: Take the big banana to the orangutan!
      de: Bring dem Orang-Utan die große Banane!
      fr: Apporte la banane à l’orang-outan !
      es: ¡Llévale el plátano al orangután!
      it: Porta la banana all’orango!
      pt: Leve a banana para o orangotango!
      nl: Breng de banaan naar de orang-oetan!
  - shape: rectangle
    ways: paths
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
  - shape: {art: rain}
    start: frog
    finish: umbrella
    caption:
      en: Hop through the rain to the umbrella!
      de: Hüpf durch den Regen zum Schirm!
      fr: Saute sous la pluie jusqu’au parapluie !
      es: ¡Salta bajo la lluvia hasta el paraguas!
      it: Salta sotto la pioggia fino all’ombrello!
      pt: Pule na chuva até o guarda-chuva!
      nl: Spring door de regen naar de paraplu!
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
