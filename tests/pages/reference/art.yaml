title: Art
front: none
page: a5
output: {formats: [pdf]}
sections:
  - {shape: {art: whale}, difficulty: easy, pictures: {start: fish, finish: island}}
  - {shape: {art: cake}, size: 14, difficulty: easy, entrances: 2}
