tile:
  place: 11
  title: Keep clear
  about: Only one way misses all the hazards. It mixes with “Collect them all”.
  sets: {hazards: "true"}
  drops: [entrances, exits, connect, loops]
control: {label: Keep clear of, help: The mazes take the pictures in turn., options: [["true", "The theme's own"]]}
