template: worksheet
seed: stored
names: [Ava, {name: Zoë, level: beginner}, Ava]
sections:
  - {size: 6, quiz: {times: 7}}
  - {size: 6, quiz: {question: "Is 9 prime?", answer: "No", wrong: "Yes"}}
  - {size: 6, trail: CAT}
