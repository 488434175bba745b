template: worksheet
seed: questions
sections:
  - {forks: percent.xlsx, difficulty: beginner}
  - {forks: markup.txt, difficulty: beginner}
  - {forks: one-long.csv, difficulty: beginner}
  - {forks: listed.csv, difficulty: beginner}
