flags:
  collect:
    help: "a picture to pick up along the way: see `mazeprint list pictures`, or give a file"
    nargs: "?"
    const: "true"
