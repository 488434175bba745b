flags:
  road: {help: one winding road with no forks, action: store_const, const: "true"}
