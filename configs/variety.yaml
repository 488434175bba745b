# A book for adults in which no two sections are the same puzzle.
title: Over, Under, Through
subtitle: Seven kinds of maze
author: Example Press
seed: variety
front: [title, copyright, how-to, contents]
style: {accent: "#2a7f9e"}

sections:
  - title: Shapes
    count: 4
    shape: [circle, butterfly, hexagon, apple]
    grid: [contour, square, hex, organic]
    difficulty: {from: 38, to: 50}

  - title: Pictures
    count: 2
    shape: [{art: owl}, {art: castle}]

  - title: Which Way In?
    count: 2
    shape: [oval, rectangle]
    entrances: 3
    difficulty: 54

  - title: Bridges
    count: 4
    shape: [rectangle, heart, circle, rectangle]
    weave: 0.7
    difficulty: {from: 52, to: 66}

  - title: Messages
    trail: [KEEP GOING, NEARLY THERE]
    weave: 0.4
    difficulty: 56

  - title: Photographs
    photo: [pictures/cat.jpg, pictures/coffee.jpg]

  - title: Hidden Pictures
    reveal: [teapot, 🦄, anchor, {text: WELL DONE}]
