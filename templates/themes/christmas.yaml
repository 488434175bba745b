# Snow, presents and Father Christmas. The captions are model-written, in all languages.
palette:
  main: "#c1272d"
  dark: "#173b2c"
  accent: "#ffd24d"
  paper: "#e9f4f8"
  ground: "#ffffff"
  bright: ["#ffd24d", "#6fd98a", "#ffffff", "#ff8a80", "#8fd6ff"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: lights, bottom: hills}
scenery:
  ground: [christmas-tree, pine-tree, gift, cottage, sled, snowy-mountain]
  sky: [snowflakes]
cover:
  layout: scene
  color: "#1c5fae"
  characters: [deer, penguin, bell, snowman, teddy-bear]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: ice-cube
    caption:
      en: Slippery! Keep off the ice!
      de: Vorsicht, glatt! Tritt nicht aufs Eis!
      fr: Ça glisse ! Évite les blocs de glace !
      es: ¡No pises el hielo, que resbala!
      it: Si scivola! Evita i blocchi di ghiaccio!
      pt: Não pise no gelo. Ele escorrega!
      nl: Glad! Stap niet op de ijsblokken!
  - picture: wolf
    caption:
      en: Keep away from the wolves!
      de: Geh den Wölfen aus dem Weg!
      fr: Ne t’approche pas des loups !
      es: ¡No te acerques a los lobos!
      it: Stai alla larga dai lupi!
      pt: Fique longe dos lobos!
      nl: Blijf uit de buurt van de wolven!
  - picture: storm
    caption:
      en: Steer clear of the storms!
      de: Weich den Gewittern aus!
      fr: Évite les orages !
      es: ¡Esquiva las tormentas!
      it: Stai alla larga dai temporali!
      pt: Desvie das tempestades!
      nl: Ontwijk de onweerswolken!
  - picture: polar-bear
    caption:
      en: Keep clear of the polar bears!
      de: Halte dich von den Eisbären fern!
      fr: Évite les ours polaires !
      es: ¡Esquiva los osos polares!
      it: Evita gli orsi polari!
      pt: Desvie dos ursos-polares!
      nl: Ontwijk de ijsberen!
collect:
  - picture: bell
    caption:
      en: Collect all {count} bells!
      de: Sammle alle {count} Glocken!
      fr: Récupère les {count} cloches !
      es: ¡Reúne las {count} campanas!
      it: Raccogli tutte e {count} le campanelle!
      pt: Junte todos os {count} sinos!
      nl: Verzamel alle {count} klokjes!
  - picture: candy
    caption:
      en: Grab all {count} candies!
      de: Schnapp dir alle {count} Bonbons!
      fr: Attrape les {count} bonbons !
      es: ¡Atrapa los {count} caramelos!
      it: Acchiappa tutte e {count} le caramelle!
      pt: Pegue todas as {count} balas!
      nl: Pak alle {count} snoepjes!
  - picture: bow
    caption:
      en: Pick up all {count} bows!
      de: Sammle alle {count} Schleifen ein!
      fr: Ramasse les {count} nœuds !
      es: ¡Recoge los {count} lazos!
      it: Raccogli tutti e {count} i fiocchi!
      pt: Pegue todos os {count} laços!
      nl: Pak alle {count} strikken!
  - picture: candle
    caption:
      en: Gather all {count} candles!
      de: Sammle alle {count} Kerzen!
      fr: Ramasse les {count} bougies !
      es: ¡Recoge las {count} velas!
      it: Raccogli tutte e {count} le candele!
      pt: Recolha todas as {count} velas!
      nl: Verzamel alle {count} kaarsen!
