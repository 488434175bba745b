# IngramSpark publishes no formula for the spine: copy the width from its cover template.
name: IngramSpark
dated: December 2026 # When these figures were collected.
papers:
  - {name: white, pages: 18-1200}
  - {name: cream, pages: 18-1050}
  - {name: color, pages: 18-1200, color: true}
trims: [
  4x6in, 4x7in, 4.25x7in, 4.37x7in, 4.72x7.48in, 5x7in, 5x8in, 5.06x7.81in, 5.25x8in, 5.5x8.25in,
  5.5x8.5in, 5.83x8.27in, 6x9in, 6.14x9.21in, 6.5x6.5in, 6.625x10.25in, 6.69x9.61in, 7x10in,
  7.44x9.69in, 7.5x9.25in, 8x8in, 8x10in, 8x10.88in, 8.25x10.75in, 8.25x11in, 8.27x11.69in,
  8.5x8.5in, 8.5x9in, 8.5x11in,
]
margin: 0.5in
bleed: 0.125in
last_page_blank: true
blank_share: 10%
total_ink: 240%
black_type: 24pt
pdf_x: true
notes:
  - >-
    IngramSpark may refuse books that it judges to be mass-produced, or made by automated means,
    as these mazes are. Read its content policy before you upload.
cover:
  bleed: 0.125in
  safe: 0.25in
  border: 0.25in
  spine_text_from: 48
  barcode_width: 1.75in
  barcode_height: 1in
  # Our own choices, where we have no figure of IngramSpark's:
  spine_clear: 0.0625in
line: 0.75pt
type: 7pt
grey: 10%
dpi: 300
blank_run: 4
blank_end: 10
