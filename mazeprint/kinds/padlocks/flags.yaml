flags:
  padlocks:
    help: "padlocks with keys to fetch: 1 to 9 (alone: as many as suit the level)"
    nargs: "?"
    const: "true"
