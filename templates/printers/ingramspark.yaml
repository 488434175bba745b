# IngramSpark publishes no formula for the spine: copy the width from its cover template.
name: IngramSpark
dated: December 2026 # When these figures were collected.
papers:
  - {name: white, pages: 18-1200}
  - {name: cream, pages: 18-1050}
  - {name: color, pages: 18-1200, color: true}
margin: 0.5in
bleed: 0.125in
last_page_blank: true
blank_share: 10%
total_ink: 240%
notes:
  - >-
    IngramSpark asks for PDF/X-1a or PDF/X-3. These files have a TrimBox, embedded fonts and no
    RGB, but no output intent, so they are not PDF/X. Convert them if the upload is refused.
  - IngramSpark may refuse books that it judges to be mass-produced.
cover:
  bleed: 0.125in
  safe: 0.25in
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
