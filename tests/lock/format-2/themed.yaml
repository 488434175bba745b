title: Ocean
template: kids
theme: ocean
cover: {spine: 0.2in}
sections:
  - {count: 4, difficulty: {from: beginner, to: easy}}
  - mazes:
      - {shape: circle, size: 7, caption: Round we go}
