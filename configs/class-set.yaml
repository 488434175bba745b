# A different maze for each pupil. Put your own names in class.csv.
template: worksheet
title: Friday Maze
seed: week 1
names: class.csv
sections:
  - difficulty: easy
