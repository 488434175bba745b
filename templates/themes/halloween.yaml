# Spooky, and never frightening. The captions are model-written, in all languages.
palette:
  main: "#39205c"
  dark: "#241336"
  accent: "#ff9a1f"
  paper: "#fff3e2"
  ground: "#cdb9e6"
  bright: ["#ff9a1f", "#b6ec4a", "#ffd93d", "#c9a0ff", "#ffffff"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: drips, bottom: grass}
scenery:
  ground: [pumpkin, haunted-house, mushroom, candle, potion, log]
  sky: [bats, stars]
cover:
  layout: burst
  color: "#55298a"
  characters: [ghost, friendly-monster, black-cat, mummy]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: spider
    caption:
      en: Dodge the spiders!
      de: Weich den Spinnen aus!
      fr: Évite les araignées !
      es: ¡Esquiva las arañas!
      it: Evita i ragni!
      pt: Desvie das aranhas!
      nl: Ontwijk de spinnen!
  - picture: space-monster
    caption:
      en: Keep away from the monsters!
      de: Geh den Monstern aus dem Weg!
      fr: Ne t’approche pas des monstres !
      es: ¡No te acerques a los monstruos!
      it: Stai alla larga dai mostri!
      pt: Fique longe dos monstros!
      nl: Blijf uit de buurt van de monsters!
  - picture: spider-web
    caption:
      en: Don’t touch any cobwebs!
      de: Berühre kein Spinnennetz!
      fr: Ne touche aucune toile d’araignée !
      es: ¡No toques ninguna telaraña!
      it: Non toccare nessuna ragnatela!
      pt: Não toque em nenhuma teia!
      nl: Raak geen enkel spinnenweb aan!
  - picture: rat
    caption:
      en: Eek! Keep clear of the rats!
      de: Huch! Halte dich von den Ratten fern!
      fr: Hiii ! Évite les rats !
      es: ¡Uy! ¡Esquiva las ratas!
      it: Aiuto! Evita i topi!
      pt: Ui! Desvie dos ratos!
      nl: Iek! Ontwijk de ratten!
collect:
  - picture: candy
    caption:
      en: Grab all {count} candies!
      de: Schnapp dir alle {count} Bonbons!
      fr: Attrape les {count} bonbons !
      es: ¡Atrapa los {count} caramelos!
      it: Acchiappa tutte e {count} le caramelle!
      pt: Pegue todas as {count} balas!
      nl: Pak alle {count} snoepjes!
  - picture: chocolate
    caption:
      en: Collect all {count} chocolate bars!
      de: Sammle alle {count} Tafeln Schokolade!
      fr: Récupère les {count} tablettes de chocolat !
      es: ¡Reúne los {count} chocolates!
      it: Raccogli tutte e {count} le barrette!
      pt: Junte todos os {count} chocolates!
      nl: Verzamel alle {count} chocoladerepen!
  - picture: cookie
    caption:
      en: Gobble up all {count} cookies!
      de: Verputze alle {count} Kekse!
      fr: Dévore les {count} biscuits !
      es: ¡Cómete las {count} galletas!
      it: Divora tutti e {count} i biscotti!
      pt: Devore todos os {count} biscoitos!
      nl: Eet alle {count} koekjes op!
  - picture: apple
    caption:
      en: Pick up all {count} apples!
      de: Sammle alle {count} Äpfel ein!
      fr: Ramasse les {count} pommes !
      es: ¡Recoge las {count} manzanas!
      it: Raccogli tutte e {count} le mele!
      pt: Pegue todas as {count} maçãs!
      nl: Pak alle {count} appels!
