template: kids
page: a5
front: none
solutions: none
sections:
  - {size: 6, corridor: 8mm, caption: Help the mouse, entrances: left}
output: {formats: pdf}
