# Tunnels and chambers in the earth. Copy this file and change its colours to make your own.
form: burrow
start: mouse
finish: cheese
colors:
  floor: "#fbe9c6" # The tunnels.
  edge: "#3d220e" # Every outline.
  body: "#b07a48" # The earth at the top.
  shade: "#744523" # The earth deep down, and the walls of the tunnels.
  details:
    - "#6fbf44" # Grass.
    - "#c4bdb2" # Stones.
    - "#dfb67c" # Roots, and the sides of bridges.
    - "#f5a0a0" # Worms.
finds: [bone, snail, mushroom, worm, ant, beetle] # For the chambers.
