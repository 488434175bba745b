template: kids
theme: ocean
front: none
solutions: none
sections:
  - count: 2
  - mazes:
      - {shape: circle, size: 7, caption: Round we go}
      - {size: 6, pictures: {start: crab, finish: shell}}
