# A children's paperback for Amazon KDP, in colour and to the edge of the page.
title: Ocean Mazes
subtitle: Dive in and find the way!
author: Example Press
seed: ocean, volume 1

template: kids
theme: ocean # See "mazeprint list themes".
printer: {name: kdp, paper: premium-color}
page: {size: 8.5x11in, bleed: true}
cover:
  badges: [Ages 4-8, "{count} mazes"]
  blurb: |
    Whales, sharks and sunken treasure!
    - Wide paths for small hands to begin with
    - Trickier mazes as you dive deeper
    - Every solution is at the back

sections:
  - title: The Shallows
    count: 12
    difficulty: {from: beginner, to: easy}
  - title: The Reef
    count: 12
    corridor: 9mm
    difficulty: {from: easy, to: medium}
  - title: The Deep
    corridor: 7mm
    difficulty: hard
    mazes:
      - shape: {art: squid}
        caption: Slip past the squid!
        pictures: {start: fish, finish: coral}
      - shape: anchor
        caption: Climb down the anchor!
        pictures: {start: crab, finish: treasure}
      - shape: circle
        grid: contour
        caption: Escape from the whirlpool!
        pictures: {start: sailboat, finish: island}

output: {formats: [pdf]}
