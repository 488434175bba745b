# Castles, dragons and magic. The captions are model-written, in all languages.
palette:
  main: "#8a4bbd"
  dark: "#3a1d57"
  accent: "#ffd65c"
  paper: "#fdf1f9"
  ground: "#e2cdf2"
  bright: ["#ffd65c", "#ff9ccb", "#8fe3dc", "#c9a8ff", "#ffb38a"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: scallops, bottom: battlements}
scenery:
  ground: [castle, mushroom, rose, tulip, fountain, cottage]
  sky: [sparkles, hearts, stars]
cover:
  layout: scene
  color: "#9a4fd6"
  characters: [knight, princess, baby-dragon, pumpkin-coach]
front: [title, copyright, belongs-to, how-to]
hazards:
  - picture: wolf
    caption:
      en: Keep away from the wolves!
      de: Geh den Wölfen aus dem Weg!
      fr: Ne t’approche pas des loups !
      es: ¡No te acerques a los lobos!
      it: Stai alla larga dai lupi!
      pt: Fique longe dos lobos!
      nl: Blijf uit de buurt van de wolven!
  - picture: fire
    caption:
      en: Keep away from the dragon’s flames!
      de: Halte dich vom Drachenfeuer fern!
      fr: Évite les flammes du dragon !
      es: ¡Esquiva las llamas del dragón!
      it: Evita le fiamme del drago!
      pt: Fique longe das chamas do dragão!
      nl: Blijf uit de buurt van het drakenvuur!
  - picture: mushroom
    caption:
      en: Don’t touch any toadstools!
      de: Berühre keinen Fliegenpilz!
      fr: Ne touche aucun champignon !
      es: ¡No toques ningún hongo!
      it: Non toccare nessun fungo!
      pt: Não toque em nenhum cogumelo!
      nl: Raak geen enkele paddenstoel aan!
  - picture: spider
    caption:
      en: Dodge the spiders!
      de: Weich den Spinnen aus!
      fr: Évite les araignées !
      es: ¡Esquiva las arañas!
      it: Evita i ragni!
      pt: Desvie das aranhas!
      nl: Ontwijk de spinnen!
collect:
  - picture: treasure
    caption:
      en: Gather all {count} bags of gold!
      de: Sammle alle {count} Goldsäcke!
      fr: Ramasse les {count} sacs d’or !
      es: ¡Recoge las {count} bolsas de oro!
      it: Raccogli tutti e {count} i sacchi d’oro!
      pt: Recolha todos os {count} sacos de ouro!
      nl: Verzamel alle {count} zakken goud!
  - picture: book
    caption:
      en: Collect all {count} storybooks!
      de: Sammle alle {count} Märchenbücher!
      fr: Récupère les {count} livres de contes !
      es: ¡Reúne los {count} libros de cuentos!
      it: Raccogli tutti e {count} i libri di fiabe!
      pt: Junte todos os {count} livros de contos!
      nl: Verzamel alle {count} sprookjesboeken!
  - picture: shield
    caption:
      en: Pick up all {count} shields!
      de: Sammle alle {count} Schilde ein!
      fr: Ramasse les {count} boucliers !
      es: ¡Recoge los {count} escudos!
      it: Raccogli tutti e {count} gli scudi!
      pt: Pegue todos os {count} escudos!
      nl: Pak alle {count} schilden!
  - picture: scroll
    caption:
      en: Collect all {count} scrolls!
      de: Sammle alle {count} Schriftrollen!
      fr: Récupère les {count} parchemins !
      es: ¡Reúne los {count} pergaminos!
      it: Raccogli tutte e {count} le pergamene!
      pt: Junte todos os {count} pergaminhos!
      nl: Verzamel alle {count} perkamentrollen!
