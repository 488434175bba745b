tile:
  place: 2
  title: Bridges
  about: The ways pass over and under each other.
  sets: {weave: "0.6"}
  drops: [grid]
control: {label: Bridges, help: "From 0.1 for a few, to 1 for the most."}
