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
  - shape: boot
    start: santa
    finish: chocolate
    caption:
      en: Fill the stocking with chocolate!
      de: Füll den Stiefel mit Schokolade!
      fr: Remplis la botte de chocolat !
      es: ¡Llena la bota de chocolate!
      it: Riempi la calza di cioccolato!
      pt: Encha a bota de chocolate!
      nl: Vul de kerstsok met chocola!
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
  - shape: {art: santa}
    start: deer
    finish: gift
    caption:
      en: Help Santa find the present!
      de: Hilf dem Weihnachtsmann, das Geschenk zu finden!
      fr: Aide le père Noël à trouver le cadeau !
      es: ¡Ayuda a Papá Noel a encontrar el regalo!
      it: Aiuta Babbo Natale a trovare il regalo!
      pt: Ajude o Papai Noel a achar o presente!
      nl: Help de Kerstman het cadeau te vinden!
  - shape: rectangle
    grid: hex
    ways: paths
    start: envelope
    finish: santa
    caption:
      en: Send your letter to Santa!
      de: Schick deinen Wunschzettel zum Weihnachtsmann!
      fr: Envoie ta lettre au père Noël !
      es: ¡Envía tu carta a Papá Noel!
      it: Spedisci la tua letterina a Babbo Natale!
      pt: Mande sua cartinha para o Papai Noel!
      nl: Stuur je brief naar de Kerstman!
  - shape: {art: gift}
    start: girl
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
  - shape: circle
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
    start: snowflake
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
    start: candle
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
    start: santa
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
    start: mrs-claus
    finish: deer
    caption:
      en: Guide Mrs. Claus to the reindeer!
      de: Zeig der Weihnachtsfrau den Weg zum Rentier!
      fr: Guide la mère Noël jusqu’au renne !
      es: ¡Guía a Mamá Noel hasta el reno!
      it: Guida Mamma Natale dalla renna!
      pt: Guie a Mamãe Noel até a rena!
      nl: Wijs de Kerstvrouw de weg naar het rendier!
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