stories:
  - shape: {art: baby-dragon}
    start: knight
    finish: cake
    caption:
      en: Bring the little dragon a cake!
      de: Bring dem kleinen Drachen eine Torte!
      fr: Apporte un gâteau au petit dragon !
      es: ¡Llévale un pastel al dragoncito!
      it: Porta una torta al draghetto!
      pt: Leve um bolo para o dragãozinho!
      nl: Breng het draakje een taart!
  - shape: rectangle
    skin: hedge
    start: princess
    finish: castle
    caption:
      en: Through the hedges to the castle!
      de: Durch die Hecken zum Schloss!
      fr: Passe entre les haies jusqu’au château !
      es: ¡Entre los setos hasta el castillo!
      it: Tra le siepi fino al castello!
      pt: Pelas cercas vivas até o castelo!
      nl: Tussen de heggen door naar het kasteel!
  - shape: {art: knight}
    start: horse
    finish: castle
    caption:
      en: Ride with the knight to the castle!
      de: Reite mit dem Ritter zur Burg!
      fr: Galope avec le chevalier au château !
      es: ¡Cabalga con el caballero al castillo!
      it: Cavalca col cavaliere fino al castello!
      pt: Cavalgue com o cavaleiro até o castelo!
      nl: Rijd met de ridder naar het kasteel!
  - shape: {art: pumpkin-coach}
    start: mouse
    finish: castle
    caption:
      en: Ride the pumpkin coach to the ball!
      de: Fahr mit der Kürbiskutsche zum Ball!
      fr: Va au bal en carrosse-citrouille !
      es: ¡Ve al baile en la carroza de calabaza!
      it: Vai al ballo con la carrozza di zucca!
      pt: Vá ao baile na carruagem de abóbora!
      nl: Rijd in de pompoenkoets naar het bal!
  - shape: rectangle
    terraces: castle
    start: knight
    finish: princess
    caption:
      en: Climb the stairs to the princess!
      de: Steig die Treppen zur Prinzessin hinauf!
      fr: Monte les marches jusqu’à la princesse !
      es: ¡Sube las escaleras hasta la princesa!
      it: Sali le scale fino alla principessa!
      pt: Suba as escadas até a princesa!
      nl: Klim de trappen op naar de prinses!
  - shape: {art: unicorn}
    start: fairy
    finish: rainbow
    caption:
      en: Ride the unicorn to the rainbow!
      de: Reite auf dem Einhorn zum Regenbogen!
      fr: Galope avec la licorne jusqu’à l’arc-en-ciel !
      es: ¡Monta en el unicornio hasta el arcoíris!
      it: Cavalca l’unicorno fino all’arcobaleno!
      pt: Monte no unicórnio e vá até o arco-íris!
      nl: Rijd op de eenhoorn naar de regenboog!
  - shape: {art: castle}
    start: cat
    finish: old-key
    caption:
      en: Search the castle for the golden key!
      de: Such im Schloss nach dem goldenen Schlüssel!
      fr: Cherche la clé d’or dans le château !
      es: ¡Busca la llave de oro en el castillo!
      it: Cerca la chiave d’oro nel castello!
      pt: Procure a chave de ouro no castelo!
      nl: Zoek de gouden sleutel in het kasteel!
  - shape: oval
    grid: organic
    skin: river
    start: frog
    finish: princess
    caption:
      en: Swim down the river to the princess!
      de: Schwimm durch den Fluss zur Prinzessin!
      fr: Descends la rivière vers la princesse !
      es: ¡Nada por el río hasta la princesa!
      it: Nuota nel fiume fino alla principessa!
      pt: Nade pelo rio até a princesa!
      nl: Zwem door de rivier naar de prinses!
  - shape: rectangle
    grid: hex
    start: basket
    finish: cottage
    caption:
      en: Carry the basket to Grandma’s house!
      de: Trag den Korb zu Großmutters Haus!
      fr: Porte le panier chez Mère-Grand !
      es: ¡Lleva la cesta a casa de la abuelita!
      it: Porta il cestino a casa della nonna!
      pt: Leve a cesta até a casa da vovó!
      nl: Breng het mandje naar grootmoeders huis!
  - shape: crown
    start: old-key
    finish: gem
    caption:
      en: Find the jewel for the king’s crown!
      de: Finde den Edelstein für die Krone des Königs!
      fr: Trouve le diamant pour la couronne du roi !
      es: ¡Encuentra la joya para la corona del rey!
      it: Trova la gemma per la corona del re!
      pt: Ache a joia para a coroa do rei!
      nl: Zoek de diamant voor de kroon van de koning!
  - shape: rectangle
    skin: stone
    start: knight
    finish: baby-dragon
    caption:
      en: Who is hiding behind the castle walls?
      de: Wer versteckt sich hinter den Burgmauern?
      fr: Qui se cache derrière les remparts ?
      es: ¿Quién se esconde tras las murallas?
      it: Chi si nasconde dietro le mura?
      pt: Quem se esconde atrás das muralhas?
      nl: Wie zit er achter de kasteelmuren?
  - shape: circle
    grid: contour
    start: wizard
    finish: wand
    caption:
      en: Help the wizard find his wand!
      de: Hilf dem Zauberer, seinen Zauberstab zu finden!
      fr: Aide le magicien à retrouver sa baguette !
      es: ¡Ayuda al mago a encontrar su varita!
      it: Aiuta il mago a ritrovare la bacchetta!
      pt: Ajude o mago a achar a varinha!
      nl: Help de tovenaar zijn toverstaf te vinden!
  - shape: {art: gem}
    start: baby-dragon
    finish: crown
    caption:
      en: Lead the dragon to the crown!
      de: Führ den Drachen zur Krone!
      fr: Guide le dragon jusqu’à la couronne !
      es: ¡Guía al dragón hasta la corona!
      it: Guida il drago fino alla corona!
      pt: Guie o dragão até a coroa!
      nl: Breng de draak naar de kroon!
  - shape: rectangle
    grid: square
    skin: street
    start: pumpkin-coach
    finish: castle
    caption:
      en: Drive through town before midnight!
      de: Fahr vor Mitternacht durch die Stadt!
      fr: Traverse la ville avant minuit !
      es: ¡Cruza la ciudad antes de medianoche!
      it: Attraversa la città prima di mezzanotte!
      pt: Cruze a cidade antes da meia-noite!
      nl: Rijd voor middernacht door de stad!
  - shape: swan
    start: duck
    finish: rose
    caption:
      en: Glide with the swan to the rose!
      de: Gleite mit dem Schwan zur Rose!
      fr: Glisse avec le cygne jusqu’à la rose !
      es: ¡Deslízate con el cisne hasta la rosa!
      it: Scivola con il cigno fino alla rosa!
      pt: Deslize com o cisne até a rosa!
      nl: Zwem met de zwaan naar de roos!
  - shape: {art: mushroom}
    start: butterfly
    finish: tulip
    caption:
      en: Flutter over the toadstool to the tulip!
      de: Flattere über den Fliegenpilz zur Tulpe!
      fr: Survole le champignon jusqu’à la tulipe !
      es: ¡Revolotea sobre el hongo hasta el tulipán!
      it: Svolazza sopra il fungo fino al tulipano!
      pt: Voe sobre o cogumelo até a tulipa!
      nl: Fladder over de paddenstoel naar de tulp!
  - shape: heart
    skin: hedge
    start: prince
    finish: rose
    caption:
      en: Find the rose in the royal garden!
      de: Finde die Rose im Schlossgarten!
      fr: Trouve la rose du jardin royal !
      es: ¡Encuentra la rosa del jardín real!
      it: Trova la rosa nel giardino reale!
      pt: Ache a rosa no jardim real!
      nl: Zoek de roos in de paleistuin!
  - shape: rectangle
    start: cat
    finish: boot
    caption:
      en: Help Puss in Boots find his boot!
      de: Hilf dem gestiefelten Kater zu seinem Stiefel!
      fr: Aide le Chat botté à retrouver sa botte !
      es: ¡Ayuda al Gato con Botas a encontrar su bota!
      it: Il Gatto con gli stivali ne ha perso uno. Trovalo!
      pt: Ajude o Gato de Botas a achar a bota!
      nl: Help de Gelaarsde Kat zijn laars te vinden!
  - shape: oval
    ways: paths
    start: baby-dragon
    finish: gem
    caption:
      en: Fly with the dragon to the jewel!
      de: Flieg mit dem Drachen zum Edelstein!
      fr: Vole avec le dragon jusqu’au diamant !
      es: ¡Vuela con el dragón hasta la joya!
      it: Vola con il drago fino alla gemma!
      pt: Voe com o dragão até a joia!
      nl: Vlieg met de draak naar de diamant!
  - shape: rectangle
    grid: organic
    skin: burrow
    start: rabbit
    finish: teapot
    caption:
      en: Down the rabbit hole to the tea party!
      de: Durch den Kaninchenbau zur Teeparty!
      fr: File dans le terrier, le thé est servi !
      es: ¡Por la madriguera a tomar el té!
      it: Giù nella tana, è l’ora del tè!
      pt: Desça pela toca, é hora do chá!
      nl: Door het konijnenhol naar de thee!
  - shape: {art: crystal-ball}
    start: owl
    finish: baby-dragon
    caption:
      en: Spot the dragon in the crystal ball!
      de: Entdecke den Drachen in der Zauberkugel!
      fr: Découvre le dragon dans la boule de cristal !
      es: ¡Descubre al dragón en la bola de cristal!
      it: Scopri il drago nella sfera di cristallo!
      pt: Descubra o dragão na bola de cristal!
      nl: Ontdek de draak in de glazen bol!
  - shape: hexagon
    grid: hex
    start: mermaid
    finish: mirror
    caption:
      en: Swim with the mermaid to her mirror!
      de: Schwimm mit der Meerjungfrau zu ihrem Spiegel!
      fr: Nage avec la sirène jusqu’à son miroir !
      es: ¡Nada con la sirena hasta su espejo!
      it: Nuota con la sirena fino al suo specchio!
      pt: Nade com a sereia até o espelho!
      nl: Zwem met de zeemeermin naar haar spiegel!
  - shape: rectangle
    terraces: ice
    start: princess
    finish: crown
    caption:
      en: Find the crown in the ice palace!
      de: Finde die Krone im Eispalast!
      fr: Trouve la couronne du palais de glace !
      es: ¡Busca la corona del palacio de hielo!
      it: Trova la corona nel palazzo di ghiaccio!
      pt: Ache a coroa no palácio de gelo!
      nl: Zoek de kroon in het ijspaleis!
  - shape: heart
    start: prince
    finish: princess
    caption:
      en: Cross the heart to meet the princess!
      de: Geh durch das Herz zur Prinzessin!
      fr: Traverse le cœur pour rejoindre la princesse !
      es: ¡Cruza el corazón hasta la princesa!
      it: Attraversa il cuore fino alla principessa!
      pt: Atravesse o coração até a princesa!
      nl: Ga door het hart naar de prinses!
  - shape: rectangle
    grid: hex
    skin: street
    start: gingerbread-man
    finish: cottage
    caption:
      en: Run to the cottage, gingerbread man!
      de: Lauf zum Häuschen, Lebkuchenmann!
      fr: Rentre vite, bonhomme de pain d’épices !
      es: ¡Corre a la casita, muñeco de jengibre!
      it: Corri a casa, omino di pan di zenzero!
      pt: Corra para a casinha, biscoito de gengibre!
      nl: Ren naar het huisje, koekmannetje!
  - shape: {art: book}
    start: fox
    finish: unicorn
    caption:
      en: Wander through the book to the unicorn!
      de: Wandere durch das Märchenbuch zum Einhorn!
      fr: Parcours le livre de contes jusqu’à la licorne !
      es: ¡Recorre el libro de cuentos hasta el unicornio!
      it: Attraversa il libro di fiabe fino all’unicorno!
      pt: Passeie pelo livro de contos até o unicórnio!
      nl: Dwaal door het sprookjesboek naar de eenhoorn!
  - shape: rectangle
    grid: hex
    start: wand
    finish: pumpkin-coach
    caption:
      en: Wave the wand and make a coach!
      de: Zaubere mit dem Stab eine Kutsche!
      fr: Un coup de baguette, et voilà le carrosse !
      es: ¡Agita la varita y haz una carroza!
      it: Un colpo di bacchetta ed ecco la carrozza!
      pt: Agite a varinha e faça uma carruagem!
      nl: Tover een koets met de toverstaf!
  - shape: circle
    skin: stone
    start: wizard
    finish: crystal-ball
    caption:
      en: Search the wizard’s stone tower!
      de: Durchsuche den Turm des Zauberers!
      fr: Fouille la tour de pierre du magicien !
      es: ¡Explora la torre de piedra del mago!
      it: Esplora la torre di pietra del mago!
      pt: Explore a torre de pedra do mago!
      nl: Doorzoek de toren van de tovenaar!
  - shape: rectangle
    grid: hex
    start: genie
    finish: ring
    caption:
      en: Can the genie reach the magic ring?
      de: Findet der Flaschengeist den Zauberring?
      fr: Le génie va-t-il trouver la bague magique ?
      es: ¿Encontrará el genio el anillo mágico?
      it: Il genio troverà l’anello magico?
      pt: Será que o gênio acha o anel mágico?
      nl: Kan de geest de toverring vinden?
  - shape: circle
    grid: contour
    start: frog
    finish: crown
    caption:
      en: Where is the frog prince’s crown?
      de: Wo ist die Krone vom Froschkönig?
      fr: Où est la couronne du prince grenouille ?
      es: ¿Dónde está la corona del príncipe rana?
      it: Dov’è la corona del principe ranocchio?
      pt: Cadê a coroa do príncipe sapo?
      nl: Waar is de kroon van de kikkerprins?
  - shape: rectangle
    grid: hex
    skin: river
    start: duck
    finish: swan
    caption:
      en: Paddle up the river to the swan!
      de: Paddle den Fluss hinauf zum Schwan!
      fr: Remonte la rivière jusqu’au cygne !
      es: ¡Nada río arriba hasta el cisne!
      it: Risali il fiume fino al cigno!
      pt: Suba o rio até o cisne!
      nl: Peddel de rivier op naar de zwaan!
  - shape: {art: top-hat}
    start: wand
    finish: rabbit
    caption:
      en: Abracadabra! Who is in the hat?
      de: Simsalabim! Wer steckt im Hut?
      fr: Abracadabra ! Qui est dans le chapeau ?
      es: ¡Abracadabra! ¿Quién hay en el sombrero?
      it: Abracadabra! Chi c’è nel cappello?
      pt: Abracadabra! Quem está na cartola?
      nl: Simsalabim! Wie zit er in de hoed?
  - shape: {art: wolf}
    start: goat
    finish: cottage
    caption:
      en: Slip past the wolf, little goat!
      de: Husch am Wolf vorbei, kleines Geißlein!
      fr: Échappe au loup, petit chevreau !
      es: ¡Escapa del lobo, cabritillo!
      it: Sfuggi al lupo, capretto!
      pt: Fuja do lobo, cabritinho!
      nl: Glip langs de wolf, klein geitje!
  - shape: rectangle
    grid: square
    skin: street
    start: pig
    finish: house
    caption:
      en: Hurry home, little pig!
      de: Lauf schnell nach Hause, kleines Schweinchen!
      fr: Rentre vite à la maison, petit cochon !
      es: ¡Corre a tu casa, cerdito!
      it: Corri a casa, porcellino!
      pt: Corra para casa, porquinho!
      nl: Ren gauw naar huis, biggetje!
  - shape: hexagon
    grid: hex
    start: unicorn
    finish: star
    caption:
      en: Gallop to the wishing star!
      de: Galoppiere zum Wunschstern!
      fr: Galope jusqu’à l’étoile magique !
      es: ¡Galopa hasta la estrella de los deseos!
      it: Galoppa fino alla stella dei desideri!
      pt: Galope até a estrela dos desejos!
      nl: Galoppeer naar de wensster!
  - shape: rectangle
    grid: square
    skin: burrow
    start: knight
    finish: treasure-chest
    caption:
      en: Tunnel to the treasure, brave knight!
      de: Grab dich zum Schatz, tapferer Ritter!
      fr: Creuse jusqu’au trésor, brave chevalier !
      es: ¡Cava hasta el tesoro, valiente caballero!
      it: Scava fino al tesoro, prode cavaliere!
      pt: Cave até o tesouro, bravo cavaleiro!
      nl: Graaf naar de schat, dappere ridder!
  - shape: {art: fairy-tale-scene}
    start: pumpkin-coach
    finish: prince
    caption:
      en: Find the prince in the starlit castle!
      de: Finde den Prinzen im Sternenschloss!
      fr: Trouve le prince au château étoilé !
      es: ¡Busca al príncipe en el castillo!
      it: Trova il principe nel castello stellato!
      pt: Ache o príncipe no castelo estrelado!
      nl: Zoek de prins in het sterrenkasteel!
  - shape: rectangle
    skin: stone
    start: wizard
    finish: cauldron
    caption:
      en: Where did the wizard leave his cauldron?
      de: Wo hat der Zauberer seinen Kessel?
      fr: Où le magicien a-t-il mis son chaudron ?
      es: ¿Dónde dejó el mago su caldero?
      it: Dove ha lasciato il calderone il mago?
      pt: Onde o mago deixou o caldeirão?
      nl: Waar heeft de tovenaar zijn ketel gelaten?
  - shape: hexagon
    grid: hex
    skin: ice
    start: unicorn
    finish: wand
    caption:
      en: Fetch the wand from the ice maze!
      de: Hol den Zauberstab aus dem Eislabyrinth!
      fr: Va chercher la baguette dans la glace !
      es: ¡Busca la varita entre el hielo!
      it: Cerca la bacchetta tra i ghiacci!
      pt: Busque a varinha no labirinto de gelo!
      nl: Haal de toverstaf uit het ijsdoolhof!
  - shape: rectangle
    grid: hex
    start: rabbit
    finish: watch
    caption:
      en: Hurry, White Rabbit! You’re late!
      de: Schnell, weißes Kaninchen, es ist spät!
      fr: Vite, Lapin Blanc, tu es en retard !
      es: ¡Corre, Conejo Blanco, que llegas tarde!
      it: Corri, Bianconiglio, è tardi!
      pt: Corra, Coelho Branco, já é tarde!
      nl: Vlug, Wit Konijn, je bent te laat!
  - shape: {art: teapot}
    start: mouse
    finish: teacup
    caption:
      en: Pour the tea at the royal party!
      de: Schenk den königlichen Tee ein!
      fr: Sers le thé au goûter du roi !
      es: ¡Sirve el té en la fiesta real!
      it: Versa il tè alla festa del re!
      pt: Sirva o chá na festa do rei!
      nl: Schenk de thee in op het hoffeest!
  - shape: rectangle
    terraces: castle
    start: king
    finish: crown
    caption:
      en: Up the castle stairs to the crown!
      de: Die Burgtreppen hinauf zur Krone!
      fr: Monte l’escalier jusqu’à la couronne !
      es: ¡Escaleras arriba hasta la corona!
      it: Su per le scale fino alla corona!
      pt: Escada acima até a coroa!
      nl: De kasteeltrappen op naar de kroon!
  - shape: {art: bear}
    start: spoon
    finish: bed
    caption:
      en: Try Little Bear’s porridge and bed!
      de: Probier Brei und Bett vom kleinen Bären!
      fr: Essaie la soupe et le lit de Petit Ours !
      es: ¡Prueba la sopa y la cama del osito!
      it: Prova la pappa e il letto dell’orsetto!
      pt: Prove o mingau e a cama do ursinho!
      nl: Probeer de pap en het bed van Kleine Beer!
  - shape: apple
    start: bird
    finish: mirror
    caption:
      en: Skip the apple and ask the mirror!
      de: Lass den Apfel liegen und frag den Spiegel!
      fr: Laisse la pomme et interroge le miroir !
      es: ¡Deja la manzana y pregunta al espejo!
      it: Lascia la mela e interroga lo specchio!
      pt: Deixe a maçã e pergunte ao espelho!
      nl: Laat de appel liggen en vraag het de spiegel!
  - shape: rectangle
    grid: hex
    skin: burrow
    start: baby-dragon
    finish: coin
    caption:
      en: Sniff out the gold in the dragon’s cave!
      de: Spür das Gold in der Drachenhöhle auf!
      fr: Déniche l’or dans la grotte du dragon !
      es: ¡Busca el oro en la cueva del dragón!
      it: Scova l’oro nella grotta del drago!
      pt: Fareje o ouro na caverna do dragão!
      nl: Speur naar het goud in de drakengrot!
  - shape: {art: shield}
    start: knight
    finish: castle
    caption:
      en: Carry the shield to the castle!
      de: Trag den Schild zur Burg!
      fr: Porte le bouclier jusqu’au château !
      es: ¡Lleva el escudo hasta el castillo!
      it: Porta lo scudo fino al castello!
      pt: Carregue o escudo até o castelo!
      nl: Draag het schild naar het kasteel!
  - shape: rectangle
    ways: paths
    start: baby-dragon
    finish: fairy
    caption:
      en: The little dragon is visiting the fairy!
      de: Der kleine Drache besucht die Fee!
      fr: Le petit dragon rend visite à la fée !
      es: ¡El dragoncito va a visitar al hada!
      it: Il draghetto va a trovare la fata!
      pt: O dragãozinho vai visitar a fada!
      nl: Het draakje gaat op bezoek bij de fee!
  - shape: circle
    grid: contour
    start: donkey
    finish: guitar
    caption:
      en: Join the band, musical donkey!
      de: Auf zu den Stadtmusikanten, Esel!
      fr: Rejoins les musiciens, petit âne !
      es: ¡Únete a los músicos, burrito!
      it: Unisciti ai musicanti, asinello!
      pt: Junte-se aos músicos, burrinho!
      nl: Op naar de stadsmuzikanten, ezel!
  - shape: rectangle
    grid: hex
    skin: river
    start: mermaid
    finish: prince
    caption:
      en: Swim upstream to the prince, mermaid!
      de: Schwimm zum Prinzen, Meerjungfrau!
      fr: Remonte la rivière jusqu’au prince, sirène !
      es: ¡Nada río arriba hasta el príncipe, sirena!
      it: Risali il fiume fino al principe, sirena!
      pt: Nade rio acima até o príncipe, sereia!
      nl: Zwem naar de prins, zeemeermin!
  - shape: oval
    skin: hedge
    start: fairy
    finish: unicorn
    caption:
      en: Find the unicorn among the hedges!
      de: Finde das Einhorn zwischen den Hecken!
      fr: Trouve la licorne entre les haies !
      es: ¡Encuentra al unicornio entre los setos!
      it: Trova l’unicorno tra le siepi!
      pt: Ache o unicórnio entre as cercas vivas!
      nl: Zoek de eenhoorn tussen de heggen!
  - shape: {art: lock}
    start: old-key
    finish: gem
    caption:
      en: Open the lock and take the jewel!
      de: Öffne das Schloss und nimm den Edelstein!
      fr: Ouvre le cadenas et prends le diamant !
      es: ¡Abre el candado y toma el diamante!
      it: Apri il lucchetto e prendi il diamante!
      pt: Abra o cadeado e pegue o diamante!
      nl: Open het slot en pak de diamant!
  - shape: rectangle
    start: knight
    finish: horse
    caption:
      en: The knight has lost his horse!
      de: Der Ritter hat sein Pferd verloren!
      fr: Le chevalier a perdu son cheval !
      es: ¡El caballero ha perdido su caballo!
      it: Il cavaliere ha perso il cavallo!
      pt: O cavaleiro perdeu o cavalo!
      nl: De ridder is zijn paard kwijt!
  - shape: {art: fox}
    start: bird
    finish: cheese
    caption:
      en: Don’t let the fox get the cheese!
      de: Rette den Käse vor dem Fuchs!
      fr: Ne laisse pas le fromage au renard !
      es: ¡Que el zorro no se lleve el queso!
      it: Non lasciare il formaggio alla volpe!
      pt: Não deixe a raposa pegar o queijo!
      nl: Laat de vos de kaas niet pakken!
  - shape: rectangle
    skin: stone
    start: princess
    finish: old-key
    caption:
      en: Find the key in the castle cellar!
      de: Finde den Schlüssel im Burgkeller!
      fr: Trouve la clé dans la cave du château !
      es: ¡Busca la llave en el sótano del castillo!
      it: Trova la chiave nei sotterranei!
      pt: Ache a chave no porão do castelo!
      nl: Zoek de sleutel in de kasteelkelder!
  - shape: {art: castle}
    start: baby-dragon
    finish: bed
    caption:
      en: Tuck the dragon into the royal bed!
      de: Bring den Drachen im Schloss ins Bett!
      fr: Couche le dragon dans le lit du roi !
      es: ¡Acuesta al dragón en la cama del rey!
      it: Metti il drago a nanna nel castello!
      pt: Ponha o dragão para dormir no castelo!
      nl: Stop de draak in het koninklijke bed!
  - shape: rectangle
    grid: organic
    skin: street
    start: pumpkin-coach
    finish: princess
    caption:
      en: Fetch the princess in the coach!
      de: Hol die Prinzessin mit der Kutsche ab!
      fr: Va chercher la princesse en carrosse !
      es: ¡Recoge a la princesa en la carroza!
      it: Vai a prendere la principessa in carrozza!
      pt: Busque a princesa de carruagem!
      nl: Haal de prinses op met de koets!
