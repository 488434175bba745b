flags:
  hazards:
    help: "a picture to keep clear of: see `mazeprint list pictures`, or give a file"
    nargs: "?"
    const: "true"
examples:
  - -o sharks.pdf --hazards shark --collect shell
