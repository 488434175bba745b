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
    seed: "$seed" # Decides the mazes. Give each new volume a seed of its own.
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
    seed: "$seed" # Decides the mazes. Give each new volume a seed of its own.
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
