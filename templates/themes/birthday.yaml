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
hazards:
  - picture: cactus
    caption:
      en: Ouch! Keep away from the cactuses!
      de: Autsch! Halte dich von den Kakteen fern!
      fr: Ça pique ! Évite les cactus !
      es: ¡No toques los cactus, que pinchan!
      it: Ahi! Stai alla larga dai cactus!
      pt: Ai! Fique longe dos cactos!
      nl: Au! Blijf uit de buurt van de cactussen!
  - picture: rain
    caption:
      en: Stay dry! Dodge the rain clouds!
      de: Bleib trocken! Weich den Regenwolken aus!
      fr: Reste au sec ! Évite les nuages de pluie !
      es: ¡No te mojes! ¡Esquiva las nubes!
      it: Non bagnarti! Evita le nuvole!
      pt: Não se molhe! Desvie das nuvens!
      nl: Blijf droog! Ontwijk de regenwolken!
  - picture: bee
    caption:
      en: Dodge the bees. They sting!
      de: Weich den Bienen aus. Sie stechen!
      fr: Évite les abeilles, elles piquent !
      es: ¡Esquiva las abejas, que pican!
      it: "Evita le api: pungono!"
      pt: Desvie das abelhas. Elas picam!
      nl: Ontwijk de bijen. Ze steken!
  - picture: chili
    caption:
      en: Too hot! Don’t touch any peppers!
      de: Zu scharf! Berühre keine Chilischote!
      fr: Ça brûle ! Ne touche aucun piment !
      es: ¡Cómo pica! ¡No toques ningún chile!
      it: Brucia! Non toccare nessun peperoncino!
      pt: Arde! Não toque em nenhuma pimenta!
      nl: Te heet! Raak geen enkele peper aan!
