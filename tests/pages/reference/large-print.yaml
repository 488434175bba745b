template: large-print
page: a5
front: none
solutions: none
style: {corners: sharp}
sections:
  - {size: 7, corridor: 0, quiz: {question: "Which is a fruit?", answer: Plum, wrong: [Leek]}}
output: {formats: pdf}
