template: kids
seed: stored
sections:
  - {count: 2, shape: [rectangle, heart]}
  - {size: 5, difficulty: beginner}
  - {file: finished.txt}
