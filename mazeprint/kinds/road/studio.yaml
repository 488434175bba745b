tile:
  place: 5
  title: First road
  about: One wide road with no forks, for the youngest.
  sets: {road: "true"}
  drops: [groups, shape, grid, size, difficulty, corridor, algorithm, entrances, exits, connect, loops, require]
control: {label: One road with no forks, help: The difficulty sets its width and its bends.}
