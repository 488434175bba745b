group:
  title: lessons
  description: "These make worksheets. For one level's own work, give a flag again: --times 'hard: 6-9'."
for_all: {action: append}
flags:
  forks: {help: "rooms with a question each: sums by the flags below, or a spreadsheet", nargs: "?", const: ""}
  quiz: {help: "one such question above a maze, with the answers at its exits", nargs: "?", const: ""}
  times: {help: "tables, such as 7, or 2,5,10, or 2-5. With no --quiz, it makes --forks"}
  plus: {help: "such as 'within 20' or '3 digits'"}
  minus: {help: likewise}
  divided_by: {help: like --times}
  range: {help: "how far a table runs, such as 1-12; or the numbers in a field"}
  missing: {help: "asks for a missing number, as in 7 + ? = 15", nargs: "?", const: "true"}
  carrying: {help: "every sum carries or borrows; or with no, none does", nargs: "?", const: "true"}
  remainders: {help: every division leaves a remainder, nargs: "?", const: "true"}
  spelling: {help: "words to tell from likely misspellings, with commas between; or a file"}
  columns: {help: "which is which in a file of questions, such as 'question: B, answer: C'"}
  follow: {help: "a field of signs: even, odd, 'multiples of 7', 'letter b' or 'word said'"}
  right: {help: "or your own signs to step on, with commas between"}
  wrong: {help: the signs that stand in the way}
  rule: {help: what is printed above the field}
  trail: {help: letters or numbers to collect along the way}
  trail_words: {help: "a sentence to collect, word by word"}
  trail_from: {help: "or a count: its first number"}
  trail_to: {help: its last number}
  trail_step: {help: "its step, such as 5 or 1/2"}
examples:
  - -o tables.pdf --forks --times 2,5,10 --names class.csv --key list
  - -o sevens.pdf --follow 'multiples of 7' --shape heart
