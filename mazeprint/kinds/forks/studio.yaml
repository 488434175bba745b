tile:
  place: 7
  title: Question rooms
  about: Each room asks a question, and only right answers lead through.
  sets: {forks: {times: "2, 5, 10"}}
  drops: [groups, shape, grid, size, corridor, algorithm, entrances, exits, connect, loops, require]
control: {label: Questions, noun: a set, help: "Each set is sums, spellings, one question, or a file."}
fields_like: lessons
