title: Reference Mazes
subtitle: One page of each role
author: Example Press
isbn: 978-0-306-40615-7
page: a5
front: [title, copyright, belongs-to, how-to, contents]
cover: {blurb: Every solution is at the back., spine: 0.4in}
solutions: {show: [dead-ends, splits]}
sections:
  - {title: Shapes, shape: heart, grid: hex, size: 12, difficulty: easy, entrances: 2, exits: 2, caption: A caption}
  - {count: 2, per_page: 2, shape: [rectangle, circle], grid: [tiles, contour], size: 11, exits: center, difficulty: {from: beginner, to: hard}}
  - {file: finished.txt}
  - {size: 7, trail: {from: 2, step: 2, to: 8}, difficulty: expert}
output: {formats: pdf}
