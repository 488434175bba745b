# Walls of ice under snow. Copy this file and change its colours, for crystal or iced cake.
form: ice
start: penguin
finish: fish
colors:
  floor: "#f0f9fe" # The snowy ground. It must be pale.
  edge: "#1a4582" # The line around a wall. It must be dark.
  body: "#62c0ee" # The blocks, and the snowflakes and shadows on the ground.
  shade: "#3d97d8" # Their sides and dark facets.
  details:
    - "#ffffff" # Snow, icicles and glints.
    - "#a59bf2" # The crystals at the corners.
