flags:
  weave:
    help: "ways pass over and under each other: up to 1, for the most crossings (alone: 0.6)"
    nargs: "?"
    const: "0.6"
