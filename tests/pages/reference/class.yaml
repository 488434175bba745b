template: worksheet
language: de
page: a5
style: {levels: true, page_numbers: true, wall: 1pt, outline: 3}
solutions: {place: appendix, per_page: 6}
sections:
  - {title: Bilder, count: 2, per_page: 2, shape: circle, grid: contour, size: 10, exits: center, pictures: [{start: bee, finish: flower}, {start: dog}]}
  - {size: 11, grid: triangle, trail: {from: 30, step: -3}, entrances: [{at: left, label: Los geht es}]}
output: {formats: pdf}
