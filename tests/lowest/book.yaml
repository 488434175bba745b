# .ci/run builds this on the lowest versions allowed. It uses each library, and checks itself.
title: "Mazes ★ متاهات (שלום) भूलभुलैया 迷"
printer: kdp
page: 6x9in
style: {fonts: bars.woff2} # From write_font, in tests/support/fonts.py.
names: ../tables/saved/class.xls
cover: {image: ../../configs/pictures/kite.svg}
back: [../user_pdfs/saved/letter.pdf]
output: {formats: [pdf, png, svg, cutout], dpi: 60}
sections:
  - {shape: ../shapes/saved/flag.heic, grid: contour}
  - {shape: ../../configs/pictures/kite.svg, grid: organic}
  - {shape: {text: HI}}
  - {shape: ring, exits: center}
  - {trail: 2+2=4, grid: tiles}
  - {quiz: {times: 7}, count: 2}
  - {shape: {art: owl}, pictures: {start: mouse, finish: cheese}}
  - {shape: {art: ../../configs/pictures/kite.svg}}
  - {forks: [{plus: within 20}, ../tables/saved/percent.xlsx, {spelling: [because, friend]}]}
  - {follow: {letter: b}}