stories:
  - shape: {art: pumpkin}
    start: black-cat
    finish: lollipop
    caption:
      en: Cross the pumpkin to get the lollipop!
      de: Schleich durch den Kürbis zum Lutscher!
      fr: Faufile-toi dans la citrouille jusqu’à la sucette !
      es: ¡Cruza la calabaza hasta la paleta!
      it: Attraversa la zucca fino al lecca-lecca!
      pt: Atravesse a abóbora até o pirulito!
      nl: Sluip door de pompoen naar de lolly!
  - shape: rectangle
    grid: square
    skin: street
    start: ghost
    finish: lollipop
    caption:
      en: Trick or treat from street to street!
      de: Süßes oder Saures in allen Straßen!
      fr: De rue en rue, des bonbons ou un sort !
      es: ¡Dulce o truco de calle en calle!
      it: Dolcetto o scherzetto di via in via!
      pt: Doces ou travessuras de rua em rua!
      nl: Straat in, straat uit voor een lolly!
  - shape: {art: friendly-monster}
    start: flashlight
    finish: cookie
    caption:
      en: This monster only wants a cookie!
      de: Dieses Monster will nur einen Keks!
      fr: Ce monstre veut juste un biscuit !
      es: ¡Este monstruo solo quiere una galleta!
      it: Questo mostro vuole solo un biscotto!
      pt: Este monstro só quer um biscoito!
      nl: Dit monster wil alleen een koekje!
  - shape: {art: cauldron}
    start: witch
    finish: potion
    caption:
      en: Stir the cauldron and make a potion!
      de: Rühr im Kessel und brau einen Trank!
      fr: Remue le chaudron pour faire la potion !
      es: ¡Remueve el caldero y haz una poción!
      it: Mescola il calderone e fai la pozione!
      pt: Mexa o caldeirão e faça uma poção!
      nl: Roer in de ketel en maak toverdrank!
  - shape: rectangle
    terraces: castle
    start: ghost
    finish: bat
    caption:
      en: Float up the castle stairs to the bat!
      de: Schweb die Treppen hinauf zur Fledermaus!
      fr: Monte l’escalier vers la chauve-souris !
      es: ¡Sube las escaleras hasta el murciélago!
      it: Sali le scale fino al pipistrello!
      pt: Suba as escadas até o morcego!
      nl: Zweef de trappen op naar de vleermuis!
  - shape: {art: mummy}
    start: black-cat
    finish: bandage
    caption:
      en: The mummy needs a new bandage!
      de: Die Mumie braucht ein neues Pflaster!
      fr: La momie a besoin d’un pansement !
      es: ¡La momia necesita una venda nueva!
      it: Alla mummia serve un cerotto nuovo!
      pt: A múmia precisa de um curativo novo!
      nl: De mummie heeft een pleister nodig!
  - shape: {art: ghost}
    start: bat
    finish: lollipop
    caption:
      en: Find a lollipop for the friendly ghost!
      de: Finde einen Lutscher für das liebe Gespenst!
      fr: Trouve une sucette pour le gentil fantôme !
      es: ¡Busca una paleta para el fantasmita!
      it: Trova un lecca-lecca per il fantasmino!
      pt: Ache um pirulito para o fantasminha!
      nl: Zoek een lolly voor het lieve spookje!
  - shape: circle
    skin: hedge
    start: black-cat
    finish: witch-hat
    caption:
      en: The witch’s hat blew over the hedges!
      de: Der Hexenhut ist über die Hecken geweht!
      fr: Le chapeau s’est envolé derrière les haies !
      es: ¡El sombrero voló sobre los setos!
      it: Il cappello è volato oltre le siepi!
      pt: O chapéu voou sobre as cercas vivas!
      nl: De heksenhoed is over de heggen gewaaid!
  - shape: rectangle
    ways: paths
    start: black-cat
    finish: broom
    caption:
      en: Help the cat find the magic broom!
      de: Hilf der Katze, den Hexenbesen zu finden!
      fr: Aide le chat à trouver le balai magique !
      es: ¡Ayuda al gato a encontrar la escoba mágica!
      it: Aiuta il gatto a trovare la scopa magica!
      pt: Ajude o gato a achar a vassoura mágica!
      nl: Help de kat de toverbezem te vinden!
  - shape: {art: witch-hat}
    start: wand
    finish: bat
    caption:
      en: Hocus pocus! A bat in the hat!
      de: Hokuspokus! Eine Fledermaus im Hut!
      fr: Abracadabra ! Une chauve-souris dans le chapeau !
      es: ¡Abracadabra, un murciélago en el sombrero!
      it: Abracadabra! Un pipistrello nel cappello!
      pt: Abracadabra! Um morcego na cartola!
      nl: Hocus pocus! Een vleermuis in de hoed!
  - shape: rectangle
    grid: square
    skin: pipes
    start: potion
    finish: cauldron
    caption:
      en: Pipe the potion into the cauldron!
      de: Leite den Trank durchs Rohr in den Kessel!
      fr: Fais couler la potion jusqu’au chaudron !
      es: ¡Lleva la poción por los tubos al caldero!
      it: Fai scorrere la pozione nel calderone!
      pt: Leve a poção pelos canos ao caldeirão!
      nl: Laat de drank door de buis in de ketel!
  - shape: bat
    start: owl
    finish: moon
    caption:
      en: Flap with the bat to the moon!
      de: Flattere mit der Fledermaus zum Mond!
      fr: Vole avec la chauve-souris jusqu’à la lune !
      es: ¡Aletea con el murciélago hasta la luna!
      it: Svolazza con il pipistrello fino alla luna!
      pt: Voe com o morcego até a lua!
      nl: Fladder met de vleermuis naar de maan!
  - shape: circle
    grid: contour
    start: spider
    finish: spider-web
    caption:
      en: Lead the little spider to its web!
      de: Führe die kleine Spinne zu ihrem Netz!
      fr: Conduis la petite araignée à sa toile !
      es: ¡Lleva a la arañita a su telaraña!
      it: Accompagna il ragnetto alla ragnatela!
      pt: Leve a aranhinha até a teia!
      nl: Breng het spinnetje naar zijn web!
  - shape: rectangle
    skin: stone
    start: mummy
    finish: door
    caption:
      en: Lead the mummy out of the tomb!
      de: Führe die Mumie aus der Grabkammer!
      fr: Fais sortir la momie du tombeau !
      es: ¡Saca a la momia de la tumba!
      it: Fai uscire la mummia dalla tomba!
      pt: Tire a múmia da tumba!
      nl: Leid de mummie de grafkamer uit!
  - shape: {art: owl}
    start: bat
    finish: tree
    caption:
      en: Swoop past the owl to the tree!
      de: Flieg an der Eule vorbei zum Baum!
      fr: Vole près du hibou jusqu’à l’arbre !
      es: ¡Vuela junto al búho hasta el árbol!
      it: Vola oltre il gufo fino all’albero!
      pt: Passe voando pela coruja até a árvore!
      nl: Vlieg langs de uil naar de boom!
  - shape: rectangle
    grid: hex
    start: ghost
    finish: candy
    caption:
      en: Trick or treat! Find the candy!
      de: Süßes oder Saures! Finde das Bonbon!
      fr: Des bonbons ou un sort ! Trouve le bonbon !
      es: ¡Dulce o truco! ¡Encuentra el caramelo!
      it: Dolcetto o scherzetto? Trova la caramella!
      pt: Doces ou travessuras? Ache a bala!
      nl: Trick or treat! Zoek het snoepje!
  - shape: oval
    grid: organic
    skin: burrow
    start: bat
    finish: friendly-monster
    caption:
      en: Who lives deep down in the cave?
      de: Wer wohnt tief unten in der Höhle?
      fr: Qui habite tout au fond de la grotte ?
      es: ¿Quién vive en el fondo de la cueva?
      it: Chi abita in fondo alla grotta?
      pt: Quem mora lá no fundo da caverna?
      nl: Wie woont er diep in de grot?
  - shape: {art: haunted-house}
    start: flashlight
    finish: ghost
    caption:
      en: Look for the ghost in the old house!
      de: Such das Gespenst im alten Haus!
      fr: Cherche le fantôme dans la vieille maison !
      es: ¡Busca al fantasma en la casa vieja!
      it: Cerca il fantasma nella vecchia casa!
      pt: Procure o fantasma na casa velha!
      nl: Zoek het spookje in het oude huis!
  - shape: oval
    ways: paths
    start: ghost
    finish: haunted-house
    caption:
      en: Float home with the little ghost!
      de: Schweb mit dem kleinen Gespenst nach Hause!
      fr: Raccompagne le petit fantôme chez lui !
      es: ¡Flota con el fantasmita hasta su casa!
      it: Fluttua fino a casa con il fantasmino!
      pt: Flutue com o fantasminha até a casa dele!
      nl: Zweef met het spookje naar huis!
  - shape: rectangle
    grid: square
    skin: rails
    start: train
    finish: haunted-house
    caption:
      en: All aboard the ghost train!
      de: Alle einsteigen in die Geisterbahn!
      fr: En voiture dans le train fantôme !
      es: ¡Todos al tren fantasma!
      it: Tutti a bordo del treno fantasma!
      pt: Todos a bordo do trem fantasma!
      nl: Allemaal instappen in de spooktrein!
  - shape: hexagon
    grid: hex
    start: bat
    finish: castle
    caption:
      en: Guide the bat to the castle!
      de: Zeig der Fledermaus den Weg zur Burg!
      fr: Guide la chauve-souris jusqu’au château !
      es: ¡Guía al murciélago hasta el castillo!
      it: Guida il pipistrello fino al castello!
      pt: Guie o morcego até o castelo!
      nl: Wijs de vleermuis de weg naar het kasteel!
  - shape: mushroom
    start: frog
    finish: cauldron
    caption:
      en: Pick a toadstool for the magic potion!
      de: Pflück einen Pilz für den Zaubertrank!
      fr: Cueille un champignon pour la potion magique !
      es: ¡Recoge un hongo para la poción mágica!
      it: Raccogli un fungo per la pozione magica!
      pt: Colha um cogumelo para a poção mágica!
      nl: Pluk een paddenstoel voor de toverdrank!
  - shape: rectangle
    skin: hedge
    start: friendly-monster
    finish: pumpkin
    caption:
      en: Hunt among the hedges for the pumpkin!
      de: Such den Kürbis zwischen den Hecken!
      fr: Cherche la citrouille entre les haies !
      es: ¡Busca la calabaza entre los setos!
      it: Cerca la zucca tra le siepi!
      pt: Procure a abóbora entre as cercas vivas!
      nl: Zoek de pompoen tussen de heggen!
  - shape: {art: black-cat}
    start: mouse
    finish: pumpkin
    caption:
      en: Tiptoe past the cat to the pumpkin!
      de: Tripple an der Katze vorbei zum Kürbis!
      fr: Passe près du chat jusqu’à la citrouille !
      es: ¡Pasa de puntillas junto al gato hasta la calabaza!
      it: Supera piano piano il gatto fino alla zucca!
      pt: Passe de fininho pelo gato até a abóbora!
      nl: Trippel langs de kat naar de pompoen!
  - shape: rectangle
    grid: hex
    skin: street
    start: mummy
    finish: candy
    caption:
      en: The mummy is out hunting for candy!
      de: Die Mumie geht auf Bonbonjagd!
      fr: La momie part à la chasse aux bonbons !
      es: ¡La momia sale a buscar caramelos!
      it: La mummia va a caccia di caramelle!
      pt: A múmia saiu atrás de doces!
      nl: De mummie gaat op snoepjacht!
  - shape: {art: full-moon-face}
    start: broom
    finish: star
    caption:
      en: Ride the broom over the moon to the star!
      de: Reite auf dem Besen über den Mond zum Stern!
      fr: Survole la lune en balai jusqu’à l’étoile !
      es: ¡Vuela en escoba sobre la luna hasta la estrella!
      it: Sorvola la luna sulla scopa fino alla stella!
      pt: Voe de vassoura sobre a lua até a estrela!
      nl: Vlieg op de bezem over de maan naar de ster!
  - shape: rectangle
    grid: hex
    start: witch-hat
    finish: witch
    caption:
      en: Blow the hat back to the witch!
      de: Puste den Hut zurück zur Hexe!
      fr: Souffle le chapeau jusqu’à la sorcière !
      es: ¡Sopla el sombrero hasta la bruja!
      it: Soffia il cappello fino alla strega!
      pt: Sopre o chapéu de volta para a bruxa!
      nl: Blaas de hoed terug naar de heks!
  - shape: hexagon
    grid: hex
    skin: river
    start: frog
    finish: witch
    caption:
      en: Swim through the swamp to the witch!
      de: Schwimm durch den Sumpf zur Hexe!
      fr: Traverse le marais jusqu’à la sorcière !
      es: ¡Nada por el pantano hasta la bruja!
      it: Nuota nella palude fino alla strega!
      pt: Nade pelo pântano até a bruxa!
      nl: Zwem door het moeras naar de heks!
  - shape: rectangle
    grid: hex
    start: black-cat
    finish: yarn
    caption:
      en: The black cat has lost its yarn!
      de: Die schwarze Katze sucht ihr Wollknäuel!
      fr: Le chat noir a perdu sa pelote !
      es: ¡El gato negro ha perdido su ovillo!
      it: Il gatto nero ha perso il gomitolo!
      pt: O gato preto perdeu o novelo!
      nl: De zwarte kat is haar bolletje wol kwijt!
  - shape: {art: crystal-ball}
    start: wand
    finish: frog
    caption:
      en: Spot the frog in the crystal ball!
      de: Entdecke den Frosch in der Zauberkugel!
      fr: Découvre la grenouille dans la boule de cristal !
      es: ¡Descubre la rana en la bola de cristal!
      it: Scopri la rana nella sfera di cristallo!
      pt: Descubra o sapo na bola de cristal!
      nl: Ontdek de kikker in de glazen bol!
  - shape: rectangle
    terraces: temple
    start: mummy
    finish: gem
    caption:
      en: Climb the temple steps to the jewel!
      de: Steig die Tempelstufen zum Juwel hinauf!
      fr: Gravis le temple jusqu’au joyau !
      es: ¡Sube por el templo hasta la joya!
      it: Sali i gradini del tempio fino alla gemma!
      pt: Suba os degraus do templo até a joia!
      nl: Beklim de tempeltrappen naar het juweel!
  - shape: circle
    grid: contour
    start: pumpkin
    finish: pie
    caption:
      en: Bake a pumpkin pie!
      de: Back einen Kürbiskuchen!
      fr: Prépare une tarte à la citrouille !
      es: ¡Prepara un pastel de calabaza!
      it: Prepara una torta di zucca!
      pt: Faça uma torta de abóbora!
      nl: Bak een pompoentaart!
  - shape: rectangle
    grid: square
    skin: burrow
    start: spider
    finish: cauldron
    caption:
      en: Creep down to the cauldron, spider!
      de: Krabbel hinab zum Kessel, Spinne!
      fr: Descends jusqu’au chaudron, araignée !
      es: ¡Baja hasta el caldero, arañita!
      it: Scendi fino al calderone, ragnetto!
      pt: Desça até o caldeirão, aranha!
      nl: Kruip naar de ketel, spinnetje!
  - shape: {art: candy}
    start: ghost
    finish: basket
    caption:
      en: Drop the big candy in the basket!
      de: Leg das große Bonbon in den Korb!
      fr: Mets le gros bonbon dans le panier !
      es: ¡Mete el gran caramelo en la cesta!
      it: Metti la caramella gigante nel cestino!
      pt: Ponha a bala gigante na cesta!
      nl: Stop het grote snoepje in het mandje!
  - shape: rectangle
    grid: hex
    skin: burrow
    start: dog
    finish: bone
    caption:
      en: Dig down to the buried bone!
      de: Grab dich zum verbuddelten Knochen!
      fr: Creuse jusqu’à l’os enterré !
      es: ¡Cava hasta el hueso enterrado!
      it: Scava fino all’osso sepolto!
      pt: Cave até o osso enterrado!
      nl: Graaf naar het begraven bot!
  - shape: ghost
    start: mouse
    finish: candle
    caption:
      en: Boo! Scurry to the candlelight!
      de: Buh! Husch schnell zur Kerze!
      fr: Bouh ! File vers la bougie !
      es: ¡Bu! ¡Corre hacia la vela!
      it: Bu! Scappa verso la candela!
      pt: Bu! Corra até a vela!
      nl: Boe! Ren gauw naar de kaars!
  - shape: rectangle
    skin: hedge
    start: scarecrow
    finish: pumpkin
    caption:
      en: The scarecrow has lost his pumpkin!
      de: Die Vogelscheuche sucht ihren Kürbis!
      fr: L’épouvantail a perdu sa citrouille !
      es: ¡El espantapájaros perdió su calabaza!
      it: Lo spaventapasseri ha perso la zucca!
      pt: O espantalho perdeu a abóbora!
      nl: De vogelverschrikker zoekt zijn pompoen!
  - shape: hexagon
    grid: hex
    start: owl
    finish: book
    caption:
      en: Fetch the spell book, owl!
      de: Hol das Zauberbuch, Eule!
      fr: Va chercher le grimoire, hibou !
      es: ¡Trae el libro de hechizos, búho!
      it: Prendi il libro di magia, gufo!
      pt: Busque o livro de feitiços, coruja!
      nl: Haal het toverboek, uil!
  - shape: pumpkin
    skin: hedge
    start: owl
    finish: lantern
    caption:
      en: Find the lantern in the spooky garden!
      de: Finde die Laterne im Gruselgarten!
      fr: Trouve la lanterne du jardin hanté !
      es: ¡Busca el farol del jardín embrujado!
      it: Trova la lanterna nel giardino stregato!
      pt: Ache a lanterna no jardim assombrado!
      nl: Zoek de lampion in de griezeltuin!
  - shape: rectangle
    grid: hex
    start: ghost
    finish: bathtub
    caption:
      en: Time to wash your sheet, ghost!
      de: Zeit, dein Laken zu waschen, Gespenst!
      fr: Va laver ton drap, petit fantôme !
      es: ¡A lavar tu sábana, fantasmita!
      it: Lava il tuo lenzuolo, fantasmino!
      pt: Hora de lavar o lençol, fantasminha!
      nl: Tijd om je laken te wassen, spookje!
  - shape: {art: halloween-scene}
    start: mummy
    finish: haunted-house
    caption:
      en: Sneak home past the giant pumpkin!
      de: Schleich am Riesenkürbis vorbei heim!
      fr: Passe la citrouille géante et rentre !
      es: ¡Pasa la calabaza gigante y ve a casa!
      it: Supera la zucca gigante e torna a casa!
      pt: Passe pela abóbora gigante e vá para casa!
      nl: Sluip langs de reuzenpompoen naar huis!
  - shape: rectangle
    grid: square
    skin: street
    start: basket
    finish: door
    caption:
      en: Knock, knock! Trick or treat!
      de: Klopf, klopf! Süßes oder Saures!
      fr: Toc, toc ! Des bonbons ou un sort !
      es: ¡Toc, toc! ¿Truco o trato?
      it: Toc, toc! Dolcetto o scherzetto?
      pt: Toc, toc! Gostosuras ou travessuras?
      nl: Klop, klop! Heb je iets lekkers?
  - shape: {art: castle}
    start: ghost
    finish: old-key
    caption:
      en: Haunt the castle and find the key!
      de: Spuk durchs Schloss bis zum Schlüssel!
      fr: Hante le château et trouve la clé !
      es: ¡Recorre el castillo encantado hasta la llave!
      it: Cerca la chiave nel castello stregato!
      pt: Assombre o castelo e ache a chave!
      nl: Spook door het kasteel naar de sleutel!
  - shape: rectangle
    ways: paths
    start: friendly-monster
    finish: mummy
    caption:
      en: The monster wants to hug the mummy!
      de: Das Monster will die Mumie drücken!
      fr: Le monstre veut faire un câlin à la momie !
      es: ¡El monstruo quiere abrazar a la momia!
      it: Il mostro vuole abbracciare la mummia!
      pt: O monstro quer abraçar a múmia!
      nl: Het monster wil de mummie knuffelen!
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
    terraces: castle
    start: witch
    finish: broom
    caption:
      en: The witch left her broom upstairs!
      de: Die Hexe hat ihren Besen oben vergessen!
      fr: La sorcière a oublié son balai là-haut !
      es: ¡La bruja se dejó la escoba arriba!
      it: La strega ha lasciato la scopa di sopra!
      pt: A bruxa deixou a vassoura lá em cima!
      nl: De heks heeft haar bezem boven laten staan!
  - shape: circle
    grid: contour
    start: spider
    finish: socks
    caption:
      en: Eight cold feet! Find some socks!
      de: Acht kalte Füße! Such die Socken!
      fr: Huit pieds gelés ! Trouve des chaussettes !
      es: ¡Ocho pies fríos! ¡Busca calcetines!
      it: Otto piedi freddi! Trova i calzini!
      pt: Oito pés gelados! Ache as meias!
      nl: Acht koude voeten! Zoek sokken!
  - shape: rectangle
    grid: hex
    skin: rails
    start: friendly-monster
    finish: castle
    caption:
      en: Take the train to the castle, monster!
      de: Nimm den Zug zur Burg, Monster!
      fr: Prends le train pour le château, monstre !
      es: ¡Toma el tren al castillo, monstruo!
      it: Prendi il treno per il castello, mostro!
      pt: Pegue o trem para o castelo, monstro!
      nl: Neem de trein naar het kasteel, monster!
  - shape: {art: pumpkin}
    start: hedgehog
    finish: lantern
    caption:
      en: Crawl through the pumpkin to the lantern!
      de: Krabble durch den Kürbis zur Laterne!
      fr: Traverse la citrouille jusqu’au lampion !
      es: ¡Cruza la calabaza hasta el farolillo!
      it: Attraversa la zucca fino alla lanterna!
      pt: Atravesse a abóbora até a lanterna!
      nl: Kruip door de pompoen naar de lampion!
  - shape: rectangle
    start: black-cat
    finish: cauldron
    caption:
      en: What’s in the cauldron, kitty?
      de: Was blubbert im Kessel, Kätzchen?
      fr: Qu’y a-t-il dans le chaudron, minou ?
      es: ¿Qué hay en el caldero, gatito?
      it: Cosa bolle nel calderone, micio?
      pt: O que tem no caldeirão, gatinho?
      nl: Wat borrelt er in de ketel, poesje?
  - shape: circle
    skin: stone
    start: ghost
    finish: candle
    caption:
      en: Find a candle in the dark dungeon!
      de: Finde eine Kerze im dunklen Verlies!
      fr: Trouve une bougie dans le cachot !
      es: ¡Busca una vela en la mazmorra!
      it: Trova una candela nelle segrete!
      pt: Ache uma vela na masmorra escura!
      nl: Zoek een kaars in de donkere kerker!
  - shape: rectangle
    ways: paths
    start: wolf
    finish: full-moon
    caption:
      en: Howl at the full moon!
      de: Heul den Vollmond an!
      fr: Va hurler à la pleine lune !
      es: ¡Aúlla a la luna llena!
      it: Ulula alla luna piena!
      pt: Uive para a lua cheia!
      nl: Huil naar de volle maan!
  - shape: moon
    start: owl
    finish: ghost
    caption:
      en: Who is hiding behind the moon?
      de: Wer versteckt sich hinter dem Mond?
      fr: Qui se cache derrière la lune ?
      es: ¿Quién se esconde detrás de la luna?
      it: Chi si nasconde dietro la luna?
      pt: Quem se esconde atrás da lua?
      nl: Wie verstopt zich achter de maan?
  - shape: rectangle
    grid: square
    skin: pipes
    start: friendly-monster
    finish: bathtub
    caption:
      en: Slide down the pipes to the monster’s bath!
      de: Rutsch durch die Rohre ins Monsterbad!
      fr: Glisse dans les tuyaux jusqu’au bain !
      es: ¡Por las tuberías al baño del monstruo!
      it: Scivola nei tubi fino alla vasca!
      pt: Escorregue pelos canos até a banheira!
      nl: Glijd door de buizen naar het monsterbad!
  - shape: {art: storm}
    start: bat
    finish: haunted-house
    caption:
      en: Flap through the storm to shelter!
      de: Flattere durchs Gewitter ins Spukhaus!
      fr: Traverse l’orage pour te mettre à l’abri !
      es: ¡Cruza la tormenta y ponte a salvo!
      it: Vola nel temporale fino al rifugio!
      pt: Voe pela tempestade até o abrigo!
      nl: Fladder door het onweer naar het spookhuis!
  - shape: rectangle
    grid: organic
    skin: river
    start: frog
    finish: witch-hat
    caption:
      en: Swim after the witch’s hat, frog!
      de: Schwimm dem Hexenhut nach, Frosch!
      fr: Nage vers le chapeau de sorcière, grenouille !
      es: ¡Nada tras el sombrero de bruja, rana!
      it: Nuota fino al cappello da strega, rana!
      pt: Nade atrás do chapéu da bruxa, sapo!
      nl: Zwem achter de heksenhoed aan, kikker!