collect:
  - picture: lollipop
    caption:
      en: Grab all {count} lollipops!
      de: Schnapp dir alle {count} Lutscher!
      fr: Attrape les {count} sucettes !
      es: ¡Atrapa las {count} paletas!
      it: Acchiappa tutti e {count} i lecca-lecca!
      pt: Pegue todos os {count} pirulitos!
      nl: Pak alle {count} lolly’s!
  - picture: donut
    caption:
      en: Gobble up all {count} donuts!
      de: Verputze alle {count} Donuts!
      fr: Dévore les {count} donuts !
      es: ¡Cómete las {count} rosquillas!
      it: Divora tutte e {count} le ciambelle!
      pt: Devore todas as {count} rosquinhas!
      nl: Eet alle {count} donuts op!
  - picture: cookie
    caption:
      en: Pick up all {count} cookies!
      de: Sammle alle {count} Kekse ein!
      fr: Ramasse les {count} biscuits !
      es: ¡Recoge las {count} galletas!
      it: Raccogli tutti e {count} i biscotti!
      pt: Pegue todos os {count} biscoitos!
      nl: Pak alle {count} koekjes!
  - picture: bow
    caption:
      en: Collect all {count} bows!
      de: Sammle alle {count} Schleifen!
      fr: Récupère les {count} nœuds !
      es: ¡Reúne los {count} lazos!
      it: Raccogli tutti e {count} i fiocchi!
      pt: Junte todos os {count} laços!
      nl: Verzamel alle {count} strikken!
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
    start: dog
    finish: balloon
    caption:
      en: Help the puppy catch its balloon!
      de: Hilf dem Hündchen, den Ballon zu fangen!
      fr: Aide le chiot à rattraper son ballon !
      es: ¡Ayuda al perrito a atrapar su globo!
      it: Aiuta il cucciolo a prendere il palloncino!
      pt: Ajude o cachorrinho a pegar o balão!
      nl: Help het hondje zijn ballon te vangen!
  - shape: crown
    start: lion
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
    start: llama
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
  - shape: oval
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
    start: poodle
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
    start: hedgehog
    finish: cake
    caption:
      en: Show the hedgehog the way to the cake!
      de: Zeig dem Igel den Weg zur Torte!
      fr: Montre au hérisson le chemin du gâteau !
      es: ¡Enséñale al erizo el camino al pastel!
      it: Mostra al riccio la strada per la torta!
      pt: Mostre ao ouriço o caminho do bolo!
      nl: Wijs de egel de weg naar de taart!
  - shape: {art: pizza}
    start: mouse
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
    finish: panda
    caption:
      en: Take the present to the birthday panda!
      de: Bring dem Panda sein Geburtstagsgeschenk!
      fr: Apporte son cadeau d’anniversaire au panda !
      es: ¡Llévale al panda su regalo de cumpleaños!
      it: Porta al panda il regalo di compleanno!
      pt: Leve o presente de aniversário ao panda!
      nl: Breng het cadeau naar de jarige panda!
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
    start: spoon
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
    start: rabbit
    finish: carousel
    caption:
      en: Run for a ride on the carousel!
      de: Lauf zum Karussell und dreh eine Runde!
      fr: Cours faire un tour de manège !
      es: ¡Corre a dar una vuelta en el carrusel!
      it: Corri a fare un giro sulla giostra!
      pt: Corra para andar no carrossel!
      nl: Ren naar de draaimolen voor een rondje!
  - shape: {art: donut}
    start: ant
    finish: milkshake
    caption:
      en: Go round the donut to the milkshake!
      de: Lauf um den Donut zum Milchshake!
      fr: Fais le tour du donut jusqu’au milk-shake !
      es: ¡Rodea la rosquilla hasta el batido!
      it: Gira intorno alla ciambella fino al frullato!
      pt: Contorne a rosquinha até o milk-shake!
      nl: Loop om de donut naar de milkshake!
  - shape: hexagon
    grid: hex
    start: elephant
    finish: trumpet
    caption:
      en: Play a birthday tune, elephant!
      de: Spiel ein Geburtstagslied, Elefant!
      fr: Joue un air de fête, éléphant !
      es: ¡Toca el cumpleaños feliz, elefante!
      it: Suona «Tanti auguri», elefante!
      pt: Toque o parabéns, elefante!
      nl: Speel een verjaardagslied, olifant!
  - shape: {art: balloon}
    start: mouse
    finish: cloud
    caption:
      en: Up, up and away to the cloud!
      de: Schweb hoch hinauf zur Wolke!
      fr: Envole-toi jusqu’au nuage !
      es: ¡Sube y sube hasta la nube!
      it: Vola su, su, fino alla nuvola!
      pt: Suba, suba até a nuvem!
      nl: Zweef hoog naar de wolk!
  - shape: rectangle
    ways: paths
    start: dragon
    finish: candle
    caption:
      en: Light the birthday candle, dragon!
      de: Zünde die Geburtstagskerze an, Drache!
      fr: Allume la bougie, petit dragon !
      es: ¡Enciende la vela, dragoncito!
      it: Accendi la candelina, draghetto!
      pt: Acenda a velinha, dragão!
      nl: Steek het kaarsje aan, draak!
  - shape: {art: cake-slice}
    start: squirrel
    finish: plate
    caption:
      en: Put a slice of cake on the plate!
      de: Leg ein Stück Torte auf den Teller!
      fr: Pose la part de gâteau dans l’assiette !
      es: ¡Pon un trozo de pastel en el plato!
      it: Metti una fetta di torta nel piatto!
      pt: Ponha uma fatia de bolo no prato!
      nl: Leg een stuk taart op het bord!
  - shape: circle
    grid: contour
    start: bow
    finish: gift
    caption:
      en: Tie a bow on the present!
      de: Binde eine Schleife ums Geschenk!
      fr: Mets un joli nœud sur le cadeau !
      es: ¡Ponle un lazo al regalo!
      it: Metti un fiocco sul regalo!
      pt: Ponha um laço no presente!
      nl: Doe een strik om het cadeau!
  - shape: teddy_bear
    start: envelope
    finish: party-popper
    caption:
      en: Invite Teddy to the party!
      de: Lade den Teddy zur Party ein!
      fr: Invite Nounours à la fête !
      es: ¡Invita al osito a la fiesta!
      it: Invita l’orsetto alla festa!
      pt: Convide o ursinho para a festa!
      nl: Nodig Beer uit voor het feest!
  - shape: rectangle
    ways: paths
    start: monkey
    finish: bicycle
    caption:
      en: Wow! A new bike for Monkey!
      de: Toll, ein neues Fahrrad für den Affen!
      fr: Waouh ! Un vélo tout neuf pour le singe !
      es: ¡Una bici nueva para el mono!
      it: Che bello! Una bici nuova per la scimmia!
      pt: Oba! Uma bicicleta nova para o macaco!
      nl: Wauw, een nieuwe fiets voor Aap!
  - shape: {art: top-hat}
    start: wand
    finish: rabbit
    caption:
      en: Conjure a rabbit out of the hat!
      de: Zaubere ein Kaninchen aus dem Hut!
      fr: Fais sortir un lapin du chapeau !
      es: ¡Saca un conejo del sombrero!
      it: Fai uscire un coniglio dal cilindro!
      pt: Tire um coelho da cartola!
      nl: Tover een konijn uit de hoed!
  - shape: rectangle
    grid: hex
    start: penguin
    finish: ice-cream
    caption:
      en: Get the ice cream before it melts!
      de: Hol das Eis, bevor es schmilzt!
      fr: Attrape la glace avant qu’elle fonde !
      es: ¡Alcanza el helado antes de que se derrita!
      it: Prendi il gelato prima che si sciolga!
      pt: Pegue o sorvete antes que derreta!
      nl: Pak het ijsje voordat het smelt!
  - shape: {art: gift}
    start: scissors
    finish: robot
    caption:
      en: Snip the ribbon! What’s inside?
      de: Schneid das Band durch! Was ist drin?
      fr: Coupe le ruban ! Qu’y a-t-il dedans ?
      es: ¡Corta la cinta! ¿Qué hay dentro?
      it: Taglia il nastro! Che cosa c’è dentro?
      pt: Corte a fita! O que tem dentro?
      nl: Knip het lint door! Wat zit erin?
  - shape: rectangle
    ways: paths
    start: bow
    finish: donkey
    caption:
      en: Pin the bow on the donkey!
      de: Steck dem Esel die Schleife an!
      fr: Accroche le nœud sur l’âne !
      es: ¡Ponle el lazo al burro!
      it: Attacca il fiocco all’asinello!
      pt: Prenda o laço no burrinho!
      nl: Prik de strik op de ezel!
  - shape: {art: unicorn}
    start: cat
    finish: cupcake
    caption:
      en: Treat the unicorn to a cupcake!
      de: Schenk dem Einhorn ein Törtchen!
      fr: Offre un petit gâteau à la licorne !
      es: ¡Invita al unicornio a un pastelito!
      it: Offri un dolcetto all’unicorno!
      pt: Ofereça um bolinho ao unicórnio!
      nl: Trakteer de eenhoorn op een cakeje!
  - shape: rectangle
    start: duck
    finish: chair
    caption:
      en: The music stopped! Find a chair!
      de: Die Musik ist aus! Schnell zum Stuhl!
      fr: La musique s’arrête ! Trouve une chaise !
      es: ¡Paró la música! ¡Busca una silla!
      it: La musica è finita! Trova una sedia!
      pt: A música parou! Ache uma cadeira!
      nl: De muziek stopt! Zoek een stoel!
  - shape: {art: cake}
    start: candle
    finish: star
    caption:
      en: Blow out the candles and make a wish!
      de: Puste die Kerzen aus und wünsch dir was!
      fr: Souffle les bougies et fais un vœu !
      es: ¡Sopla las velas y pide un deseo!
      it: Spegni le candeline ed esprimi un desiderio!
      pt: Sopre as velinhas e faça um pedido!
      nl: Blaas de kaarsjes uit en doe een wens!
  - shape: rectangle
    ways: paths
    start: fox
    finish: kite
    caption:
      en: Run and fly your new kite, Fox!
      de: Lass deinen neuen Drachen steigen, Fuchs!
      fr: Fais voler ton cerf-volant, renard !
      es: ¡Corre a volar tu cometa nueva, zorro!
      it: Fai volare il tuo aquilone, volpe!
      pt: Vá soltar sua pipa nova, raposa!
      nl: Laat je nieuwe vlieger op, Vos!
  - shape: house
    start: dog
    finish: gift
    caption:
      en: Hunt through the house for the present!
      de: Such im ganzen Haus nach dem Geschenk!
      fr: Cherche le cadeau dans toute la maison !
      es: ¡Busca el regalo por toda la casa!
      it: Cerca il regalo in tutta la casa!
      pt: Procure o presente pela casa toda!
      nl: Zoek het cadeau in het hele huis!
  - shape: circle
    grid: contour
    start: camera
    finish: koala
    caption:
      en: Say cheese, birthday koala!
      de: Bitte lächeln, Geburtstagskoala!
      fr: Souris pour la photo, petit koala !
      es: ¡Sonríe para la foto, koala!
      it: Sorridi per la foto, koala!
      pt: Sorria para a foto, coala!
      nl: Lach eens voor de foto, jarige koala!
  - shape: {art: cookie}
    start: hamster
    finish: milk
    caption:
      en: Crunch the cookie, then sip the milk!
      de: Knabber den Keks und trink die Milch!
      fr: Croque le biscuit, puis bois le lait !
      es: ¡Cómete la galleta y bébete la leche!
      it: Sgranocchia il biscotto e bevi il latte!
      pt: Coma o biscoito e beba o leite!
      nl: Knabbel het koekje op en drink de melk!
  - shape: rectangle
    ways: paths
    start: owl
    finish: fireworks
    caption:
      en: Stay up late for the fireworks!
      de: Bleib wach bis zum Feuerwerk!
      fr: Reste debout pour le feu d’artifice !
      es: ¡Quédate a ver los fuegos artificiales!
      it: Resta a vedere i fuochi d’artificio!
      pt: Fique para ver os fogos de artifício!
      nl: Blijf op voor het vuurwerk!
