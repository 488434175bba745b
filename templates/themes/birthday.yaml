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
  characters: [teddy-bear, balloons, pinata, party-hat]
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
    grid: square
    skin: street
    start: car
    finish: balloons
    caption:
      en: Drive across town to the party!
      de: Fahr quer durch die Stadt zur Party!
      fr: Traverse la ville pour aller à la fête !
      es: ¡Cruza la ciudad hasta la fiesta!
      it: Attraversa la città fino alla festa!
      pt: Atravesse a cidade até a festa!
      nl: Rijd door de stad naar het feest!
  - shape: {art: balloons}
    start: teddy-bear
    finish: rainbow
    caption:
      en: Float with the balloons to the rainbow!
      de: Schweb mit den Ballons zum Regenbogen!
      fr: Vole avec les ballons vers l’arc-en-ciel !
      es: ¡Vuela con los globos hasta el arcoíris!
      it: Vola coi palloncini fino all’arcobaleno!
      pt: Voe com os balões até o arco-íris!
      nl: Zweef met de ballonnen naar de regenboog!
  - shape: {art: party-hat}
    start: dog
    finish: party-popper
    caption:
      en: Put on your party hat, puppy!
      de: Setz deinen Partyhut auf, Hündchen!
      fr: Mets ton chapeau de fête, petit chien !
      es: ¡Ponte el gorro de fiesta, perrito!
      it: Mettiti il cappellino, cagnolino!
      pt: Ponha o chapéu de festa, cachorrinho!
      nl: Zet je feestmuts op, hondje!
  - shape: rectangle
    terraces: castle
    start: party-face
    finish: cake
    caption:
      en: Climb the castle stairs to the cake!
      de: Steig die Burgtreppen zur Torte hinauf!
      fr: Monte l’escalier du château vers le gâteau !
      es: ¡Sube por el castillo hasta el pastel!
      it: Sali le scale del castello fino alla torta!
      pt: Suba as escadas do castelo até o bolo!
      nl: Klim de kasteeltrappen op naar de taart!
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
  - shape: circle
    skin: hedge
    start: cat
    finish: gift
    caption:
      en: A present is hidden among the hedges!
      de: Zwischen den Hecken liegt ein Geschenk!
      fr: Un cadeau est caché entre les haies !
      es: ¡Hay un regalo escondido entre los setos!
      it: C’è un regalo nascosto tra le siepi!
      pt: Tem um presente entre as cercas vivas!
      nl: Er ligt een cadeau tussen de heggen!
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
  - shape: rectangle
    grid: square
    skin: rails
    start: train
    finish: party-hat
    caption:
      en: All aboard the birthday train!
      de: Alle einsteigen in den Geburtstagszug!
      fr: En voiture dans le train d’anniversaire !
      es: ¡Todos al tren del cumpleaños!
      it: Tutti sul treno del compleanno!
      pt: Todos a bordo do trem do aniversário!
      nl: Allemaal in de verjaardagstrein!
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
    grid: organic
    skin: burrow
    start: rabbit
    finish: cake
    caption:
      en: There’s a party down in the burrow!
      de: Unten im Bau steigt eine Party!
      fr: C’est la fête au fond du terrier !
      es: ¡Hay fiesta en la madriguera!
      it: C’è una festa giù nella tana!
      pt: Tem festa lá na toca!
      nl: Er is feest in het konijnenhol!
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
  - shape: oval
    grid: organic
    skin: river
    start: duck
    finish: balloons
    caption:
      en: Paddle down the river to the party!
      de: Paddle den Fluss hinunter zur Party!
      fr: Descends la rivière jusqu’à la fête !
      es: ¡Nada río abajo hasta la fiesta!
      it: Scendi lungo il fiume fino alla festa!
      pt: Desça o rio até a festa!
      nl: Peddel de rivier af naar het feest!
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
  - shape: rectangle
    grid: square
    skin: pipes
    start: strawberry
    finish: milkshake
    caption:
      en: Through the pipes to make a milkshake!
      de: Ab durch die Rohre in den Milchshake!
      fr: Suis les tuyaux jusqu’au milk-shake !
      es: ¡Por los tubos hasta el batido!
      it: Segui i tubi fino al frullato!
      pt: Pelos canos até o milk-shake!
      nl: Door de buizen naar de milkshake!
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
    skin: ice
    start: penguin
    finish: ice-cream
    caption:
      en: Slide over the ice for an ice cream!
      de: Schlittere übers Eis zur Eistüte!
      fr: Glisse sur la banquise jusqu’à la glace !
      es: ¡Deslízate por el hielo hasta el helado!
      it: Scivola sul ghiaccio fino al gelato!
      pt: Deslize pelo gelo até o sorvete!
      nl: Glijd over het ijs naar het ijsje!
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
  - shape: rectangle
    grid: hex
    skin: street
    start: clown
    finish: party-hat
    caption:
      en: Drive the clown to his party hat!
      de: Fahr den Clown zu seinem Partyhut!
      fr: Conduis le clown à son chapeau de fête !
      es: ¡Lleva al payaso hasta su gorro de fiesta!
      it: Porta il clown al suo cappellino!
      pt: Leve o palhaço até o chapéu de festa!
      nl: Rijd de clown naar zijn feesthoedje!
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
  - shape: rectangle
    grid: hex
    start: hot-air-balloon
    finish: cake
    caption:
      en: Fly the balloon to the cake!
      de: Flieg mit dem Ballon zur Torte!
      fr: Vole en ballon jusqu’au gâteau !
      es: ¡Vuela en globo hasta la tarta!
      it: Vola in mongolfiera fino alla torta!
      pt: Voe de balão até o bolo!
      nl: Vlieg met de ballon naar de taart!
  - shape: heart
    skin: hedge
    start: teddy-bear
    finish: party-hat
    caption:
      en: Find Teddy’s party hat in the garden!
      de: Finde Teddys Partyhut im Garten!
      fr: Trouve le chapeau de fête dans le jardin !
      es: ¡Busca el gorro de fiesta en el jardín!
      it: Trova il cappellino in giardino!
      pt: Ache o chapéu de festa no jardim!
      nl: Zoek Teddy’s feestmuts in de tuin!
  - shape: rectangle
    ways: paths
    start: baby-dragon
    finish: candle
    caption:
      en: Light the birthday candle, dragon!
      de: Zünde die Geburtstagskerze an, Drache!
      fr: Allume la bougie, petit dragon !
      es: ¡Enciende la vela, dragoncito!
      it: Accendi la candelina, draghetto!
      pt: Acenda a velinha, dragão!
      nl: Steek het kaarsje aan, draak!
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
  - shape: rectangle
    skin: stone
    start: knight
    finish: cake-slice
    caption:
      en: Search the castle for a slice of cake!
      de: Such in der Burg nach einem Stück Torte!
      fr: Cherche une part de gâteau au château !
      es: ¡Busca un trozo de pastel en el castillo!
      it: Cerca una fetta di torta nel castello!
      pt: Procure uma fatia de bolo no castelo!
      nl: Zoek een stuk taart in het kasteel!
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
    grid: square
    skin: street
    start: bicycle
    finish: house
    caption:
      en: Cycle down the streets to the party!
      de: Radle durch die Straßen zur Feier!
      fr: Pédale dans les rues jusqu’à la fête !
      es: ¡Pedalea por las calles hasta la fiesta!
      it: Pedala per le strade fino alla festa!
      pt: Pedale pelas ruas até a festa!
      nl: Fiets door de straten naar het feestje!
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
    grid: square
    skin: burrow
    start: hedgehog
    finish: balloons
    caption:
      en: Careful with the balloons, hedgehog!
      de: Vorsicht mit den Luftballons, Igel!
      fr: Attention aux ballons, hérisson !
      es: ¡Cuidado con los globos, erizo!
      it: Attento ai palloncini, riccio!
      pt: Cuidado com os balões, ouriço!
      nl: Pas op met de ballonnen, egel!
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
  - shape: rectangle
    skin: hedge
    start: pinata
    finish: treasure-chest
    caption:
      en: Hunt from the piñata to the treasure!
      de: Such den Weg von der Piñata zum Schatz!
      fr: File de la piñata jusqu’au trésor !
      es: ¡Corre de la piñata al tesoro!
      it: Corri dalla pignatta al tesoro!
      pt: Corra da pinhata até o tesouro!
      nl: Speur van de piñata naar de schat!
  - shape: hexagon
    grid: hex
    skin: burrow
    start: mouse
    finish: cupcake
    caption:
      en: Dig a tunnel to the cupcake!
      de: Grab einen Tunnel zum Törtchen!
      fr: Creuse un tunnel jusqu’au cupcake !
      es: ¡Cava un túnel hasta el pastelito!
      it: Scava un tunnel fino al dolcetto!
      pt: Cave um túnel até o bolinho!
      nl: Graaf een tunnel naar de cupcake!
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
  - shape: {art: birthday-scene}
    start: party-hat
    finish: balloons
    caption:
      en: Happy birthday! Cross the giant cake!
      de: Alles Gute! Quer durch die Riesentorte!
      fr: Bon anniversaire ! Traverse le gâteau !
      es: ¡Felicidades! ¡Cruza el pastel gigante!
      it: Auguri! Attraversa la torta gigante!
      pt: Parabéns! Atravesse o bolo gigante!
      nl: Gefeliciteerd! Dwars door de reuzentaart!
  - shape: rectangle
    terraces: ice
    start: penguin
    finish: balloons
    caption:
      en: Up the icy stairs to the balloons!
      de: Die Eistreppen hinauf zu den Ballons!
      fr: Monte l’escalier de glace vers les ballons !
      es: ¡Sube la escalera helada hasta los globos!
      it: Su per le scale di ghiaccio ai palloncini!
      pt: Suba a escada de gelo até os balões!
      nl: De ijstrappen op naar de ballonnen!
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
    skin: hedge
    start: party-face
    finish: pinata
    caption:
      en: Find the piñata at the garden party!
      de: Finde die Piñata auf dem Gartenfest!
      fr: Trouve la piñata dans le jardin !
      es: ¡Busca la piñata en el jardín!
      it: Trova la pignatta alla festa in giardino!
      pt: Ache a pinhata na festa do jardim!
      nl: Zoek de piñata op het tuinfeest!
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
  - shape: rectangle
    ways: paths
    start: friendly-monster
    finish: cupcake
    caption:
      en: The monster smells a cupcake!
      de: Das Monster riecht einen Cupcake!
      fr: Le monstre a flairé un cupcake !
      es: ¡El monstruo huele un pastelito!
      it: Il mostro sente profumo di cupcake!
      pt: O monstro farejou um bolinho!
      nl: Het monster ruikt een cupcake!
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
    grid: hex
    skin: rails
    start: gift
    finish: baby-dragon
    caption:
      en: Send the dragon a present by train!
      de: Schick dem Drachen ein Geschenk per Zug!
      fr: Envoie un cadeau au dragon par le train !
      es: ¡Manda un regalo en tren al dragón!
      it: Manda un regalo al drago in treno!
      pt: Mande um presente de trem ao dragão!
      nl: Stuur de draak een cadeau met de trein!
  - shape: oval
    skin: rails
    start: train
    finish: circus
    caption:
      en: Ride the train to the birthday circus!
      de: Fahr mit dem Zug zum Geburtstagszirkus!
      fr: Prends le train jusqu’au cirque !
      es: ¡Ve en tren hasta el circo!
      it: Prendi il treno fino al circo!
      pt: Vá de trem até o circo!
      nl: Rijd met de trein naar het circus!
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
    start: party-hat
    finish: baby-dinosaur
    caption:
      en: Give the little dinosaur a party hat!
      de: Gib dem kleinen Dino einen Partyhut!
      fr: Donne un chapeau de fête au petit dino !
      es: ¡Dale un gorro de fiesta al dinosaurio!
      it: Dai un cappellino al piccolo dinosauro!
      pt: Dê um chapéu de festa ao dinossauro!
      nl: Geef de kleine dino een feesthoedje!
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
    grid: hex
    skin: river
    start: sailboat
    finish: gift
    caption:
      en: Sail up the river to your present!
      de: Segle den Fluss hinauf zum Geschenk!
      fr: Remonte la rivière jusqu’à ton cadeau !
      es: ¡Navega río arriba hasta tu regalo!
      it: Risali il fiume fino al tuo regalo!
      pt: Veleje rio acima até o seu presente!
      nl: Zeil de rivier op naar je cadeau!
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
  - shape: rectangle
    grid: organic
    skin: river
    start: frog
    finish: cake-slice
    caption:
      en: Swim over for some cake, frog!
      de: Schwimm zum Kuchen, Frosch!
      fr: Nage jusqu’au gâteau, grenouille !
      es: ¡Nada hasta la tarta, ranita!
      it: Nuota fino alla torta, ranocchio!
      pt: Nade até o bolo, sapinho!
      nl: Zwem naar de taart, kikker!
