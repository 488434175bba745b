flags:
  logic: {help: "a maze with a rule: jumps, no-left-turn or sequence"}
