# Pipes on a tiled wall. Copy this file and change its colours to make your own.
form: pipes
start: raindrop
finish: bathtub
colors:
  floor: "#dfe8ef" # The pipes.
  edge: "#252f3a" # Every outline.
  body: "#4fb0a8" # The tiles.
  shade: "#7f98b0" # The sides of the pipes and of bridges.
  details:
    - "#a3dbd3" # The joints between the tiles.
    - "#f0b42c" # Flanges, caps and the rims of gauges.
    - "#e03c31" # The wheels of valves, and needles.
    - "#ffffff" # Dials.
