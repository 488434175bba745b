title: Every Setting
sections:
  - {title: Ramp, count: 2, size: 6, shape: [rectangle, oval, star], difficulty: {from: easy, to: hard}}
  - {title: Ramp, count: 2, difficulty: {from: 10, to: 14}, reroll: 2}
  - {size: 6x7, algorithm: prim, require: {turns: 4}, entrances: [left, top], exits: right}
  - {size: 6, grid: [hex, triangle], loops: 0.3}
  - {size: 6, exits: 2, connect: all}
  - {size: 7, shape: house.svg}
  - {size: 9, shape: {text: O}}
  - {shape: outline.txt}
  - {file: finished.txt}
