template: large-print
title: Large Print Mazes
subtitle: Bold lines and wide paths
seed: large print
sections:
  - title: Gentle
    count: 3
    shape: [rectangle, oval, hexagon]
    size: fill
    difficulty: easy
  - title: A Little More
    count: 3
    shape: rectangle
    size: fill
    difficulty: medium
