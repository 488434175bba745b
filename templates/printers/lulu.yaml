# Perfect binding.
name: Lulu
dated: December 2026 # When these figures were collected.
papers: # The spine is pages / 444 + 0.06in.
  - {name: white, pages: 32-800, spine_per_page: 0.00225225in}
  - {name: cream, pages: 32-800, spine_per_page: 0.00225225in}
  - {name: color, pages: 32-800, spine_per_page: 0.00225225in, color: true}
margin: 0.5in
bleed: 0.125in
bleeds_at_spine: true
gutters: # Where two of Lulu's rows meet, the wider one is taken.
  - {up_to: 59, margin: 0.5in}
  - {up_to: 149, margin: 0.625in}
  - {up_to: 399, margin: 1in}
  - {up_to: 599, margin: 1.125in}
  - {up_to: 800, margin: 1.25in}
grey: 20%
cover:
  bleed: 0.125in
  spine_extra: 0.06in
  spine_text_from: 81
  spine_clear: 0.125in
  # Our own choices, where we have no figure of Lulu's:
  safe: 0.5in
  barcode_width: 2in
  barcode_height: 1.2in
line: 0.75pt
type: 7pt
dpi: 300
blank_run: 4
blank_end: 10
