fields:
  times: {label: Times tables, help: "Such as 7, or 2, 5, 10, or 2-5."}
  plus: {label: Adding, help: "Such as within 20, or 3 digits."}
  minus: {label: Taking away, help: ""}
  divided_by: {label: Dividing by, help: ""}
  range: {label: How far the tables go, help: Such as 1-12.}
  missing: {label: Missing numbers, help: "As in 7 + ? = 15."}
  carrying:
    label: Carrying and borrowing
    help: ""
    unset: In some sums
    options: [["true", In every sum], ["false", In none]]
  remainders: {label: Remainders, help: "As in 17 ÷ 5 = 3 R 2."}
  spelling: {label: Or words to spell, help: "With commas between. Likely misspellings are made for you."}
  question: {label: Or your own question, help: ""}
  answer: {label: Its answer, help: ""}
  wrong: {label: Wrong answers, noun: a wrong answer, help: ""}
  file: {label: Or a spreadsheet of questions, help: "Your own, or from Kahoot, Blooket, Quizizz, Quizlet or Anki."}
  columns: {label: Which columns to read, help: "Only if the file is read wrongly. Give headings or letters."}
  sheet: {label: Which sheet to read, help: ""}
