# A river between grassy banks. Copy this file and change its colours to make your own.
form: river
start: sailboat
finish: island
colors:
  floor: "#c2ebfb" # The water.
  edge: "#1d4650" # Every outline.
  body: "#97d169" # The grass.
  shade: "#f1dc9a" # The sandy banks, and the hearts of flowers.
  details:
    - "#4aa9de" # Ripples, and the water under the banks.
    - "#44a347" # Leaves and lily pads.
    - "#8a5226" # Trunks, and the heads of reeds.
    - "#c3c6c8" # Stones, and the sides of bridges.
    - "#ffb3cf" # Petals.
finds: [duck, fish, turtle, swan] # For some of the ponds.
