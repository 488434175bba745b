# For low vision: type of 18 pt and corridors of 10 mm, with a warning where they cannot fit.
front: [title]
page:
  margin: 0.5in
style:
  wall: 3.5pt
  outline: 1.6
  text_size: 18pt
  smallest_text: 18pt
section:
  corridor: 10mm
solutions:
  per_page: 1
