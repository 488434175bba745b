# A railway through the country. Copy this file and change its colours to make your own.
form: rails
start: train
finish: castle
colors:
  floor: "#f5efe2" # The ballast between the rails.
  edge: "#33302f" # The rails, and every outline.
  body: "#9fd072" # The grass.
  shade: "#cfc6b4" # The ballast beside the rails.
  details:
    - "#b57638" # Sleepers and trunks.
    - "#c5d0da" # The tops of the rails, and the sides of bridges.
    - "#e23b32" # Buffer stops.
    - "#43a04a" # Leaves.
