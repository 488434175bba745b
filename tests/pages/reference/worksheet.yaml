template: worksheet
title: Friday Mazes
subtitle: Week one
page: {size: 7x9in, orientation: landscape}
names: [Zoë]
sections:
  - {title: Sums, count: 4, per_page: 4, size: 6, quiz: {times: 7}}
  - {size: 12x7, trail: "HI, SUN!"}
output: {formats: pdf}
