# The kinds of maze that a section can be given by their pictures. `key` is the section's key.
# Picking one writes what it `sets`, and takes out what it `drops`.
# A list under its key is cut to the section's length. `pictured` is the section in its picture.
- name: classic
  title: Classic
  about: Find the way through, in any shape.
  drops: [weave, reveal, photo, road, trail, quiz, forks, follow, groups]
  pictured: {shape: heart, size: 16}

- name: weave
  key: weave
  title: Bridges
  about: The ways pass over and under each other.
  sets: {weave: "0.6"}
  drops: [reveal, photo, road, forks, follow, file, grid]
  pictured: {weave: 1, size: 9}

- name: reveal
  key: reveal
  title: Hidden picture
  about: Shading the solution draws a picture.
  sets:
    reveal: [cat, teapot, anchor, horse, umbrella, crab, castle, owl, airplane, trophy, deer, fish]
    corridor: 3mm
  drops: [weave, photo, road, trail, quiz, forks, follow, groups, file, shape, grid, size,
    difficulty, algorithm, entrances, exits, connect, loops, require]
  pictured: {reveal: cat, size: 48}

- name: photo
  key: photo
  title: Photo
  about: Your photograph shows in the walls.
  takes_file: true
  sets: {corridor: 3mm}
  drops: [weave, reveal, road, trail, quiz, forks, follow, groups, file, shape, grid, size,
    difficulty]
  pictured: {photo: cat.jpg, size: 64x56, corridor: 2mm}

- name: road
  key: road
  title: First road
  about: One wide road with no forks, for the youngest.
  sets: {road: "true"}
  drops: [weave, reveal, photo, trail, quiz, forks, follow, groups, file, shape, grid, size,
    difficulty, corridor, algorithm, entrances, exits, connect, loops, require]
  pictured: {road: true}

- name: trail
  key: trail
  title: Message
  about: Letters along the solution spell your words.
  sets: {trail: Well done}
  drops: [reveal, photo, road, forks, follow, groups, connect, loops]
  pictured: {trail: HELLO, size: 7}
- name: forks
  key: forks
  title: Question rooms
  about: Each room asks a question, and only right answers lead through.
  sets: {forks: {times: "2, 5, 10"}}
  drops: [weave, reveal, photo, road, trail, quiz, follow, groups, file, shape, grid, size,
    corridor, algorithm, entrances, exits, connect, loops, require]
  pictured: {forks: {times: 2-5}, difficulty: beginner}
- name: follow
  key: follow
  title: Stepping stones
  about: Step only on the numbers, letters or words that fit a rule.
  sets: {follow: {multiples_of: "5"}}
  drops: [weave, reveal, photo, road, trail, quiz, forks, groups, file, grid, size, algorithm,
    entrances, exits, connect, loops]
  pictured: {follow: {letter: b}, size: 6}
- name: quiz
  key: quiz
  title: One question
  about: The answers stand at the exits, and only the right one can be reached.
  sets: {quiz: {times: 2-10}}
  drops: [reveal, photo, road, forks, follow, groups, file, exits, connect]
  pictured: {quiz: {times: 7}, size: 8}
