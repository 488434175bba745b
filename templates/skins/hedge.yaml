# A garden maze of leafy hedges in blossom. Copy this file and change its colours: with a pink
# body and a sandy floor, it is a coral reef.
form: hedge
start: rabbit
finish: carrot
colors:
  floor: "#f8efd6" # The paths. It must be pale.
  edge: "#1b3d20" # The line around a hedge. It must be dark.
  body: "#55ad42" # The top of a hedge.
  shade: "#21602f" # Its face, and its darkest leaves.
  details:
    - "#9bd85c" # The lightest leaves.
    - "#c4a66e" # Gravel and shadows, which are mixed with the floor.
    - "#ffc629" # The middle of a blossom.
    - "#ff7fb2" # Petals, from here on. List any number, but none as pale as the floor.
    - "#ffa3c8"
