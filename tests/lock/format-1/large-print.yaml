template: large-print
seed: stored
sections:
  - {count: 1}
