# For adults: stepped lines in black and gold, and geometric shapes.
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
stories:
  - {shape: circle, grid: contour}
  - {shape: rectangle}
  - {shape: hexagon, grid: triangle}
  - {shape: diamond}
  - {shape: rectangle, grid: hex}
  - {shape: oval, grid: contour}
  - {shape: rectangle, grid: triangle}
