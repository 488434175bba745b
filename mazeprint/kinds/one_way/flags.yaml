flags:
  one_way: {help: arrows that the way may never go against, action: store_const, const: "true"}
