# One large maze for a wall, such as a photo: the title, the maze and the subtitle.
front: none
page:
  size: 18x24in
  margin: 0.6in
style:
  heading: card
  corridor: 4mm
  text_size: 16pt
  openers: false
  page_numbers: false
  levels: false
solutions:
  place: separate
  per_page: 1
output:
  dpi: 150
