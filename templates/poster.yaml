# One large maze for a wall, such as a photo: the title, the maze and the subtitle.
front: none
page:
  size: 18x24in
  margin: 0.9in
style:
  heading: card
  text_size: 26pt
  openers: false
  page_numbers: false
  levels: false
section:
  corridor: 4mm
solutions:
  place: separate
  per_page: 1
output:
  dpi: 150
