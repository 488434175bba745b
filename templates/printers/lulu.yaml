# Perfect binding.
name: Lulu
dated: December 2026 # When these figures were collected.
papers: # The spine is pages / 444 + 0.06in.
  - {name: white, pages: 32-800, spine_per_page: 0.00225225in}
  - {name: cream, pages: 32-800, spine_per_page: 0.00225225in}
  - {name: color, pages: 32-800, spine_per_page: 0.00225225in, color: true}
trims: [
  4.25x6.875in, 5x8in, 5.5x8.5in, 5.83x8.27in, 6x9in, 6.14x9.21in, 6.625x10.25in, 7x10in,
  7.44x9.68in, 7.5x7.5in, 8.27x11.69in, 8.5x8.5in, 8.5x11in, 9x7in, 11x8.5in, 11.69x8.27in,
]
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
notes:
  - >-
    Lulu says that Amazon and Ingram take no puzzle books through its distribution. Plan to sell
    in Lulu's own shop or in yours.
  - >-
    By its older help pages, Lulu adds no barcode to a one-piece cover. So if the config has
    an "isbn", its barcode is drawn in the white box on the back.
cover:
  bleed: 0.125in
  spine_extra: 0.06in
  spine_text_from: 81
  spine_clear: 0.125in
  # From help pages of 2008 and 2019. We found no newer one.
  barcode_width: 3.625in
  barcode_height: 1.25in
  barcode_inset: 0.375in
  own_barcode: true
  # Our own choices, where we have no figure of Lulu's:
  safe: 0.5in
line: 0.75pt
type: 7pt
dpi: 300
blank_run: 4
blank_end: 10
