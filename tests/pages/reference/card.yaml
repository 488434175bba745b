template: card
title: Happy Birthday
subtitle: With love
page: a6
names: [Mia]
style: {color: navy}
sections:
  - {shape: star, size: 12}
output: {formats: pdf}
