# Sheets for a class. They are pure black and white, so that they photocopy well.
front: none
page:
  margin: 0.6in
style:
  corridor: 5mm
  heading: sheet
  openers: false
  levels: false
  page_numbers: false
solutions:
  place: separate
output:
  formats: [pdf]
