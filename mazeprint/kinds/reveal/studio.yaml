tile:
  place: 3
  title: Hidden picture
  about: Shading the solution draws a picture.
  sets:
    reveal: [cat, teapot, anchor, horse, umbrella, crab, castle, owl, airplane, trophy, deer, fish]
    corridor: 3mm
  drops: [groups, shape, grid, size, difficulty, algorithm, entrances, exits, connect, loops, require]
  pictured_solved: true
  from_a_picture: A hidden picture
control: {label: Hidden pictures, help: The mazes take them in turn.}
