title: Kinds
front: [title, how-to]
sections:
  - {count: 2, shape: [heart, house.svg], grid: [square, hex], size: 9}
  - {size: 8, entrances: 2, exits: 2}
  - {file: finished.txt}
  - {grid: tiles, size: 7}
  - {shape: {art: owl}, difficulty: easy}
  - {weave: 0.7, size: 9}
  - {reveal: heart, size: 32}
  - {photo: cat.jpg, size: 30}
  - {road: true, difficulty: easy}
  - {trail: HELLO, size: 7}
  - {quiz: {times: 7}, count: 2, size: 7}
  - {forks: {times: [2, 5]}, difficulty: beginner}
  - {follow: {letter: b}, size: 6}
