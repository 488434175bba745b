tile:
  place: 21
  title: Terraces
  about: Walkways and stairs in three dimensions. A castle, a temple, an ice palace or a moon base.
  sets: {terraces: [castle, temple, ice, moon-base]}
  drops: [groups, shape, grid, size, entrances, exits, connect, loops]
control: {label: Terraces, noun: a look, help: The mazes take the looks in turn.}
