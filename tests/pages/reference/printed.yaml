title: In Black Ink
subtitle: For a printer
author: Example Press
printer: kdp
page: 6x9in
front: [title, how-to, contents]
copyright: Our own notice.
cover: {color: "#ffe9a8"}
solutions: {per_page: 9, show: [splits]}
sections:
  - {title: Rising, count: 12, per_page: 1, size: 5, difficulty: {from: easy, to: hard}}
  - {title: Every Way, count: 6, per_page: 6, size: 6, exits: 2, connect: all}
  - {size: 9, quiz: {plus: 100, range: 1-1}, entrances: 2}
output: {formats: pdf}
