# For adults: stepped lines in black and gold, and geometric shapes.
# The captions are model-written, in all languages.
palette:
  main: "#1d2433"
  dark: "#161b26"
  accent: "#b8923f"
  paper: "#fcfaf4"
  ground: "#e3d5b0"
fonts: {heading: playfair-display, body: lora}
frame: {border: deco}
cover:
  layout: elegant
  color: "#161b26"
hazards:
  - picture: black-cat
    caption:
      en: Keep clear of the cats.
      de: Geh den Katzen aus dem Weg.
      fr: Évite les chats.
      es: Evita los gatos.
      it: Evita i gatti.
      pt: Evite os gatos.
      nl: Ontwijk de katten.
  - picture: lightning
    caption:
      en: Avoid the lightning bolts.
      de: Weiche den Blitzen aus.
      fr: Évite les éclairs.
      es: Evita los rayos.
      it: Evita i fulmini.
      pt: Evite os raios.
      nl: Ontwijk de bliksemschichten.
  - picture: hourglass
    caption:
      en: Avoid the hourglasses.
      de: Meide die Sanduhren.
      fr: Évite les sabliers.
      es: Evita los relojes de arena.
      it: Evita le clessidre.
      pt: Evite as ampulhetas.
      nl: Vermijd de zandlopers.
  - picture: rain
    caption:
      en: Keep clear of the rain clouds.
      de: Weiche den Regenwolken aus.
      fr: Évite les nuages de pluie.
      es: Evita las nubes de lluvia.
      it: Evita le nuvole di pioggia.
      pt: Evite as nuvens de chuva.
      nl: Ontwijk de regenwolken.
collect:
  - picture: gem
    caption:
      en: Collect all {count} diamonds.
      de: Sammle alle {count} Diamanten.
      fr: Récupère les {count} diamants.
      es: Reúne los {count} diamantes.
      it: Raccogli tutti e {count} i diamanti.
      pt: Junte todos os {count} diamantes.
      nl: Verzamel alle {count} diamanten.
  - picture: ring
    caption:
      en: Gather all {count} rings.
      de: Sammle alle {count} Ringe.
      fr: Ramasse les {count} bagues.
      es: Recoge los {count} anillos.
      it: Raccogli tutti e {count} gli anelli.
      pt: Recolha todos os {count} anéis.
      nl: Verzamel alle {count} ringen.
  - picture: top-hat
    caption:
      en: Collect all {count} top hats.
      de: Sammle alle {count} Zylinder.
      fr: Récupère les {count} hauts-de-forme.
      es: Reúne los {count} sombreros de copa.
      it: Raccogli tutti e {count} i cilindri.
      pt: Junte todas as {count} cartolas.
      nl: Verzamel alle {count} hoge hoeden.
  - picture: vase
    caption:
      en: Collect all {count} vases.
      de: Sammle alle {count} Vasen.
      fr: Récupère les {count} vases.
      es: Reúne los {count} jarrones.
      it: Raccogli tutti e {count} i vasi.
      pt: Junte todos os {count} vasos.
      nl: Verzamel alle {count} vazen.
stories:
  - {shape: circle, grid: contour}
  - {shape: rectangle}
  - {shape: hexagon, grid: triangle}
  - {shape: diamond}
  - {shape: rectangle, grid: hex}
  - {shape: oval, grid: contour}
  - {shape: rectangle, grid: triangle}
