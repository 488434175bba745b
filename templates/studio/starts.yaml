# What the studio's first screen offers. A start is saved as NAME.yaml, and opens at its `tab`.
# `pictured_maze` is the one whose page stands for it.
- name: worksheets
  title: Class worksheets
  about: A different maze for every pupil, with their name on it, and a key for you.
  tab: Pupils
  pictured_maze: 1
  config: |
    title: Find the Way
    template: worksheet
    page: $paper
    seed: "$seed" # Decides the mazes. Give each new set a seed of its own.

    sections:
      - count: 1
        shape: circle
        difficulty: easy

- name: childrens-book
  title: A children's book
  about: Wide paths, pictures and little stories, dressed in a theme. For home, or to sell.
  tab: Book
  pictured_maze: 1
  config: |
    title: My First Mazes
    subtitle: Can you find the way?
    template: kids
    theme: ocean
    page: $paper
    seed: "$seed" # Decides the mazes. Give each new book a seed of its own.
    output: {formats: [pdf]}

    sections:
      - title: First Steps
        count: 12

      - title: Getting Tricky
        count: 12
        corridor: 8mm
        difficulty: {from: 18, to: 28}

- name: maze-book
  title: A book for adults
  about: Many shapes and patterns that grow harder page by page, with every solution.
  tab: Book
  pictured_maze: 13
  config: |
    title: A Book of Mazes
    subtitle: From a gentle start to a real challenge
    page: $paper
    front: [title, how-to, contents]
    seed: "$seed" # Decides the mazes. Give each new book a seed of its own.
    output: {formats: [pdf]}

    sections:
      - title: Warming Up
        count: 12
        shape: [heart, rectangle, cat, circle]
        difficulty: {from: 30, to: 45}

      - title: New Patterns
        count: 12
        shape: [circle, hexagon, apple]
        grid: [contour, hex, organic]
        difficulty: {from: 46, to: 58}

      - title: The Long Way Round
        count: 12
        shape: [rectangle, oval]
        difficulty: {from: 59, to: 74}

- name: card
  title: One maze, or a card
  about: A single page in any shape, with your own words. Drop in a picture to use that.
  tab: Mazes
  pictured_maze: 1
  config: |
    title: Happy Birthday!
    subtitle: Find your way to the cake
    template: card
    page: $paper
    seed: "$seed" # Decides the maze.

    sections:
      - shape: heart
        difficulty: easy
        pictures: {finish: cake}
- name: sums
  title: Sums and tables
  about: Rooms that only right answers lead through. For sums, or for questions of your own.
  tab: Mazes
  pictured_maze: 1
  config: |
    title: Times Tables
    template: worksheet
    page: $paper
    seed: "$seed" # Decides the sheets. Give each new set a seed of its own.
    sections:
      - forks: {times: "2, 5, 10"}
        difficulty: easy
- name: stepping-stones
  title: Stepping stones
  about: Step only on the multiples of 5, on the letter b, or on this week's word.
  tab: Mazes
  pictured_maze: 1
  config: |
    title: Stepping Stones
    template: worksheet
    page: $paper
    seed: "$seed" # Decides the sheets. Give each new set a seed of its own.
    sections:
      - follow: {multiples_of: 5}
        difficulty: easy
- name: week
  title: A week in groups
  about: Five days for every pupil, with work for each level, and a short list to mark by.
  tab: Pupils
  pictured_maze: 4
  config: |
    template: worksheet
    page: $paper
    seed: "$seed" # Decides the sheets. Give each new week a seed of its own.
    output: {order: section}
    solutions: {form: list}
    sections:
      - title: Monday
        forks: {times: 2-5}
        groups:
          beginner: {forks: {times: 2}}
          easy: {forks: {times: "2, 5, 10"}}
          hard: {forks: {times: 6-9}}
          expert: {forks: {times: 6-9, divided_by: 6-9}}
      - title: Tuesday
        follow: {multiples_of: 4}
        groups:
          beginner: {follow: even}
          easy: {follow: {multiples_of: 5}}
          hard: {follow: {multiples_of: 7}}
          expert: {follow: {multiples_of: 12}}
      - title: Wednesday
        forks: {plus: within 100, minus: within 100}
        groups:
          beginner: {forks: {plus: within 10}}
          easy: {forks: {plus: within 20, minus: within 20}}
          hard: {forks: {plus: 3 digits, minus: 3 digits}}
          expert: {forks: {plus: 3 digits, minus: 3 digits, missing: true}}
      - title: Thursday
        trail: {words: The fox ran all the way home.}
        groups:
          beginner: {trail: {words: The fox ran.}}
          easy: {trail: {words: The red fox ran home.}}
          hard: {trail: {words: The quick fox ran all the way to its den.}}
          expert: {trail: {words: The quick fox hid in the wood until the sun went down.}}
      - title: Friday
        follow: {word: where}
        groups:
          beginner: {follow: {letter: b}}
          easy: {follow: {word: was}}
          hard: {follow: {word: because}}
          expert: {follow: {word: thought, wrong: [though, through, taught, tough]}}
