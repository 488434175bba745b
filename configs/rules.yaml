# A book in which the task changes from page to page: all eight kinds of puzzle with a rule.
title: Tricky Ocean Mazes
author: Example Press
theme: ocean
sections:
  - {hazards: true, count: 2, difficulty: beginner}
  - {collect: true, count: 2, difficulty: beginner}
  - {logic: [jumps, no-left-turn, sequence], difficulty: beginner}
  - {padlocks: true, count: 2, difficulty: easy}
  - {portals: true, count: 2, difficulty: easy}
  - {hazards: true, collect: true, count: 2, difficulty: medium}
  - {logic: [jumps, no-left-turn, sequence], difficulty: medium}
  - {one_way: true, count: 2, difficulty: hard}
  - {padlocks: 3, portals: 2, difficulty: hard}
  - {logic: [jumps, no-left-turn, sequence], difficulty: expert}
  - {padlocks: 5, difficulty: expert}
