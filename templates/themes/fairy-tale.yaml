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
  characters: [princess, castle, fairy, dragon]
front: [title, copyright, belongs-to, how-to]
stories:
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
  - shape: rectangle
    ways: paths
    start: princess
    finish: castle
    caption:
      en: Lead the princess to her castle!
      de: Führe die Prinzessin zu ihrem Schloss!
      fr: Conduis la princesse à son château !
      es: ¡Lleva a la princesa a su castillo!
      it: Accompagna la principessa al suo castello!
      pt: Leve a princesa até o castelo!
      nl: Breng de prinses naar haar kasteel!
  - shape: crown
    start: king
    finish: gem
    caption:
      en: Find the jewel for the king’s crown!
      de: Finde den Edelstein für die Krone des Königs!
      fr: Trouve le diamant pour la couronne du roi !
      es: ¡Encuentra la joya para la corona del rey!
      it: Trova la gemma per la corona del re!
      pt: Ache a joia para a coroa do rei!
      nl: Zoek de diamant voor de kroon van de koning!
  - shape: {art: dragon-face}
    start: prince
    finish: treasure
    caption:
      en: Tiptoe past the dragon to the treasure!
      de: Schleich am Drachen vorbei zum Schatz!
      fr: Passe sans bruit près du dragon jusqu’au trésor !
      es: ¡Pasa de puntillas junto al dragón hasta el tesoro!
      it: Supera piano piano il drago fino al tesoro!
      pt: Passe de fininho pelo dragão até o tesouro!
      nl: Sluip langs de draak naar de schat!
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
  - shape: {art: castle}
    start: princess
    finish: old-key
    caption:
      en: Search the castle for the golden key!
      de: Such im Schloss nach dem goldenen Schlüssel!
      fr: Cherche la clé d’or dans le château !
      es: ¡Busca la llave de oro en el castillo!
      it: Cerca la chiave d’oro nel castello!
      pt: Procure a chave de ouro no castelo!
      nl: Zoek de gouden sleutel in het kasteel!
  - shape: rectangle
    grid: hex
    ways: paths
    start: basket
    finish: grandma
    caption:
      en: Carry the basket to Grandma!
      de: Trag den Korb zur Großmutter!
      fr: Porte le panier à Mère-grand !
      es: ¡Llévale la cesta a la abuelita!
      it: Porta il cestino alla nonna!
      pt: Leve a cesta para a vovozinha!
      nl: Breng het mandje naar grootmoeder!
  - shape: {art: mushroom}
    start: fairy
    finish: tulip
    caption:
      en: Flutter over the toadstool to the tulip!
      de: Flattere über den Fliegenpilz zur Tulpe!
      fr: Survole le champignon jusqu’à la tulipe !
      es: ¡Revolotea sobre el hongo hasta el tulipán!
      it: Svolazza sopra il fungo fino al tulipano!
      pt: Voe sobre o cogumelo até a tulipa!
      nl: Fladder over de paddenstoel naar de tulp!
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
  - shape: swan
    start: prince
    finish: rose
    caption:
      en: Glide with the swan to the rose!
      de: Gleite mit dem Schwan zur Rose!
      fr: Glisse avec le cygne jusqu’à la rose !
      es: ¡Deslízate con el cisne hasta la rosa!
      it: Scivola con il cigno fino alla rosa!
      pt: Deslize com o cisne até a rosa!
      nl: Zwem met de zwaan naar de roos!
  - shape: circle
    ways: paths
    start: dragon
    finish: gem
    caption:
      en: Fly with the dragon to the jewel!
      de: Flieg mit dem Drachen zum Edelstein!
      fr: Vole avec le dragon jusqu’au diamant !
      es: ¡Vuela con el dragón hasta la joya!
      it: Vola con il drago fino alla gemma!
      pt: Voe com o dragão até a joia!
      nl: Vlieg met de draak naar de diamant!
  - shape: {art: frog}
    start: princess
    finish: prince
    caption:
      en: Turn the frog back into a prince!
      de: Verwandle den Frosch in einen Prinzen!
      fr: Transforme la grenouille en prince !
      es: ¡Convierte a la rana en un príncipe!
      it: Trasforma il ranocchio in un principe!
      pt: Transforme o sapo em príncipe!
      nl: Tover de kikker om in een prins!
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
  - shape: {art: crystal-ball}
    start: wizard
    finish: dragon
    caption:
      en: Spot the dragon in the crystal ball!
      de: Entdecke den Drachen in der Zauberkugel!
      fr: Découvre le dragon dans la boule de cristal !
      es: ¡Descubre al dragón en la bola de cristal!
      it: Scopri il drago nella sfera di cristallo!
      pt: Descubra o dragão na bola de cristal!
      nl: Ontdek de draak in de glazen bol!
  - shape: rectangle
    ways: paths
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
  - shape: {art: book}
    start: elf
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
  - shape: {art: shield}
    start: prince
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
    start: king
    finish: crown
    caption:
      en: Show the king the way to his crown!
      de: Zeig dem König den Weg zu seiner Krone!
      fr: Montre au roi le chemin de sa couronne !
      es: ¡Guía al rey hasta su corona!
      it: Mostra al re la strada per la corona!
      pt: Mostre ao rei o caminho até a coroa!
      nl: Wijs de koning de weg naar zijn kroon!
