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
  characters: [red-nosed-reindeer, gingerbread-man, stocking, snowman, santas-sleigh]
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
  - shape: {art: red-nosed-reindeer}
    start: santa
    finish: carrot
    caption:
      en: Find a carrot for Santa’s reindeer!
      de: Finde eine Möhre für das Rentier!
      fr: Trouve une carotte pour le renne !
      es: ¡Busca una zanahoria para el reno!
      it: Trova una carota per la renna!
      pt: Ache uma cenoura para a rena do Noel!
      nl: Zoek een wortel voor het rendier!
  - shape: rectangle
    grid: square
    skin: street
    start: santas-sleigh
    finish: house
    caption:
      en: Steer the sleigh through the streets!
      de: Lenk den Schlitten durch die Straßen!
      fr: Guide le traîneau dans les rues !
      es: ¡Guía el trineo por las calles!
      it: Guida la slitta per le strade!
      pt: Guie o trenó pelas ruas!
      nl: Stuur de slee door de straten!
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
  - shape: {art: gingerbread-man}
    start: mouse
    finish: cottage
    caption:
      en: Run home, gingerbread man!
      de: Lauf nach Hause, Lebkuchenmann!
      fr: Rentre vite, bonhomme de pain d’épices !
      es: ¡Corre a casa, muñeco de jengibre!
      it: Corri a casa, omino di pan di zenzero!
      pt: Corra para casa, boneco de gengibre!
      nl: Ren naar huis, peperkoekmannetje!
  - shape: rectangle
    terraces: ice
    start: elf
    finish: santa
    caption:
      en: Climb the icy stairs to Santa!
      de: Steig die Eistreppen zum Weihnachtsmann hoch!
      fr: Monte l’escalier de glace vers le père Noël !
      es: ¡Sube la escalera helada hasta Papá Noel!
      it: Sali le scale di ghiaccio da Babbo Natale!
      pt: Suba a escada de gelo até o Papai Noel!
      nl: Klim de ijstrappen op naar de Kerstman!
  - shape: {art: santas-sleigh}
    start: elf
    finish: red-nosed-reindeer
    caption:
      en: Climb over the sleigh to the reindeer!
      de: Klettere über den Schlitten zum Rentier!
      fr: Escalade le traîneau jusqu’au renne !
      es: ¡Trepa por el trineo hasta el reno!
      it: Scavalca la slitta fino alla renna!
      pt: Passe pelo trenó até a rena!
      nl: Klim over de slee naar het rendier!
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
    skin: ice
    start: penguin
    finish: snowman
    caption:
      en: Slide through the ice to the snowman!
      de: Rutsch durchs Eis zum Schneemann!
      fr: Glisse sur la glace jusqu’au bonhomme !
      es: ¡Deslízate por el hielo hasta el muñeco!
      it: Scivola sul ghiaccio fino al pupazzo!
      pt: Deslize pelo gelo até o boneco de neve!
      nl: Glijd over het ijs naar de sneeuwpop!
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
  - shape: {art: stocking}
    start: santa
    finish: orange
    caption:
      en: What’s at the bottom of the stocking?
      de: Was steckt ganz unten im Strumpf?
      fr: Qu’y a-t-il au fond de la chaussette ?
      es: ¿Qué hay en el fondo del calcetín?
      it: Che cosa c’è in fondo alla calza?
      pt: O que tem no fundo da meia?
      nl: Wat zit er onder in de kerstsok?
  - shape: rectangle
    grid: square
    skin: rails
    start: train
    finish: christmas-tree
    caption:
      en: Drive the toy train to the tree!
      de: Fahr die Spielzeugbahn zum Baum!
      fr: Conduis le petit train jusqu’au sapin !
      es: ¡Lleva el trenecito hasta el árbol!
      it: Guida il trenino fino all’albero!
      pt: Leve o trenzinho até a árvore!
      nl: Rijd het treintje naar de kerstboom!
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
  - shape: circle
    grid: contour
    start: red-nosed-reindeer
    finish: santas-sleigh
    caption:
      en: Lead the reindeer to the sleigh!
      de: Führe das Rentier zum Schlitten!
      fr: Conduis le renne jusqu’au traîneau !
      es: ¡Lleva al reno hasta el trineo!
      it: Accompagna la renna alla slitta!
      pt: Leve a rena até o trenó!
      nl: Breng het rendier naar de slee!
  - shape: rectangle
    skin: stone
    start: santa
    finish: stocking
    caption:
      en: Down the chimney to the stocking!
      de: Durch den Kamin zum Strumpf!
      fr: Par la cheminée jusqu’à la chaussette !
      es: ¡Por la chimenea hasta el calcetín!
      it: Giù per il camino fino alla calza!
      pt: Pela chaminé até a meia!
      nl: Door de schoorsteen naar de kerstsok!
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
  - shape: oval
    grid: organic
    skin: burrow
    start: gift
    finish: rabbit
    caption:
      en: Take a present down the rabbit’s burrow!
      de: Bring ein Geschenk in den Kaninchenbau!
      fr: Porte un cadeau dans le terrier du lapin !
      es: ¡Lleva un regalo a la madriguera!
      it: Porta un regalo nella tana del coniglio!
      pt: Leve um presente à toca do coelho!
      nl: Breng een cadeautje naar het konijnenhol!
  - shape: {art: cottage}
    start: santas-sleigh
    finish: gift
    caption:
      en: Leave a present at the little house!
      de: Bring ein Geschenk zum kleinen Haus!
      fr: Dépose un cadeau dans la maisonnette !
      es: ¡Deja un regalo en la casita!
      it: Lascia un regalo nella casetta!
      pt: Deixe um presente na casinha!
      nl: Breng een cadeau naar het huisje!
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
  - shape: rectangle
    grid: hex
    skin: ice
    start: red-nosed-reindeer
    finish: santa
    caption:
      en: Cross the ice to find Santa!
      de: Lauf übers Eis zum Weihnachtsmann!
      fr: Traverse la banquise vers le père Noël !
      es: ¡Cruza el hielo hasta Papá Noel!
      it: Attraversa i ghiacci fino a Babbo Natale!
      pt: Cruze o gelo até o Papai Noel!
      nl: Steek het ijs over naar de Kerstman!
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
  - shape: bell
    start: red-nosed-reindeer
    finish: church
    caption:
      en: Ring the bell all the way to the church!
      de: Läute die Glocke bis zur Kirche!
      fr: Fais sonner la cloche jusqu’à l’église !
      es: ¡Toca la campana de camino a la iglesia!
      it: Suona la campana fino alla chiesa!
      pt: Vá tocando o sino até a igreja!
      nl: Luid de klok op weg naar de kerk!
  - shape: rectangle
    skin: hedge
    start: gingerbread-man
    finish: cottage
    caption:
      en: Dash home between the holly hedges!
      de: Flitz zwischen den Hecken nach Hause!
      fr: File à la maison entre les haies de houx !
      es: ¡Corre a casa entre los setos de acebo!
      it: Corri a casa tra le siepi di agrifoglio!
      pt: Corra para casa entre os azevinhos!
      nl: Ren tussen de hulsthagen naar huis!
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
    skin: street
    start: elf
    finish: stocking
    caption:
      en: Hurry through town to the stocking, elf!
      de: Flitz durch die Stadt zum Strumpf, Wichtel!
      fr: Traverse la ville jusqu’à la chaussette, lutin !
      es: ¡Cruza el pueblo hasta el calcetín, duende!
      it: Corri in città fino alla calza, elfo!
      pt: Cruze a cidade até a meia, duende!
      nl: Ren door de stad naar de kerstsok, elf!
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
  - shape: rectangle
    grid: hex
    start: gingerbread-man
    finish: christmas-tree
    caption:
      en: Run to the tree, gingerbread man!
      de: Lauf zum Baum, Lebkuchenmann!
      fr: Cours au sapin, bonhomme de pain d’épices !
      es: ¡Corre al árbol, muñeco de jengibre!
      it: Corri all’albero, omino di pan di zenzero!
      pt: Corra até a árvore, biscoito de gengibre!
      nl: Ren naar de kerstboom, koekmannetje!
  - shape: hexagon
    grid: hex
    skin: ice
    start: snowman
    finish: scarf
    caption:
      en: The snowman lost his scarf on the ice!
      de: Der Schneemann sucht im Eis seinen Schal!
      fr: Retrouve l’écharpe perdue sur la glace !
      es: ¡El muñeco perdió la bufanda en el hielo!
      it: Il pupazzo ha perso la sciarpa sul ghiaccio!
      pt: O boneco perdeu o cachecol no gelo!
      nl: De sneeuwpop zoekt zijn sjaal op het ijs!
  - shape: rectangle
    grid: hex
    start: gift
    finish: santas-sleigh
    caption:
      en: Load the presents onto the sleigh!
      de: Lade die Geschenke auf den Schlitten!
      fr: Charge les cadeaux sur le traîneau !
      es: ¡Carga los regalos en el trineo!
      it: Carica i regali sulla slitta!
      pt: Ponha os presentes no trenó!
      nl: Laad de cadeaus op de slee!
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
    terraces: castle
    start: santa
    finish: christmas-tree
    caption:
      en: Up the castle stairs to the tree!
      de: Die Burgtreppen hinauf zum Christbaum!
      fr: Monte l’escalier du château jusqu’au sapin !
      es: ¡Sube por el castillo hasta el árbol!
      it: Su per le scale del castello fino all’albero!
      pt: Suba as escadas do castelo até a árvore!
      nl: De kasteeltrappen op naar de kerstboom!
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
    start: red-nosed-reindeer
    finish: santas-sleigh
    caption:
      en: Jingle all the way to the sleigh!
      de: Kling, Glöckchen, bis zum Schlitten!
      fr: Fais tinter la cloche jusqu’au traîneau !
      es: ¡Toca la campana hasta llegar al trineo!
      it: Suona la campana fino alla slitta!
      pt: Toque o sino até chegar ao trenó!
      nl: Rinkel met de bel tot aan de slee!
  - shape: rectangle
    grid: square
    skin: pipes
    start: chocolate
    finish: teacup
    caption:
      en: Pipe the hot chocolate into the cup!
      de: Leite den Kakao durchs Rohr in die Tasse!
      fr: Fais couler le chocolat jusqu’à la tasse !
      es: ¡Lleva el chocolate por los tubos a la taza!
      it: Fai scorrere la cioccolata nella tazza!
      pt: Leve o chocolate pelos canos até a xícara!
      nl: Laat de chocolademelk in de kop stromen!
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
  - shape: rectangle
    grid: square
    skin: burrow
    start: mouse
    finish: stocking
    caption:
      en: The mouse has a stocking too!
      de: Auch die Maus hat einen Strumpf!
      fr: La souris aussi a sa chaussette !
      es: ¡El ratón también tiene su calcetín!
      it: Anche il topolino ha la sua calza!
      pt: O ratinho também tem uma meia!
      nl: De muis heeft ook een kerstsok!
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
  - shape: rectangle
    skin: ice
    start: santas-sleigh
    finish: penguin
    caption:
      en: Slide the sleigh over to the penguin!
      de: Gleite mit dem Schlitten zum Pinguin!
      fr: Glisse en traîneau jusqu’au manchot !
      es: ¡Deslízate en trineo hasta el pingüino!
      it: Scivola in slitta fino al pinguino!
      pt: Deslize de trenó até o pinguim!
      nl: Glijd met de slee naar de pinguïn!
  - shape: circle
    skin: hedge
    start: bird
    finish: star
    caption:
      en: Find the star in the winter garden!
      de: Finde den Stern im winterlichen Garten!
      fr: Trouve l’étoile dans le jardin en hiver !
      es: ¡Busca la estrella en el jardín invernal!
      it: Trova la stella nel giardino d’inverno!
      pt: Ache a estrela no jardim de Natal!
      nl: Zoek de ster in de winterse tuin!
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
  - shape: {art: christmas-scene}
    start: santas-sleigh
    finish: cottage
    caption:
      en: Fly through the night on Christmas Eve!
      de: Flieg durch die Weihnachtsnacht!
      fr: Vole dans la nuit de Noël !
      es: ¡Vuela por el cielo en Nochebuena!
      it: Vola nella notte di Natale!
      pt: Voe pela noite de Natal!
      nl: Vlieg door de kerstnacht!
  - shape: rectangle
    grid: square
    skin: street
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
  - shape: rectangle
    terraces: ice
    start: penguin
    finish: gift
    caption:
      en: A present waits in the ice palace!
      de: Im Eispalast wartet ein Geschenk!
      fr: Un cadeau t’attend au palais de glace !
      es: ¡Hay un regalo en el palacio de hielo!
      it: C’è un regalo nel palazzo di ghiaccio!
      pt: Tem um presente no palácio de gelo!
      nl: Er wacht een cadeau in het ijspaleis!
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
  - shape: rectangle
    ways: paths
    start: red-nosed-reindeer
    finish: bell
    caption:
      en: The reindeer has lost its bell!
      de: Das Rentier hat seine Glocke verloren!
      fr: Le renne a perdu sa clochette !
      es: ¡El reno ha perdido su campana!
      it: La renna ha perso la campanella!
      pt: A rena perdeu o sino!
      nl: Het rendier is zijn belletje kwijt!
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
    grid: hex
    skin: rails
    start: teddy-bear
    finish: santas-sleigh
    caption:
      en: Take Teddy to the sleigh by train!
      de: Bring Teddy mit dem Zug zum Schlitten!
      fr: Emmène le nounours au traîneau en train !
      es: ¡Lleva al osito en tren hasta el trineo!
      it: Porta l’orsetto in treno alla slitta!
      pt: Leve o ursinho de trem até o trenó!
      nl: Breng Teddy met de trein naar de slee!
  - shape: oval
    grid: organic
    skin: ice
    start: ice-skate
    finish: cottage
    caption:
      en: Skate home along the winter river!
      de: Lauf auf dem Fluss Schlittschuh nach Hause!
      fr: Patine sur la rivière jusqu’à la maison !
      es: ¡Patina por el río hasta casa!
      it: Pattina sul fiume fino a casa!
      pt: Patine pelo rio até em casa!
      nl: Schaats over de rivier naar huis!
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
    start: chocolate
    finish: stocking
    caption:
      en: Pop the chocolate in the stocking!
      de: Steck die Schokolade in den Strumpf!
      fr: Glisse le chocolat dans la chaussette !
      es: ¡Mete el chocolate en el calcetín!
      it: Metti il cioccolato nella calza!
      pt: Ponha o chocolate na meia!
      nl: Stop de chocola in de kerstsok!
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
    grid: square
    skin: rails
    start: train
    finish: santa
    caption:
      en: Take the train to visit Santa!
      de: Fahr mit dem Zug zum Weihnachtsmann!
      fr: Prends le train pour voir le père Noël !
      es: ¡Toma el tren para visitar a Papá Noel!
      it: Prendi il treno per andare da Babbo Natale!
      pt: Pegue o trem para visitar o Papai Noel!
      nl: Neem de trein naar de Kerstman!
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
    skin: pipes
    start: milk
    finish: gingerbread-man
    caption:
      en: Pipe some milk to the gingerbread man!
      de: Leite die Milch zum Lebkuchenmann!
      fr: Envoie du lait au bonhomme de pain d’épices !
      es: ¡Manda leche al muñeco de jengibre!
      it: Manda il latte all’omino di pan di zenzero!
      pt: Mande leite ao biscoito de gengibre!
      nl: Pomp de melk naar het koekmannetje!
