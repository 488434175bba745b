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
  characters: [pig, sheep, rooster, scarecrow]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: fox
    caption:
      en: Keep away from the foxes!
      de: Geh den Füchsen aus dem Weg!
      fr: Ne t’approche pas des renards !
      es: ¡No te acerques a los zorros!
      it: Stai alla larga dalle volpi!
      pt: Fique longe das raposas!
      nl: Blijf uit de buurt van de vossen!
  - picture: ox
    caption:
      en: Steer clear of the bulls!
      de: Halte dich von den Stieren fern!
      fr: Évite les taureaux !
      es: ¡Esquiva los toros!
      it: Evita i tori!
      pt: Desvie dos touros!
      nl: Ontwijk de stieren!
  - picture: bee
    caption:
      en: Dodge the bees. They sting!
      de: Weich den Bienen aus. Sie stechen!
      fr: Évite les abeilles, elles piquent !
      es: ¡Esquiva las abejas, que pican!
      it: "Evita le api: pungono!"
      pt: Desvie das abelhas. Elas picam!
      nl: Ontwijk de bijen. Ze steken!
  - picture: blackbird
    caption:
      en: Keep clear of the crows!
      de: Geh den Krähen aus dem Weg!
      fr: Évite les corbeaux !
      es: ¡No te acerques a los cuervos!
      it: Stai alla larga dai corvi!
      pt: Fique longe dos corvos!
      nl: Blijf uit de buurt van de kraaien!
collect:
  - picture: egg
    caption:
      en: Gather all {count} eggs!
      de: Sammle alle {count} Eier!
      fr: Ramasse les {count} œufs !
      es: ¡Recoge los {count} huevos!
      it: Raccogli tutte e {count} le uova!
      pt: Recolha todos os {count} ovos!
      nl: Verzamel alle {count} eieren!
  - picture: carrot
    caption:
      en: Harvest all {count} carrots!
      de: Ernte alle {count} Möhren!
      fr: Récolte les {count} carottes !
      es: ¡Cosecha las {count} zanahorias!
      it: Raccogli tutte e {count} le carote!
      pt: Colha todas as {count} cenouras!
      nl: Oogst alle {count} wortels!
  - picture: strawberry
    caption:
      en: Pick all {count} strawberries!
      de: Pflücke alle {count} Erdbeeren!
      fr: Cueille les {count} fraises !
      es: ¡Recoge las {count} fresas!
      it: Cogli tutte e {count} le fragole!
      pt: Colha todos os {count} morangos!
      nl: Pluk alle {count} aardbeien!
  - picture: pear
    caption:
      en: Pick up all {count} pears!
      de: Sammle alle {count} Birnen ein!
      fr: Ramasse les {count} poires !
      es: ¡Recoge las {count} peras!
      it: Raccogli tutte e {count} le pere!
      pt: Pegue todas as {count} peras!
      nl: Pak alle {count} peren!
