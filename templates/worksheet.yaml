# Sheets for a class. They are pure black and white, so that they photocopy well.
front: none
page:
  margin: 0.6in
style:
  heading: sheet
  openers: false
  levels: false
  page_numbers: false
solutions:
  place: separate
  per_page: 4
output:
  formats: [pdf]
