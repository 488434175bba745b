# Pipes on a tiled wall. Copy this file and change its colours to make your own.
form: pipes
colors:
  floor: "#ffe2c2" # The pipes.
  edge: "#3a2a26" # Every outline.
  body: "#6db8c4" # The tiles.
  shade: "#dd8546" # The sides of the pipes and of bridges.
  details:
    - "#b5e0e4" # The joints between the tiles.
    - "#f0b42c" # Flanges, caps and the rims of gauges.
    - "#e03c31" # The wheels of valves, and needles.
    - "#ffffff" # Dials.
