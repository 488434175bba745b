# A garden maze of leafy hedges in blossom. Copy this file and change its colours: with a pink
# body and a sandy floor, it is a coral reef.
form: hedge
start: rabbit
finish: carrot
colors:
  floor: "#f8efd6" # The paths. It must be pale.
  edge: "#1b3d20" # The line around a hedge. It must be dark.
  body: "#5fb548" # The top of a hedge.
  shade: "#2a7037" # Its face, and its darkest leaves.
  details:
    - "#b4e36a" # The lightest leaves.
    - "#c4a66e" # Gravel and shadows, which are mixed with the floor.
    - "#ffc629" # The middle of a blossom.
    - "#ffffff" # Petals, from here on. List as many as you like.
    - "#ff9ec4"
