# Mazes that run through pictures. For line art to colour in, add "style: {ink: black}".
title: Picture Mazes
subtitle: Find the way through
author: Example Press
seed: illustrated
front: [title, copyright]
style: {text_size: 15pt}

sections:
  - count: 6
    shape: [{art: owl}, {art: whale}, {art: lion}, {art: castle}, {art: t-rex}, {art: snowman}]
    difficulty: {from: 40, to: 52}
    caption:
      - Help the mouse slip past the owl
      - Swim to the island
      - Who dares to tickle the lion?
      - Ride to the crown
      - Find the egg
      - Bring the gift to Santa
    pictures:
      start: [mouse, fish, monkey, horse, dinosaur, gift]
      finish: [cheese, island, banana, crown, egg, santa]

  - shape: {art: pictures/kite.svg}
    entrances: 2
