tile:
  place: 20
  title: Logic mazes
  about: Small grids that a rule makes hard. Jump by the numbers, never turn left, or keep to a sequence.
  sets: {logic: [jumps, no-left-turn, sequence]}
  drops: [groups, shape, grid, size, algorithm, entrances, exits, connect, loops, require]
control: {label: Logic mazes, noun: a rule, help: The mazes take the rules in turn.}
