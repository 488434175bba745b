# The exits carry the answers, and only the right one can be reached.
template: worksheet
title: The Seven Times Table
seed: sevens
sections:
  - count: 8
    quiz: {times: 7, range: 2-12}
    size: 10
    per_page: 4
