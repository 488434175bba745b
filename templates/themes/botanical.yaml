# For adults: sprigs in the corners, and the shapes of a garden.
# The captions are model-written, in all languages.
palette:
  main: "#3f6b52"
  dark: "#1f3329"
  accent: "#c08a5b"
  paper: "#fbf9f2"
  ground: "#c9d8c0"
fonts: {heading: lora, body: lora, cover: playfair-display}
frame: {border: sprigs}
cover:
  layout: elegant
  color: "#24473a"
hazards:
  - picture: snail
    caption:
      en: Keep clear of the snails.
      de: Weiche den Schnecken aus.
      fr: Évite les escargots.
      es: Evita los caracoles.
      it: Evita le chiocciole.
      pt: Evite os caracóis.
      nl: Ontwijk de slakken.
  - picture: caterpillar
    caption:
      en: Avoid the caterpillars.
      de: Meide die Raupen.
      fr: Évite les chenilles.
      es: Evita las orugas.
      it: Evita i bruchi.
      pt: Evite as lagartas.
      nl: Vermijd de rupsen.
  - picture: cactus
    caption:
      en: Keep clear of the cacti.
      de: Halte dich von den Kakteen fern.
      fr: Ne touche aucun cactus.
      es: No toques ningún cactus.
      it: Non toccare nessun cactus.
      pt: Não toque em nenhum cacto.
      nl: Raak geen enkele cactus aan.
  - picture: mushroom
    caption:
      en: Avoid the toadstools.
      de: Meide die Fliegenpilze.
      fr: Évite les champignons.
      es: Evita los hongos.
      it: Evita i funghi.
      pt: Evite os cogumelos.
      nl: Vermijd de paddenstoelen.
collect:
  - picture: tulip
    caption:
      en: Pick all {count} tulips.
      de: Pflücke alle {count} Tulpen.
      fr: Cueille les {count} tulipes.
      es: Recoge los {count} tulipanes.
      it: Cogli tutti e {count} i tulipani.
      pt: Colha todas as {count} tulipas.
      nl: Pluk alle {count} tulpen.
  - picture: cherry-blossom
    caption:
      en: Gather all {count} blossoms.
      de: Sammle alle {count} Kirschblüten.
      fr: Ramasse les {count} fleurs de cerisier.
      es: Recoge las {count} flores de cerezo.
      it: Raccogli tutti e {count} i fiori di ciliegio.
      pt: Recolha todas as {count} flores de cerejeira.
      nl: Verzamel alle {count} kersenbloesems.
  - picture: clover
    caption:
      en: Pick all {count} clovers.
      de: Pflücke alle {count} Kleeblätter.
      fr: Cueille les {count} trèfles.
      es: Recoge los {count} tréboles.
      it: Cogli tutti e {count} i quadrifogli.
      pt: Colha todos os {count} trevos.
      nl: Pluk alle {count} klavertjes.
  - picture: maple-leaf
    caption:
      en: Collect all {count} maple leaves.
      de: Sammle alle {count} Ahornblätter.
      fr: Récupère les {count} feuilles d’érable.
      es: Reúne las {count} hojas de arce.
      it: Raccogli tutte e {count} le foglie d’acero.
      pt: Junte todas as {count} folhas de bordo.
      nl: Verzamel alle {count} esdoornbladeren.
stories:
  - {shape: circle, grid: contour}
  - {shape: rectangle}
  - {shape: flower}
  - {shape: oval, grid: contour}
  - {shape: rectangle, grid: hex}
  - {shape: butterfly}
  - {shape: rectangle, grid: organic}
  - {shape: oval}
