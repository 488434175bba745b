# The streets of a small town. Copy this file and change its colours to make your own.
form: street
start: car
finish: house
colors:
  floor: "#cbcfd8" # The road.
  edge: "#343a46" # Every outline.
  body: "#a9db7f" # The lawns.
  shade: "#f6f0dc" # The kerbs, and the sides of bridges.
  details:
    - "#ffffff" # The dashed middle line.
    - "#48a548" # Leaves.
    - "#96602f" # Trunks and doors.
    - "#ffe9b0" # The walls of houses.
    - "#a8defa" # Windows.
    - "#e5533d" # Roofs, as are the next two.
    - "#3f83cf"
    - "#f39a2e"