stories:
  - shape: {art: snowman}
    start: rabbit
    finish: carrot
    caption:
      en: Hop past the snowman to the carrot!
      de: Hoppel am Schneemann vorbei zur Möhre!
      fr: Salue le bonhomme de neige et trouve la carotte !
      es: ¡Salta junto al muñeco de nieve hasta la zanahoria!
      it: Supera il pupazzo di neve e trova la carota!
      pt: Passe pelo boneco de neve e ache a cenoura!
      nl: Huppel langs de sneeuwpop naar de wortel!
  - shape: rectangle
    ways: paths
    start: sled
    finish: cottage
    caption:
      en: Slide home on the sled!
      de: Saus mit dem Schlitten nach Hause!
      fr: Glisse en luge jusqu’à la maison !
      es: ¡Deslízate en trineo hasta la casa!
      it: Scivola in slitta fino a casa!
      pt: Deslize de trenó até a casa!
      nl: Glij op de slee naar huis!
  - shape: star
    start: mouse
    finish: chocolate
    caption:
      en: Cross the star to get the chocolate!
      de: Lauf über den Stern zur Schokolade!
      fr: Traverse l’étoile jusqu’au chocolat !
      es: ¡Cruza la estrella hasta el chocolate!
      it: Attraversa la stella fino al cioccolato!
      pt: Atravesse a estrela até o chocolate!
      nl: Loop over de ster naar de chocola!
  - shape: {art: christmas-tree}
    start: gift
    finish: bell
    caption:
      en: Climb the Christmas tree to the bell!
      de: Klettere durch den Weihnachtsbaum zur Glocke!
      fr: Grimpe dans le sapin jusqu’à la cloche !
      es: ¡Trepa por el árbol de Navidad hasta la campana!
      it: Sali sull’albero di Natale fino alla campanella!
      pt: Suba pela árvore de Natal até o sino!
      nl: Klim door de kerstboom naar het klokje!
  - shape: circle
    grid: contour
    start: deer
    finish: sled
    caption:
      en: Lead the reindeer to the sleigh!
      de: Führe das Rentier zum Schlitten!
      fr: Conduis le renne jusqu’au traîneau !
      es: ¡Lleva al reno hasta el trineo!
      it: Accompagna la renna alla slitta!
      pt: Leve a rena até o trenó!
      nl: Breng het rendier naar de slee!
  - shape: {art: cottage}
    start: deer
    finish: gift
    caption:
      en: Leave a present at the little house!
      de: Bring ein Geschenk zum kleinen Haus!
      fr: Dépose un cadeau dans la maisonnette !
      es: ¡Deja un regalo en la casita!
      it: Lascia un regalo nella casetta!
      pt: Deixe um presente na casinha!
      nl: Breng een cadeau naar het huisje!
  - shape: rectangle
    grid: hex
    start: envelope
    finish: mailbox
    caption:
      en: Mail your letter to Santa!
      de: Schick dem Weihnachtsmann deinen Brief!
      fr: Poste ta lettre au père Noël !
      es: ¡Envía tu carta a Papá Noel!
      it: Spedisci la letterina a Babbo Natale!
      pt: Mande sua carta para o Papai Noel!
      nl: Post je brief aan de Kerstman!
  - shape: {art: gift}
    start: cat
    finish: teddy-bear
    caption:
      en: Unwrap the present to find the teddy!
      de: Pack das Geschenk aus und finde den Teddy!
      fr: Ouvre le cadeau et trouve le nounours !
      es: ¡Abre el regalo y encuentra el osito!
      it: Scarta il regalo e trova l’orsetto!
      pt: Abra o presente e ache o ursinho!
      nl: Pak het cadeau uit en vind de knuffelbeer!
  - shape: rectangle
    start: star
    finish: christmas-tree
    caption:
      en: Put the star on the Christmas tree!
      de: Setz den Stern auf den Weihnachtsbaum!
      fr: Accroche l’étoile en haut du sapin !
      es: ¡Pon la estrella en el árbol de Navidad!
      it: Metti la stella sull’albero di Natale!
      pt: Coloque a estrela na árvore de Natal!
      nl: Zet de ster op de kerstboom!
  - shape: bell
    start: angel
    finish: church
    caption:
      en: Ring the bell all the way to the church!
      de: Läute die Glocke bis zur Kirche!
      fr: Fais sonner la cloche jusqu’à l’église !
      es: ¡Toca la campana de camino a la iglesia!
      it: Suona la campana fino alla chiesa!
      pt: Vá tocando o sino até a igreja!
      nl: Luid de klok op weg naar de kerk!
  - shape: oval
    ways: paths
    start: santa
    finish: cookie
    caption:
      en: Can Santa sniff out the cookie?
      de: Findet der Weihnachtsmann das Plätzchen?
      fr: Le père Noël va-t-il trouver le biscuit ?
      es: ¿Encontrará Papá Noel la galleta?
      it: Babbo Natale troverà il biscotto?
      pt: Será que o Papai Noel acha o biscoito?
      nl: Kan de Kerstman het koekje vinden?
  - shape: {art: penguin}
    start: polar-bear
    finish: scarf
    caption:
      en: Fetch a warm scarf for the penguin!
      de: Hol dem Pinguin einen warmen Schal!
      fr: Va chercher une écharpe pour le pingouin !
      es: ¡Trae una bufanda para el pingüino!
      it: Prendi una sciarpa calda per il pinguino!
      pt: Busque um cachecol para o pinguim!
      nl: Haal een warme sjaal voor de pinguïn!
  - shape: hexagon
    grid: hex
    start: gift
    finish: christmas-tree
    caption:
      en: Carry the present to the Christmas tree!
      de: Leg das Geschenk unter den Weihnachtsbaum!
      fr: Dépose le cadeau au pied du sapin !
      es: ¡Deja el regalo bajo el árbol de Navidad!
      it: Porta il regalo sotto l’albero di Natale!
      pt: Deixe o presente debaixo da árvore de Natal!
      nl: Leg het cadeau onder de kerstboom!
  - shape: {art: angel}
    start: dove
    finish: star
    caption:
      en: Fly with the angel to the star!
      de: Flieg mit dem Engel zum Stern!
      fr: Vole avec l’ange jusqu’à l’étoile !
      es: ¡Vuela con el ángel hasta la estrella!
      it: Vola con l’angelo fino alla stella!
      pt: Voe com o anjo até a estrela!
      nl: Vlieg met de engel naar de ster!
  - shape: rectangle
    ways: paths
    start: ice-skate
    finish: snowman
    caption:
      en: Skate over to the snowman!
      de: Fahr auf Schlittschuhen zum Schneemann!
      fr: Patine jusqu’au bonhomme de neige !
      es: ¡Patina hasta el muñeco de nieve!
      it: Pattina fino al pupazzo di neve!
      pt: Patine até o boneco de neve!
      nl: Schaats naar de sneeuwpop!
  - shape: house
    start: mouse
    finish: christmas-tree
    caption:
      en: Tiptoe through the house to the tree!
      de: Schleich durchs Haus zum Weihnachtsbaum!
      fr: Traverse la maison sans bruit jusqu’au sapin !
      es: ¡Cruza la casa de puntillas hasta el árbol!
      it: Attraversa la casa piano piano fino all’albero!
      pt: Atravesse a casa de fininho até a árvore!
      nl: Sluip door het huis naar de kerstboom!
  - shape: {art: cookie}
    start: mouse
    finish: milk
    caption:
      en: Nibble through the cookie to the milk!
      de: Knabbere dich durch das Plätzchen zur Milch!
      fr: Grignote le biscuit jusqu’au verre de lait !
      es: ¡Mordisquea la galleta hasta llegar a la leche!
      it: Sgranocchia il biscotto fino al latte!
      pt: Vá mordiscando o biscoito até o leite!
      nl: Knabbel door het koekje naar de melk!
  - shape: rectangle
    grid: hex
    start: carrot
    finish: deer
    caption:
      en: Feed the hungry reindeer a carrot!
      de: Gib dem hungrigen Rentier eine Möhre!
      fr: Donne une carotte au renne affamé !
      es: ¡Dale una zanahoria al reno!
      it: Dai una carota alla renna affamata!
      pt: Dê uma cenoura para a rena!
      nl: Geef het hongerige rendier een wortel!
  - shape: {art: teddy-bear}
    start: gift
    finish: bow
    caption:
      en: Find a red bow for the teddy bear!
      de: Finde eine rote Schleife für den Teddy!
      fr: Trouve un nœud rouge pour le nounours !
      es: ¡Encuentra un lazo rojo para el osito!
      it: Trova un fiocco rosso per l’orsetto!
      pt: Ache um laço vermelho para o ursinho!
      nl: Zoek een rode strik voor de knuffelbeer!
  - shape: rectangle
    ways: paths
    start: polar-bear
    finish: snowflake
    caption:
      en: Help the polar bear catch a snowflake!
      de: Hilf dem Eisbären, die Schneeflocke zu fangen!
      fr: Aide l’ours blanc à attraper le flocon !
      es: ¡Ayuda al oso polar a atrapar el copo de nieve!
      it: Aiuta l’orso polare a prendere il fiocco di neve!
      pt: Ajude o urso-polar a pegar o floco de neve!
      nl: Help de ijsbeer de sneeuwvlok te vangen!
  - shape: {art: polar-bear}
    start: penguin
    finish: socks
    caption:
      en: Warm up the polar bear’s paws!
      de: Wärm dem Eisbären die Tatzen!
      fr: Réchauffe les pattes de l’ours blanc !
      es: ¡Abriga las patas del oso polar!
      it: Scalda le zampe all’orso polare!
      pt: Aqueça as patas do urso-polar!
      nl: Warm de poten van de ijsbeer op!
  - shape: circle
    grid: contour
    start: snowflake
    finish: snowman
    caption:
      en: Turn the snow into a snowman!
      de: Bau aus dem Schnee einen Schneemann!
      fr: Fais un beau bonhomme de neige !
      es: ¡Haz un muñeco con la nieve!
      it: Fai un bel pupazzo di neve!
      pt: Faça um boneco com a neve!
      nl: Maak een sneeuwpop van de sneeuw!
  - shape: {art: bell}
    start: deer
    finish: sled
    caption:
      en: Jingle all the way to the sleigh!
      de: Kling, Glöckchen, bis zum Schlitten!
      fr: Fais tinter la cloche jusqu’au traîneau !
      es: ¡Toca la campana hasta llegar al trineo!
      it: Suona la campana fino alla slitta!
      pt: Toque o sino até chegar ao trenó!
      nl: Rinkel met de bel tot aan de slee!
  - shape: rectangle
    ways: paths
    start: candy
    finish: socks
    caption:
      en: Fill the stockings with sweets!
      de: Füll die Strümpfe mit Bonbons!
      fr: Remplis les chaussettes de bonbons !
      es: ¡Llena los calcetines de caramelos!
      it: Riempi le calze di caramelle!
      pt: Encha as meias de balas!
      nl: Vul de kerstsokken met snoep!
  - shape: {art: train}
    start: teddy-bear
    finish: christmas-tree
    caption:
      en: All aboard the Christmas train!
      de: Alle einsteigen in den Weihnachtszug!
      fr: En voiture dans le train de Noël !
      es: ¡Todos al tren de la Navidad!
      it: Tutti a bordo del treno di Natale!
      pt: Todos a bordo do trem de Natal!
      nl: Allemaal instappen in de kersttrein!
  - shape: hexagon
    grid: hex
    start: camel
    finish: star
    caption:
      en: Follow the star, camel!
      de: Folge dem Stern, Kamel!
      fr: Suis l’étoile, petit chameau !
      es: ¡Sigue la estrella, camello!
      it: Segui la stella, cammello!
      pt: Siga a estrela, camelo!
      nl: Volg de ster, kameel!
  - shape: pine_tree
    start: squirrel
    finish: nut
    caption:
      en: Scamper through the fir to the chestnut!
      de: Husch durch die Tanne zur Kastanie!
      fr: Traverse le sapin jusqu’à la châtaigne !
      es: ¡Trepa por el abeto hasta la castaña!
      it: Salta sull’abete fino alla castagna!
      pt: Suba no pinheiro até a castanha!
      nl: Klauter door de spar naar de kastanje!
  - shape: rectangle
    ways: paths
    start: pickup
    finish: pine-tree
    caption:
      en: Go and pick out a Christmas tree!
      de: Fahr los und hol einen Tannenbaum!
      fr: Va choisir un sapin de Noël !
      es: ¡Ve a elegir un árbol de Navidad!
      it: Vai a scegliere l’albero di Natale!
      pt: Vá escolher um pinheiro de Natal!
      nl: Ga een kerstboom uitzoeken!
  - shape: {art: teacup}
    start: snowflake
    finish: cookie
    caption:
      en: Cold out? Have tea and a cookie!
      de: Kalt draußen? Es gibt Tee und Plätzchen!
      fr: Il fait froid ? Prends un thé et un biscuit !
      es: ¿Hace frío? ¡Toma un té y una galleta!
      it: Fa freddo? Ecco un tè e un biscotto!
      pt: Está frio? Tome um chá com biscoito!
      nl: Koud buiten? Neem thee met een koekje!
  - shape: rectangle
    start: penguin
    finish: ice-skate
    caption:
      en: Penguin wants to go skating!
      de: Der Pinguin will Schlittschuh laufen!
      fr: Le pingouin veut faire du patin !
      es: ¡El pingüino quiere ir a patinar!
      it: Il pinguino vuole pattinare!
      pt: O pinguim quer patinar!
      nl: De pinguïn wil gaan schaatsen!
  - shape: {art: gift}
    start: dog
    finish: bone
    caption:
      en: What did the puppy get for Christmas?
      de: Was bekommt der Hund zu Weihnachten?
      fr: Quel cadeau le chiot a-t-il reçu ?
      es: ¿Qué le regalaron al perrito?
      it: Che regalo ha ricevuto il cucciolo?
      pt: O que o cachorrinho ganhou de Natal?
      nl: Wat krijgt het hondje voor Kerstmis?
  - shape: rectangle
    ways: paths
    start: bird
    finish: note
    caption:
      en: Sing a Christmas carol, little bird!
      de: Sing ein Weihnachtslied, kleiner Vogel!
      fr: Chante Noël, petit oiseau !
      es: ¡Canta un villancico, pajarito!
      it: Canta una canzone di Natale, uccellino!
      pt: Cante uma canção de Natal, passarinho!
      nl: Zing een kerstliedje, vogeltje!
  - shape: {art: snowman}
    start: fox
    finish: gloves
    caption:
      en: The snowman needs some gloves!
      de: Der Schneemann braucht Handschuhe!
      fr: Le bonhomme de neige veut des gants !
      es: ¡El muñeco de nieve necesita guantes!
      it: Al pupazzo di neve servono i guanti!
      pt: O boneco de neve precisa de luvas!
      nl: De sneeuwpop wil handschoenen!
  - shape: rectangle
    grid: hex
    start: gift
    finish: sled
    caption:
      en: Load the presents onto the sleigh!
      de: Lade die Geschenke auf den Schlitten!
      fr: Charge les cadeaux sur le traîneau !
      es: ¡Carga los regalos en el trineo!
      it: Carica i regali sulla slitta!
      pt: Ponha os presentes no trenó!
      nl: Laad de cadeaus op de slee!
  - shape: {art: moon-face}
    start: deer
    finish: house
    caption:
      en: Fly past the moon to the rooftop!
      de: Flieg am Mond vorbei aufs Dach!
      fr: Passe devant la lune et pose-toi sur le toit !
      es: ¡Vuela junto a la luna hasta el tejado!
      it: Vola oltre la luna fino al tetto!
      pt: Voe pela lua até o telhado!
      nl: Vlieg langs de maan naar het dak!
  - shape: rectangle
    ways: paths
    start: cat
    finish: fire
    caption:
      en: Curl up by the warm fire, kitty!
      de: Kuschel dich ans warme Feuer, Kätzchen!
      fr: Blottis-toi près du feu, petit chat !
      es: ¡Acurrúcate junto al fuego, gatito!
      it: Accoccolati vicino al fuoco, micio!
      pt: Vá se aquecer perto do fogo, gatinho!
      nl: Kruip lekker bij het vuur, poesje!
  - shape: {art: christmas-tree}
    start: bow
    finish: candle
    caption:
      en: Trim the tree and light the candle!
      de: Schmück den Baum und zünde die Kerze an!
      fr: Décore le sapin et allume la bougie !
      es: ¡Adorna el árbol y enciende la vela!
      it: Addobba l’albero e accendi la candela!
      pt: Enfeite a árvore e acenda a vela!
      nl: Versier de boom en steek de kaars aan!
  - shape: circle
    grid: contour
    start: rabbit
    finish: moose
    caption:
      en: Wish the moose a merry Christmas!
      de: Wünsch dem Elch frohe Weihnachten!
      fr: Souhaite un joyeux Noël à l’élan !
      es: ¡Deséale feliz Navidad al alce!
      it: Augura buon Natale all’alce!
      pt: Deseje feliz Natal ao alce!
      nl: Wens de eland een vrolijk kerstfeest!
  - shape: snowman
    start: skis
    finish: snowy-mountain
    caption:
      en: Ski past the snowman to the mountain!
      de: Fahr auf Skiern am Schneemann vorbei zum Berg!
      fr: Skie du bonhomme de neige à la montagne !
      es: ¡Esquía junto al muñeco hasta la montaña!
      it: Scia oltre il pupazzo fino alla montagna!
      pt: Esquie pelo boneco de neve até a montanha!
      nl: Ski langs de sneeuwpop naar de berg!
  - shape: rectangle
    ways: paths
    start: teddy-bear
    finish: bed
    caption:
      en: Off to bed! Santa is on his way!
      de: Ab ins Bett! Bald kommt der Weihnachtsmann!
      fr: Au lit ! Le père Noël arrive !
      es: ¡A la cama, que viene Papá Noel!
      it: A nanna! Arriva Babbo Natale!
      pt: Já para a cama! O Papai Noel vem aí!
      nl: Naar bed! De Kerstman komt eraan!
