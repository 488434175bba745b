name: Amazon KDP
dated: December 2026 # When these figures were collected.
papers:
  - {name: white, pages: 24-828, spine_per_page: 0.002252in}
  - {name: cream, pages: 24-776, spine_per_page: 0.0025in}
  - {name: standard-color, pages: 72-600, spine_per_page: 0.002252in, color: true}
  - {name: premium-color, pages: 24-828, spine_per_page: 0.002347in, color: true}
smallest: 4x6in
largest: 8.5x11.69in
exceptions: # Trims with a lower limit. 0 means that the paper is not offered.
  - {trims: [8.25x6in, 8.25x8.25in], papers: [white, premium-color], most: 800}
  - {trims: [8.25x6in, 8.25x8.25in], papers: cream, most: 750}
  - {trims: [8.5x8.5in, 8.5x11in], papers: [white, premium-color], most: 590}
  - {trims: [8.5x8.5in, 8.5x11in], papers: cream, most: 550}
  - {trims: 8.27x11.69in, papers: white, most: 780}
  - {trims: 8.27x11.69in, papers: cream, most: 730}
  - {trims: 8.27x11.69in, papers: standard-color, most: 0}
  - {trims: 8.27x11.69in, papers: premium-color, most: 590}
margin: 0.25in
bleed: 0.125in
margin_with_bleed: 0.375in
gutters:
  - {up_to: 150, margin: 0.375in}
  - {up_to: 300, margin: 0.5in}
  - {up_to: 500, margin: 0.625in}
  - {up_to: 700, margin: 0.75in}
  - {up_to: 828, margin: 0.875in}
line: 0.75pt
type: 7pt
grey: 10%
dpi: 300
blank_run: 4
blank_end: 10
megabytes: 650
reminders:
  - >-
    KDP asks you to declare AI-generated text, pictures and translations when you publish. An AI
    model wrote mazeprint's own captions, instructions and translations, and drew some of its
    pictures and the scenery of its places, so declare those that your book prints.
cover:
  bleed: 0.125in
  safe: 0.125in
  border: 0.25in
  spine_text_from: 80
  spine_clear: 0.0625in
  barcode_width: 2in
  barcode_height: 1.2in
