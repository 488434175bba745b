# The letters lie in order along the solution.
template: worksheet
title: Spelling Trail
seed: spelling
sections:
  - count: 4
    shape: [apple, rectangle, cloud, circle]
    size: 14
    trail: [BECAUSE, "WELL DONE!", FRIENDSHIP, {from: 3, step: 3}]
