# A greeting card or a poster: the title, the maze and the subtitle.
front: none
page:
  margin: 0.6in
style:
  corridor: 4mm
  heading: card
  accent: "#c9302c"
  openers: false
  page_numbers: false
solutions: none
