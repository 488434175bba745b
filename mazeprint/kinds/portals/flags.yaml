flags:
  portals:
    help: "pairs of letters to hop between: 1 to 9 (alone: as many as suit the level)"
    nargs: "?"
    const: "true"