stories:
  - shape: {art: barn}
    start: farmer
    finish: cow
    caption:
      en: Who is mooing in the barn?
      de: Wer muht denn da im Stall?
      fr: Qui fait meuh dans la grange ?
      es: ¿Quién hace mu en el granero?
      it: Chi fa muu nella stalla?
      pt: Quem está mugindo no celeiro?
      nl: Wie loeit daar in de schuur?
  - shape: rectangle
    skin: hedge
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
    skin: burrow
    grid: organic
    start: rabbit
    finish: carrot
    caption:
      en: Dig through the burrow to the carrot!
      de: Buddel dich durch den Bau zur Möhre!
      fr: Traverse le terrier jusqu’à la carotte !
      es: ¡Cruza la madriguera hasta la zanahoria!
      it: Scava nella tana fino alla carota!
      pt: Cave pela toca até a cenoura!
      nl: Graaf door het hol naar de wortel!
  - shape: {art: scarecrow}
    start: mouse
    finish: corn
    caption:
      en: Sneak past the scarecrow to the corn!
      de: Husch an der Vogelscheuche vorbei zum Mais!
      fr: Passe par l’épouvantail jusqu’au maïs !
      es: ¡Esquiva al espantapájaros y ve al maíz!
      it: Supera lo spaventapasseri e trova il mais!
      pt: Passe pelo espantalho até o milho!
      nl: Sluip langs de vogelverschrikker!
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
  - shape: {art: tractor}
    start: dog
    finish: wheat
    caption:
      en: Drive the tractor to the wheat!
      de: Fahr mit dem Traktor zum Weizen!
      fr: Conduis le tracteur jusqu’au blé !
      es: ¡Lleva el tractor hasta el trigo!
      it: Guida il trattore fino al grano!
      pt: Dirija o trator até o trigo!
      nl: Rijd met de tractor naar het graan!
  - shape: rectangle
    skin: street
    start: tractor
    finish: barn
    caption:
      en: Steer the tractor back to the farm!
      de: Lenk den Traktor zurück zum Hof!
      fr: Ramène le tracteur à la ferme !
      es: ¡Vuelve a la granja con el tractor!
      it: Riporta il trattore alla fattoria!
      pt: Leve o trator de volta para a fazenda!
      nl: Stuur de tractor terug naar de boerderij!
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
  - shape: circle
    skin: river
    grid: organic
    start: goose
    finish: duck
    caption:
      en: Goose is looking for her friend Duck!
      de: Die Gans sucht ihre Freundin, die Ente!
      fr: L’oie cherche son ami le canard !
      es: ¡El ganso busca a su amigo el pato!
      it: L’oca cerca la sua amica anatra!
      pt: O ganso procura seu amigo pato!
      nl: De gans zoekt haar vriendin de eend!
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
  - shape: oval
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
  - shape: rectangle
    skin: stone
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
  - shape: {art: horse-face}
    start: basket
    finish: apple
    caption:
      en: Fetch an apple for the horse!
      de: Hol einen Apfel für das Pferd!
      fr: Va chercher une pomme pour le cheval !
      es: ¡Trae una manzana para el caballo!
      it: Vai a prendere una mela per il cavallo!
      pt: Busque uma maçã para o cavalo!
      nl: Haal een appel voor het paard!
  - shape: rectangle
    skin: pipes
    start: raindrop
    finish: seedling
    caption:
      en: Water the little plant!
      de: Gieß das kleine Pflänzchen!
      fr: Arrose la petite pousse !
      es: ¡Riega la plantita!
      it: Annaffia la piantina!
      pt: Regue a plantinha!
      nl: Geef het plantje water!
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
  - shape: oval
    skin: hedge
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
    skin: burrow
    grid: hex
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
    start: wheat
    finish: bread
    caption:
      en: Turn the wheat into bread!
      de: Back aus dem Weizen ein Brot!
      fr: Transforme le blé en pain !
      es: ¡Convierte el trigo en pan!
      it: Trasforma il grano in pane!
      pt: Transforme o trigo em pão!
      nl: Bak een brood van het graan!
  - shape: {art: farm-scene}
    start: dog
    finish: farmer
    caption:
      en: Run across the farm to the farmer!
      de: Lauf über den Hof zum Bauern!
      fr: Traverse la ferme jusqu’au fermier !
      es: ¡Cruza la granja hasta el granjero!
      it: Attraversa la fattoria fino al contadino!
      pt: Corra pela fazenda até o fazendeiro!
      nl: Ren over het erf naar de boer!
  - shape: rectangle
    skin: river
    grid: organic
    start: duck
    finish: barn
    caption:
      en: Paddle up the stream to the barn!
      de: Paddle den Bach hinauf zur Scheune!
      fr: Remonte le ruisseau jusqu’à la grange !
      es: ¡Nada por el arroyo hasta el granero!
      it: Risali il ruscello fino al fienile!
      pt: Suba o riacho até o celeiro!
      nl: Zwem door de beek naar de schuur!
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
  - shape: rectangle
    skin: street
    start: pickup
    finish: shop
    caption:
      en: Drive the harvest to the shop!
      de: Fahr die Ernte zum Laden!
      fr: Livre la récolte au magasin !
      es: ¡Lleva la cosecha a la tienda!
      it: Porta il raccolto al negozio!
      pt: Leve a colheita para o mercado!
      nl: Rijd de oogst naar de winkel!
  - shape: {art: dog-face}
    start: ball
    finish: bone
    caption:
      en: Give the farm dog a bone!
      de: Gib dem Hofhund einen Knochen!
      fr: Donne un os au chien de la ferme !
      es: ¡Dale un hueso al perro de la granja!
      it: Dai un osso al cane della fattoria!
      pt: Dê um osso ao cachorro da fazenda!
      nl: Geef de boerderijhond een bot!
  - shape: rectangle
    ways: paths
    start: cat
    finish: milk
    caption:
      en: Is there any milk for the cat?
      de: Gibt es noch Milch für die Katze?
      fr: Reste-t-il du lait pour le chat ?
      es: ¿Queda leche para el gato?
      it: C’è un po’ di latte per il gatto?
      pt: Tem leite para o gatinho?
      nl: Is er nog melk voor de poes?
  - shape: {art: strawberry}
    start: snail
    finish: leaf
    caption:
      en: Creep over the berry to the leaves!
      de: Kriech über die Erdbeere zu den Blättern!
      fr: Rampe sur la fraise jusqu’aux feuilles !
      es: ¡Cruza la fresa hasta las hojas!
      it: Striscia sulla fragola fino alle foglie!
      pt: Passe pelo morango até as folhas!
      nl: Kruip over de aardbei naar de blaadjes!
  - shape: rectangle
    grid: hex
    skin: street
    start: tractor
    finish: scarecrow
    caption:
      en: Drive the tractor to the scarecrow!
      de: Fahr den Traktor zur Vogelscheuche!
      fr: Conduis le tracteur jusqu’à l’épouvantail !
      es: ¡Lleva el tractor hasta el espantapájaros!
      it: Guida il trattore dallo spaventapasseri!
      pt: Leve o trator até o espantalho!
      nl: Rijd de tractor naar de vogelverschrikker!
  - shape: oval
    grid: hex
    start: bird
    finish: scarecrow
    caption:
      en: This bird loves the scarecrow!
      de: Der Vogel mag die Vogelscheuche!
      fr: Cet oiseau adore l’épouvantail !
      es: ¡Este pájaro adora al espantapájaros!
      it: L’uccellino adora lo spaventapasseri!
      pt: O passarinho adora o espantalho!
      nl: Deze vogel is dol op de vogelverschrikker!
  - shape: rectangle
    grid: square
    skin: burrow
    start: mouse
    finish: barn
    caption:
      en: Tunnel into the barn, little mouse!
      de: Grab dich in die Scheune, kleine Maus!
      fr: Creuse jusqu’à la grange, petite souris !
      es: ¡Cava hasta el granero, ratoncito!
      it: Scava fino al fienile, topolino!
      pt: Cave até o celeiro, ratinho!
      nl: Graaf een gang naar de schuur, muisje!
  - shape: hexagon
    skin: hedge
    start: horse
    finish: barn
    caption:
      en: Gallop home to the farm!
      de: Galoppiere heim zum Bauernhof!
      fr: Rentre à la ferme au galop !
      es: ¡Vuelve a la granja al galope!
      it: Torna alla fattoria al galoppo!
      pt: Volte a galope para a fazenda!
      nl: Galoppeer terug naar de boerderij!
  - shape: rectangle
    skin: hedge
    start: donkey
    finish: carrot
    caption:
      en: Find the donkey a crunchy carrot!
      de: Such dem Esel eine knackige Möhre!
      fr: Trouve une carotte pour l’âne !
      es: ¡Busca una zanahoria para el burro!
      it: Trova una carota per l’asinello!
      pt: Ache uma cenoura para o burrinho!
      nl: Zoek een knapperige wortel voor de ezel!
  - shape: hexagon
    grid: hex
    ways: paths
    start: scarecrow
    finish: sunflower
    caption:
      en: Pick a sunflower for the scarecrow!
      de: Pflück der Vogelscheuche eine Sonnenblume!
      fr: Cueille un tournesol pour l’épouvantail !
      es: ¡Busca un girasol para el espantapájaros!
      it: Cogli un girasole per lo spaventapasseri!
      pt: Colha um girassol para o espantalho!
      nl: Pluk een zonnebloem voor de vogelverschrikker!
  - shape: rectangle
    grid: hex
    skin: pipes
    start: raindrop
    finish: pig
    caption:
      en: Turn on the water for the pig!
      de: Dreh das Wasser für das Schwein auf!
      fr: Fais couler l’eau pour le cochon !
      es: ¡Abre el agua para el cerdito!
      it: Apri l’acqua per il maialino!
      pt: Abra a água para o porquinho!
      nl: Zet de kraan open voor het varken!
  - shape: {art: pig}
    start: bucket
    finish: bathtub
    caption:
      en: Bath time for the muddy pig!
      de: Ab in die Wanne, kleines Schwein!
      fr: Au bain, petit cochon !
      es: ¡Al baño, cerdito embarrado!
      it: È l’ora del bagnetto, maialino!
      pt: Hora do banho, porquinho!
      nl: In bad, vies varkentje!
  - shape: rectangle
    skin: stone
    start: sheep
    finish: barn
    caption:
      en: Follow the walls home, little sheep!
      de: Lauf an den Mauern entlang heim, Schäfchen!
      fr: Longe les murets et rentre, petit mouton !
      es: ¡Sigue los muros hasta casa, ovejita!
      it: Segui i muretti fino a casa, pecorella!
      pt: Siga os muros até em casa, ovelhinha!
      nl: Volg de muurtjes naar huis, schaapje!
  - shape: pear
    start: caterpillar
    finish: butterfly
    caption:
      en: Eat the pear and become a butterfly!
      de: Friss die Birne und werde zum Schmetterling!
      fr: Croque la poire et deviens papillon !
      es: ¡Cómete la pera y conviértete en mariposa!
      it: Mangia la pera e diventa una farfalla!
      pt: Coma a pera e vire borboleta!
      nl: Eet de peer en word een vlinder!
  - shape: rectangle
    ways: paths
    start: sheep
    finish: yarn
    caption:
      en: Spin the sheep’s wool into yarn!
      de: Spinn Garn aus der Schafwolle!
      fr: Fais une pelote avec la laine du mouton !
      es: ¡Haz un ovillo con la lana de la oveja!
      it: Fai un gomitolo con la lana della pecora!
      pt: Faça um novelo com a lã da ovelha!
      nl: Spin een bolletje van de schapenwol!
  - shape: {art: duck}
    start: frog
    finish: lotus
    caption:
      en: Paddle with the duck to the water lily!
      de: Paddle mit der Ente zur Seerose!
      fr: Nage avec le canard jusqu’au nénuphar !
      es: ¡Nada con el pato hasta el nenúfar!
      it: Nuota con l’anatra fino alla ninfea!
      pt: Nade com o pato até a flor!
      nl: Zwem met de eend naar de waterlelie!
  - shape: rectangle
    skin: pipes
    start: cow
    finish: milk
    caption:
      en: Send the milk through the pipes!
      de: Leite die Milch durch die Rohre!
      fr: Fais couler le lait dans les tuyaux !
      es: ¡Haz pasar la leche por los tubos!
      it: Fai scorrere il latte nei tubi!
      pt: Faça o leite correr pelos canos!
      nl: Laat de melk door de buizen stromen!
  - shape: {art: cow}
    start: milk
    finish: cheese
    caption:
      en: Make cheese from the cow’s milk!
      de: Mach Käse aus der Kuhmilch!
      fr: Fais du fromage avec le lait de la vache !
      es: ¡Haz queso con la leche de la vaca!
      it: Fai il formaggio con il latte della mucca!
      pt: Faça queijo com o leite da vaca!
      nl: Maak kaas van de melk van de koe!
  - shape: rectangle
    start: hen
    finish: barn
    caption:
      en: Bedtime! Shoo the hen into the barn!
      de: Schlafenszeit! Ab in die Scheune, Huhn!
      fr: Au dodo ! Rentre la poule dans la grange !
      es: ¡A dormir! ¡Lleva la gallina al granero!
      it: A nanna! Porta la gallina nel fienile!
      pt: Hora de dormir! Leve a galinha ao celeiro!
      nl: Bedtijd! Breng de kip naar de schuur!
  - shape: oval
    skin: burrow
    grid: organic
    start: worm
    finish: potato
    caption:
      en: Wriggle underground to the potato!
      de: Kriech durch die Erde zur Kartoffel!
      fr: Rampe sous terre jusqu’à la patate !
      es: ¡Avanza bajo tierra hasta la papa!
      it: Striscia sottoterra fino alla patata!
      pt: Vá por baixo da terra até a batata!
      nl: Kruip onder de grond naar de aardappel!
  - shape: rectangle
    grid: hex
    skin: rails
    start: apple
    finish: shop
    caption:
      en: Send the apples to the shop by train!
      de: Schick die Äpfel per Zug zum Laden!
      fr: Envoie les pommes au magasin par le train !
      es: ¡Manda las manzanas en tren a la tienda!
      it: Manda le mele al negozio in treno!
      pt: Mande as maçãs de trem para a loja!
      nl: Stuur de appels per trein naar de winkel!
  - shape: {art: cat-face}
    start: mouse
    finish: wheat
    caption:
      en: Shh! Tiptoe past the cat!
      de: Psst! Schleich an der Katze vorbei!
      fr: Chut ! Ne réveille pas le chat !
      es: ¡Pasa de puntillas junto al gato!
      it: Passa in punta di piedi accanto al gatto!
      pt: Psiu! Passe de fininho pelo gato!
      nl: Sst! Sluip langs de kat!
  - shape: rectangle
    ways: paths
    start: bee
    finish: honey
    caption:
      en: Busy bee, go and make honey!
      de: Fleißige Biene, flieg zum Honig!
      fr: Petite abeille, va faire ton miel !
      es: ¡Abejita, ve a hacer miel!
      it: Apetta, vai a fare il miele!
      pt: Abelhinha, vá fazer mel!
      nl: Bezig bijtje, ga honing maken!
  - shape: {art: tomato}
    start: ladybug
    finish: sunflower
    caption:
      en: Climb over the tomato, ladybug!
      de: Krabble über die Tomate, Marienkäfer!
      fr: Escalade la tomate, petite coccinelle !
      es: ¡Trepa por el tomate, mariquita!
      it: Arrampicati sul pomodoro, coccinella!
      pt: Suba pelo tomate, joaninha!
      nl: Klim over de tomaat, lieveheersbeestje!
  - shape: rectangle
    skin: hedge
    start: farmer
    finish: scarecrow
    caption:
      en: Find the scarecrow behind the hedges!
      de: Finde die Vogelscheuche hinter den Hecken!
      fr: Trouve l’épouvantail derrière les haies !
      es: ¡Busca al espantapájaros tras los setos!
      it: Trova lo spaventapasseri tra le siepi!
      pt: Ache o espantalho atrás das sebes!
      nl: Zoek de vogelverschrikker achter de heg!
  - shape: chick
    start: egg
    finish: hen
    caption:
      en: Hatch out and run to Mother Hen!
      de: Schlüpf aus dem Ei und lauf zur Henne!
      fr: Sors de l’œuf et rejoins maman poule !
      es: ¡Sal del huevo y corre con mamá gallina!
      it: Esci dall’uovo e corri da mamma chioccia!
      pt: Saia do ovo e corra para a mamãe galinha!
      nl: Kruip uit het ei en ren naar mama kip!
  - shape: rectangle
    skin: rails
    start: train
    finish: barn
    caption:
      en: Bring the train to collect the harvest!
      de: Hol mit dem Zug die Ernte ab!
      fr: Va chercher la récolte en train !
      es: ¡Recoge la cosecha con el tren!
      it: Vai a prendere il raccolto col treno!
      pt: Busque a colheita de trem!
      nl: Haal de oogst op met de trein!
  - shape: {art: tractor}
    start: goat
    finish: watermelon
    caption:
      en: Bring in the watermelon by tractor!
      de: Hol die Melone mit dem Traktor!
      fr: Va chercher la pastèque en tracteur !
      es: ¡Recoge la sandía con el tractor!
      it: Vai a prendere l’anguria con il trattore!
      pt: Busque a melancia de trator!
      nl: Haal de meloen op met de tractor!
  - shape: rectangle
    ways: paths
    start: turkey
    finish: corn
    caption:
      en: Gobble, gobble! Where is the corn?
      de: Wo findet der Truthahn den Mais?
      fr: Glouglou ! Où est le maïs ?
      es: Pavo, pavito, ¿dónde está el maíz?
      it: Glu glu! Dov’è la pannocchia?
      pt: Glu-glu! Cadê o milho?
      nl: Waar vindt de kalkoen de maïs?
