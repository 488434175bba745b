tile:
  place: 9
  title: One question
  about: The answers stand at the exits, and only the right one can be reached.
  sets: {quiz: {times: 2-10}}
  drops: [groups, exits, connect]
control: {noun: a question, help: "The answers stand at the exits. Write one, or set sums."}
fields_like: lessons
