template: worksheet
seed: groups
names: [Ava, {name: Bo, level: hard}, surname-first.csv]
sections:
  - forks: {times: 2-5}
    difficulty: beginner
    groups: {hard: {follow: {word: said}}}
