title: Stored
sections:
  - {title: One, count: 2, size: 5}
  - {title: Two, shape: heart, grid: contour, size: 8, entrances: 2, exits: center, difficulty: hard}
  - {grid: tiles, size: 9}
