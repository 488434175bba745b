flags:
  terraces:
    help: "walkways and stairs in three dimensions: castle, temple, ice or moon-base"
    nargs: "?"
    const: "true"
