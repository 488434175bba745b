# For adults: sprigs in the corners, and the shapes of a garden.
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
stories:
  - {shape: circle, grid: contour}
  - {shape: rectangle}
  - {shape: flower}
  - {shape: oval, grid: contour}
  - {shape: rectangle, grid: hex}
  - {shape: butterfly}
  - {shape: rectangle, grid: organic}
  - {shape: oval}
