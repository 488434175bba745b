flags:
  reveal: {help: "a picture that the solution draws: see `mazeprint list reveal`, or give a file"}
  reveal_text: {help: words that the solution draws}
