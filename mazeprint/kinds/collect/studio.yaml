tile:
  place: 12
  title: Collect them all
  about: Only one way passes every picture. It mixes with “Keep clear”.
  sets: {collect: "true"}
  drops: [entrances, exits, connect, loops]
control: {label: Pick up, help: The mazes take the pictures in turn., options: [["true", "The theme's own"]]}
