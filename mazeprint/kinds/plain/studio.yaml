tile:
  place: 1
  title: Classic
  about: Find the way through, in any shape.
  drops: [groups]
