template: worksheet
seed: lessons
solutions: {form: list}
sections:
  - {forks: {plus: 2 digits, minus: within 100, missing: true}, difficulty: easy}
  - {forks: thirteen-words.csv, difficulty: beginner}
  - forks:
      - {answer: because, wrong: [becuase, becos]}
      - {answer: friend, wrong: freind}
      - {answer: said, wrong: sed}
      - {answer: people, wrong: peeple}
      - {answer: again, wrong: agen}
  - {quiz: thirteen-words.csv, size: 5, per_page: 4}
  - {quiz: {plus: 3 digits, divided_by: 2-5}, count: 4, size: 5, per_page: 4}
  - {trail: {words: The cat sat down.}, difficulty: easy}
