# Cake, presents and balloons. The captions are model-written, in all languages.
palette:
  main: "#d63384"
  dark: "#43204a"
  accent: "#ffd93d"
  paper: "#fff9ec"
  ground: "#aee6e6"
  bright: ["#ffd93d", "#4fd0e0", "#ff9147", "#93e05f", "#b99cff"]
fonts: {heading: fredoka, body: andika, cover: luckiest-guy}
frame: {top: bunting, bottom: scallops}
scenery:
  ground: [gift, cake, cupcake, balloon, candle, sundae]
  sky: [confetti, dots, stars]
cover:
  layout: cards
  color: "#21b5c4"
  characters: [teddy-bear, pinata, party-face, unicorn]
front: [title, copyright, belongs-to, how-to]
stories:
  - shape: {art: cake}
    start: party-face
    finish: gift
    caption:
      en: Cross the cake to reach the present!
      de: Geh durch die Torte zum Geschenk!
      fr: Traverse le gâteau jusqu’au cadeau !
      es: ¡Cruza el pastel hasta el regalo!
      it: Attraversa la torta fino al regalo!
      pt: Atravesse o bolo até o presente!
      nl: Ga door de taart naar het cadeau!
  - shape: rectangle
    ways: paths
    start: girl
    finish: balloon
    caption:
      en: Help the girl catch her balloon!
      de: Hilf dem Mädchen, den Luftballon zu fangen!
      fr: Aide la fillette à rattraper son ballon !
      es: ¡Ayuda a la niña a atrapar su globo!
      it: Aiuta la bambina a prendere il palloncino!
      pt: Ajude a menina a pegar o balão!
      nl: Help het meisje haar ballon te vangen!
  - shape: crown
    start: boy
    finish: party-popper
    caption:
      en: Put on the crown and start the party!
      de: Setz die Krone auf und lass die Party steigen!
      fr: Mets la couronne et que la fête commence !
      es: ¡Ponte la corona y que empiece la fiesta!
      it: Metti la corona e dai il via alla festa!
      pt: Ponha a coroa e comece a festa!
      nl: Zet de kroon op en begin het feest!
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
  - shape: circle
    grid: contour
    start: candle
    finish: cake
    caption:
      en: Put the candle on the cake!
      de: Steck die Kerze auf die Torte!
      fr: Pose la bougie sur le gâteau !
      es: ¡Pon la vela en el pastel!
      it: Metti la candelina sulla torta!
      pt: Coloque a velinha no bolo!
      nl: Zet het kaarsje op de taart!
  - shape: {art: cupcake}
    start: mouse
    finish: strawberry
    caption:
      en: Nibble through the cupcake to the berry!
      de: Knabbere dich durch den Muffin zur Erdbeere!
      fr: Grignote le petit gâteau jusqu’à la fraise !
      es: ¡Mordisquea el pastelito hasta llegar a la fresa!
      it: Sgranocchia il dolcetto fino alla fragola!
      pt: Vá mordiscando o bolinho até o morango!
      nl: Knabbel door het cakeje naar de aardbei!
  - shape: rectangle
    grid: hex
    ways: paths
    start: envelope
    finish: mailbox
    caption:
      en: Mail the party invitation!
      de: Bring die Einladung zum Briefkasten!
      fr: Va poster l’invitation à la fête !
      es: ¡Echa la invitación al buzón!
      it: Imbuca l’invito alla festa!
      pt: Leve o convite até a caixa de correio!
      nl: Doe de uitnodiging in de brievenbus!
  - shape: {art: teddy-bear}
    start: gift
    finish: cake-slice
    caption:
      en: Fetch Teddy a slice of cake!
      de: Hol dem Teddy ein Stück Torte!
      fr: Va chercher une part de gâteau pour Nounours !
      es: ¡Tráele un trozo de pastel al osito!
      it: Prendi una fetta di torta per l’orsetto!
      pt: Busque uma fatia de bolo para o ursinho!
      nl: Haal een stuk taart voor de beer!
  - shape: rectangle
    start: boy
    finish: pinata
    caption:
      en: Can you get to the piñata?
      de: Schaffst du es bis zur Piñata?
      fr: Vas-tu arriver jusqu’à la piñata ?
      es: ¿Puedes llegar hasta la piñata?
      it: Riesci ad arrivare alla pignatta?
      pt: Você consegue chegar à pinhata?
      nl: Kun jij bij de piñata komen?
  - shape: balloon
    start: teddy-bear
    finish: rainbow
    caption:
      en: Float with the balloon to the rainbow!
      de: Schweb mit dem Luftballon zum Regenbogen!
      fr: Envole-toi avec le ballon vers l’arc-en-ciel !
      es: ¡Flota con el globo hasta el arcoíris!
      it: Vola con il palloncino fino all’arcobaleno!
      pt: Flutue com o balão até o arco-íris!
      nl: Zweef met de ballon naar de regenboog!
  - shape: circle
    ways: paths
    start: pinata
    finish: candy
    caption:
      en: Follow the trail from piñata to candy!
      de: Folge dem Weg von der Piñata zum Bonbon!
      fr: Suis le chemin de la piñata au bonbon !
      es: ¡Sigue el camino de la piñata al caramelo!
      it: Segui la strada dalla pignatta alla caramella!
      pt: Siga o caminho da pinhata até a bala!
      nl: Volg de weg van de piñata naar het snoepje!
  - shape: {art: circus}
    start: girl
    finish: clown
    caption:
      en: Look for the clown in the circus tent!
      de: Such den Clown im Zirkuszelt!
      fr: Cherche le clown sous le chapiteau !
      es: ¡Busca al payaso en la carpa del circo!
      it: Cerca il pagliaccio nel tendone del circo!
      pt: Procure o palhaço na tenda do circo!
      nl: Zoek de clown in de circustent!
  - shape: hexagon
    grid: hex
    start: grandma
    finish: cake
    caption:
      en: Show Grandma the way to the cake!
      de: Zeig Oma den Weg zur Torte!
      fr: Montre à Mamie le chemin du gâteau !
      es: ¡Guía a la abuela hasta el pastel!
      it: Mostra alla nonna la strada per la torta!
      pt: Mostre à vovó o caminho até o bolo!
      nl: Wijs oma de weg naar de taart!
  - shape: {art: pizza}
    start: boy
    finish: juice
    caption:
      en: Munch through the pizza to the juice!
      de: Futtere dich durch die Pizza zum Saft!
      fr: Croque la pizza et trouve le jus de pomme !
      es: ¡Cómete la pizza y llega hasta el jugo!
      it: Mangia la pizza e raggiungi il succo!
      pt: Coma a pizza e chegue até o suco!
      nl: Smul van de pizza en zoek het sap!
  - shape: rectangle
    ways: paths
    start: gift
    finish: girl
    caption:
      en: Take the present to the birthday girl!
      de: Bring dem Geburtstagskind das Geschenk!
      fr: Apporte le cadeau à la reine de la fête !
      es: ¡Llévale el regalo a la cumpleañera!
      it: Porta il regalo alla festeggiata!
      pt: Leve o presente para a aniversariante!
      nl: Breng het cadeau naar de jarige!
  - shape: ice_cream
    start: party-face
    finish: lollipop
    caption:
      en: Slide over the ice cream to the lollipop!
      de: Rutsch über das Eis zum Lutscher!
      fr: Glisse sur la glace jusqu’à la sucette !
      es: ¡Deslízate por el helado hasta la paleta!
      it: Scivola sul gelato fino al lecca-lecca!
      pt: Escorregue pelo sorvete até o pirulito!
      nl: Glij over het ijsje naar de lolly!
  - shape: {art: popcorn}
    start: clown
    finish: balloon
    caption:
      en: Pop through the popcorn to the balloon!
      de: Hüpf durch das Popcorn zum Luftballon!
      fr: Saute dans le pop-corn jusqu’au ballon !
      es: ¡Salta entre las palomitas hasta el globo!
      it: Salta tra i popcorn fino al palloncino!
      pt: Pule pela pipoca até o balão!
      nl: Spring door de popcorn naar de ballon!
  - shape: rectangle
    grid: hex
    start: party-face
    finish: drum
    caption:
      en: Dance all the way to the drum!
      de: Tanz bis zur Trommel!
      fr: Danse jusqu’au tambour !
      es: ¡Baila hasta llegar al tambor!
      it: Balla fino al tamburo!
      pt: Vá dançando até o tambor!
      nl: Dans helemaal naar de trommel!
  - shape: {art: sundae}
    start: girl
    finish: strawberry
    caption:
      en: Top the ice cream with a strawberry!
      de: Hol eine Erdbeere für den Eisbecher!
      fr: Ajoute une fraise sur la coupe de glace !
      es: ¡Decora el helado con una fresa!
      it: Decora il gelato con una fragola!
      pt: Enfeite o sorvete com um morango!
      nl: Versier het ijs met een aardbei!
  - shape: rectangle
    ways: paths
    start: boy
    finish: carousel
    caption:
      en: Run for a ride on the carousel!
      de: Lauf zum Karussell und dreh eine Runde!
      fr: Cours faire un tour de manège !
      es: ¡Corre a dar una vuelta en el carrusel!
      it: Corri a fare un giro sulla giostra!
      pt: Corra para andar no carrossel!
      nl: Ren naar de draaimolen voor een rondje!
