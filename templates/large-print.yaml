# For low vision: no type under 18 pt, and no corridor under 10 mm.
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
