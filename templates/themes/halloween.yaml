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
  characters: [ghost, black-cat, bat, owl]
front: [title, copyright, belongs-to, how-to]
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
    ways: paths
    start: witch
    finish: broom
    caption:
      en: Help the witch find her broom!
      de: Hilf der Hexe, ihren Besen zu finden!
      fr: Aide la sorcière à retrouver son balai !
      es: ¡Ayuda a la bruja a encontrar su escoba!
      it: Aiuta la strega a ritrovare la scopa!
      pt: Ajude a bruxa a achar a vassoura!
      nl: Help de heks haar bezem te vinden!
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
  - shape: {art: ghost}
    start: girl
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
    ways: paths
    start: boy
    finish: candy
    caption:
      en: Trick or treat! Find the candy!
      de: Süßes oder Saures! Finde das Bonbon!
      fr: Des bonbons ou un sort ! Trouve le bonbon !
      es: ¡Dulce o truco! ¡Encuentra el caramelo!
      it: Dolcetto o scherzetto? Trova la caramella!
      pt: Doces ou travessuras? Ache a bala!
      nl: Trick or treat! Zoek het snoepje!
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
  - shape: rectangle
    start: candle
    finish: pumpkin
    caption:
      en: Light up the pumpkin with the candle!
      de: Bring den Kürbis mit der Kerze zum Leuchten!
      fr: Allume la citrouille avec la bougie !
      es: ¡Ilumina la calabaza con la vela!
      it: Illumina la zucca con la candela!
      pt: Ilumine a abóbora com a vela!
      nl: Zet het kaarsje in de pompoen!
  - shape: mushroom
    start: witch
    finish: potion
    caption:
      en: Pick a toadstool for the magic potion!
      de: Pflück einen Pilz für den Zaubertrank!
      fr: Cueille un champignon pour la potion magique !
      es: ¡Recoge un hongo para la poción mágica!
      it: Raccogli un fungo per la pozione magica!
      pt: Colha um cogumelo para a poção mágica!
      nl: Pluk een paddenstoel voor de toverdrank!
  - shape: circle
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
    ways: paths
    start: vampire
    finish: chocolate
    caption:
      en: Can the vampire find the chocolate?
      de: Findet der Vampir die Schokolade?
      fr: Le vampire va-t-il trouver le chocolat ?
      es: ¿Encontrará el vampiro el chocolate?
      it: Il vampiro troverà il cioccolato?
      pt: Será que o vampiro acha o chocolate?
      nl: Kan de vampier de chocola vinden?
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
  - shape: {art: crystal-ball}
    start: wizard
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
    grid: hex
    start: black-cat
    finish: witch
    caption:
      en: Bring the cat back to the witch!
      de: Bring die Katze zurück zur Hexe!
      fr: Ramène le chat à la sorcière !
      es: ¡Lleva al gato de vuelta con la bruja!
      it: Riporta il gatto dalla strega!
      pt: Leve o gato de volta para a bruxa!
      nl: Breng de kat terug naar de heks!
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
    ways: paths
    start: hedgehog
    finish: autumn-leaves
    caption:
      en: Scurry with the hedgehog to the leaves!
      de: Husch mit dem Igel zum Herbstlaub!
      fr: Trottine avec le hérisson jusqu’aux feuilles !
      es: ¡Corretea con el erizo hasta las hojas!
      it: Zampetta con il riccio fino alle foglie!
      pt: Corra com o ouriço até as folhas!
      nl: Scharrel met de egel naar de herfstbladeren!
