template: large-print
front: none
sections:
  - {title: Easy, difficulty: easy}
  - {title: Hard, difficulty: hard}
output: {formats: [pdf]}
