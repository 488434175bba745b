# A castle of battlements and towers. Copy this file and change its colours, for sandstone or brick.
form: stone
start: knight
finish: crown
colors:
  floor: "#f8f1e1" # The flagstones. It must be pale.
  edge: "#383a4d" # The line around a wall, and its joints. It must be dark.
  body: "#e4e5ec" # The top of a wall, and the towers.
  shade: "#9298ae" # The blocks in its face.
  details:
    - "#c2a884" # Odd blocks, and the darker flagstones.
