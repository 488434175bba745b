title: Little Extras
volume: 2
page: a5
solutions: none
front:
  - {title: For Mia, text: With love.}
  - title: Before you start
    text: |
      Trace each maze with a finger first, and take the pencil only when you know the way.
      - Go slowly.
      - Rub out a wrong turn, and try again from the last fork that you were sure of.
  - progress
back: certificate
output: {formats: [pdf]}
sections:
  - {count: 4, size: 5, per_page: 4}
