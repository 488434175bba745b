tile:
  place: 8
  title: Stepping stones
  about: Step only on the numbers, letters or words that fit a rule.
  sets: {follow: {multiples_of: "5"}}
  drops: [groups, grid, size, algorithm, entrances, exits, connect, loops]
control: {label: Step only on, noun: a rule, help: Fill in one sort. The mazes take the rules in turn.}
fields:
  numbers: {label: Even or odd numbers, help: "", unset: Neither}
  multiples_of: {label: Or multiples of, help: ""}
  range: {label: Numbers on the sheet, help: Such as 1-100.}
  letter: {label: Or the letter, help: ""}
  word: {label: Or the word, help: ""}
  right: {label: Or your own list, noun: a sign, help: ""}
  wrong: {label: In the way, noun: a sign, help: Needed with your own list.}
  rule: {label: The rule in your words, help: ""}
