template: kids
title: My First Mazes
subtitle: Help them find the way
seed: preschool
sections:
  - count: 4
    size: 5x5
    difficulty: {from: beginner, to: medium}
    caption:
      - Help the mouse find the cheese
      - Fly the bee to the flower
      - Take the dog to his bone
      - Hop to the carrot
  - count: 4
    shape: [circle, house, heart, duck]
    size: 9
    pictures:
      start: [rocket, monkey, squirrel, chick]
      finish: [planet, banana, nut, hen]
