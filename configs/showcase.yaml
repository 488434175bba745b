# Every grid, on built-in shapes, words and a picture of your own.
title: A Zoo of Mazes
subtitle: Any shape, on any grid
author: Example Press
seed: showcase

sections:
  - title: Animals
    count: 6
    shape: [cat, dinosaur, butterfly, rabbit, dolphin, duck]
    grid: [square, organic, contour, hex, contour, triangle]
    size: 28
    caption:
      - Help the mouse slip past the cat
      - Help the dinosaur find her egg
      - Fly to the flower
      - Where is the carrot?
      - Sail out to the island
      - Take the chick home to the hen
    pictures:
      start: [mouse, dinosaur, butterfly, rabbit, sailboat, chick]
      finish: [cheese, egg, flower, carrot, island, hen]

  - title: Round and Round
    count: 2
    shape: [circle, heart]
    grid: contour
    size: 25
    entrances: 3
    exits: center

  - count: 2
    shape: [ring, star]
    grid: [contour, hex]
    size: 30
    entrances: 3
    exits: 3

  - title: Make It Yours
    count: 3
    shape: [{text: LOVE YOU}, pictures/kite.svg, house]
    grid: [square, organic, tiles]
    size: 46

solutions: {per_page: 4}
