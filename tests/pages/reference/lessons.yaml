template: worksheet
title: "For {name}"
seed: lessons
page: a5
names: [{name: Zoë, level: beginner}]
solutions: {form: list}
sections:
  - {title: Monday, forks: {times: 7}, groups: {beginner: {forks: {plus: within 10}}}}
  - {title: Tuesday, follow: {letter: b}}
