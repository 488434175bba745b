# A paperback for Amazon KDP, with its cover.
title: One Hundred Mazes
subtitle: From a gentle start to a real challenge
author: Example Press
seed: one hundred, volume 1

printer: kdp
page: 8.5x11in
front: [title, copyright, belongs-to, how-to, contents]
cover:
  color: "#14558f"
  blurb: >-
    Hearts, stars, animals and spirals: a hundred mazes that grow a little
    harder with every page. Some have three ways in, and only one is right.
    Every solution is at the back.

sections:
  - title: First Steps
    count: 25
    shape: [heart, rectangle, cat, circle, star]
    difficulty: {from: 20, to: 38}
  - title: New Patterns
    count: 25
    shape: [circle, hexagon, apple, rectangle, duck]
    grid: [contour, hex, organic, tiles, triangle]
    difficulty: {from: 38, to: 50}
  - title: Which Way?
    count: 25
    shape: [rectangle, oval, heart, hexagon, circle]
    grid: [square, square, contour, hex, contour]
    entrances: 3
    exits: 3
    difficulty: {from: 50, to: 57}
  - title: The Long Way Round
    count: 25
    shape: [rectangle, oval, pumpkin, circle, owl]
    grid: [square, organic, square, contour, square]
    difficulty: {from: 58, to: 74}

output: {formats: [pdf]}
