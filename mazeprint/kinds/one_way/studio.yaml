tile:
  place: 14
  title: One-way arrows
  about: Never go against an arrow.
  sets: {one_way: "true"}
  drops: [entrances, exits, connect, loops]
control: {label: One-way arrows, help: The way may never go against one.}
