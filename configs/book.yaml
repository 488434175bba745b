# mazeprint build configs/book.yaml
title: Hearts and Stars
subtitle: 24 mazes, from easy to hard
author: Example Press
seed: hearts-and-stars

sections:
  - title: Warm-up
    count: 8
    shape: [heart, circle, star, rectangle]
    difficulty: easy
    per_page: 2

  - title: Building Blocks
    count: 4
    shape: [rectangle, heart, circle, star]
    grid: tiles
    difficulty: easy

  - title: Which Way In?
    count: 4
    shape: [star, heart, rectangle, circle]
    entrances: 3
    difficulty: medium

  - title: Crossroads
    count: 4
    shape: [circle, rectangle, heart, star]
    entrances: 3
    exits: 3
    difficulty: medium

  - title: The Long Way Round
    count: 4
    shape: [heart, rectangle, star, circle]
    difficulty: hard
    require: {decisions: 14}

solutions: {per_page: 4}
