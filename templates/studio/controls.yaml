# The studio draws a control for every key in the schema. This file puts the common ones first,
# and gives them plainer words. A key that is not named here needs nothing. Each kind of puzzle has
# its own words in its package, in studio.yaml.

# A tab shows its `common` controls, and under "More settings" the rest of its `more` keys.
# The first tab also gets every key that no tab names.
tabs:
  - name: Book
    common: [title, subtitle, author, language, front, solutions.place, back, volume, avoid]
    more: [solutions]
  - name: Mazes
    common: [sections]
    more: []
  - name: Look
    common: [theme, template, style.skin, style.ways, style.ink, style.heading_font, style.body_font]
    more: [style]
  - name: Pupils
    common: [names, output.order, solutions.form]
    more: []
  - name: Print
    common: [printer.name, printer.paper, page.size, page.orientation, page.bleed, blank_backs, page.also, output.formats]
    more: [page, printer, isbn, copyright, output]
  - name: Cover
    common: [cover.wanted, cover.layout, cover.badges, cover.blurb, cover.color, cover.front]
    more: [cover]

common_in_section: [title, count, shape, grid, difficulty, corridor, per_page]

# By key. `options` are pairs of a value and its words, `other` names any further value,
# `unset` names having none, and `noun` is what one item of a list is called. While a control is
# in use, the page with the role in `shows` is brought up. `list` names a list's own control.
controls:
  title: {help: "", shows: title}
  subtitle: {help: "", shows: title}
  author: {help: "", shows: title}
  language:
    help: Of the printed words, such as Start and Solutions.
    other: A file of your own
    options:
      - [en, English]
      - [de, Deutsch]
      - [es, Español]
      - [fr, Français]
      - [it, Italiano]
      - [nl, Nederlands]
      - [pt, Português]
  front:
    label: Opening pages
    help: ""
    list: pages
    options: &ready-made
      - [title, Title page]
      - [copyright, Copyright]
      - [belongs-to, This book belongs to]
      - [how-to, How to solve a maze]
      - [contents, Contents]
      - [progress, Progress to colour in]
      - [certificate, Certificate]
      - [blank, Blank page]
  back: {label: Closing pages, help: "", list: pages, options: *ready-made}
  sections.insert: {label: Pages, help: "", list: pages, options: *ready-made}
  front.title: &page-title {help: ""}
  back.title: *page-title
  insert.title: *page-title
  volume: {label: Volume in a series, help: Each volume gets mazes of its own., shows: title}
  avoid: {label: Earlier volumes, noun: a volume, help: "Lock each, and choose its .lock.json file. None of its mazes comes again."}
  reroll: {label: Replaced mazes, noun: a number}
  seed: {help: Any text. Change it for a whole new set of mazes.}
  labels: {label: Printed words, help: ""}
  solutions: {help: ""}
  solutions.place:
    label: Solutions
    help: ""
    options: [[appendix, At the back], [separate, In a file of their own], [none, Leave them out]]
  solutions.form:
    label: The key
    help: ""
    options: [[drawn, Each maze with its way], [list, A short list of answers]]
  solutions.per_page: {label: Solutions on a page, shows: keys}
  solutions.show: {label: Also mark}

  theme: {help: Dresses every page and the cover., options: [[none, No theme]]}
  template: {label: Kind of page, help: "Sets the type, the margins and how wide the paths are."}
  style: {help: ""}
  style.skin: {label: Place, help: "Draws the mazes as hedges, streets, rivers or the like.", options: [[none, Plain lines]]}
  style.ways:
    label: Draw the mazes as
    help: ""
    options: [[walls, Walls], [paths, Winding paths]]
  style.ink: {help: "A printing service also needs a colour paper, under Print.", options: [[color, Colour], [black, Black only]]}
  style.heading_font: {label: Font for headings, help: ""}
  style.body_font: {label: Font for text, help: ""}
  style.wall: {label: Wall thickness}
  style.corridor: {label: Narrowest path}
  style.color: {label: Wall colour, help: ""}
  style.accent: {label: Accent colour}
  style.solution_color: {label: Solution colour, help: ""}
  style.fonts: {label: Fonts for other scripts, noun: a font}
  style.openers: {label: Section pages}
  style.levels: {label: Print the levels, help: ""}
  style.page_numbers: {help: ""}

  names: {label: Pupils, noun: a pupil}
  names.name: {help: ""}
  names.level: {help: "", other: A score}
  names.first_name: {help: ""}
  names.levels: {label: Levels for your own marks, help: "Such as 1: beginner, 2: medium. Or: scores."}

  printer.name:
    label: Who prints it
    help: A printing service sets the margins and the papers, and gets a cover.
    other: A file of your own
    options:
      - [home, At home or at school]
      - [kdp, Amazon KDP]
      - [lulu, Lulu]
      - [ingramspark, IngramSpark]
  printer.paper: {label: Paper and ink, help: "For pages in colour, choose a colour paper.", options: []}
  page: {help: ""}
  page.size:
    label: Page size
    help: ""
    other: Another size, such as 7x10in
    options:
      - [letter, US Letter (8.5 × 11 in)]
      - [a4, A4]
      - [8x10in, 8 × 10 in]
      - [8.5x8.5in, 8.5 × 8.5 in]
      - [6x9in, 6 × 9 in]
      - [a5, A5]
  page.also:
    label: Also in this size
    help: The same mazes in a second PDF, for a shop that sells both.
    unset: No second size
    other: Another size, such as 7x10in
    options: [[a4, A4], [letter, US Letter (8.5 × 11 in)]]
  page.orientation: {help: ""}
  page.bleed: {label: Print to the edge, help: Runs a theme's backgrounds off the page (bleed).}
  blank_backs: {help: "Nothing behind a maze, for markers that show through."}
  isbn: {label: ISBN, shows: copyright}
  copyright: {label: Copyright notice, kind: prose, shows: copyright}
  output: {label: Files to make, help: ""}
  output.formats:
    label: Files to make
    help: ""
    options:
      - [pdf, PDF]
      - [png, PNG pages]
      - [previews, Pictures for a shop's listing]
      - [cutout, "Each maze cut out, for slides"]
      - [svg, SVG mazes]
      - [txt, Tile text]
      - [json, JSON]
  output.order:
    label: Print together
    help: ""
    options: [[pupil, Each pupil's sheets], [section, "Each section's, such as all Mondays"]]
  output.dpi: {label: Dots per inch}

  cover: {help: ""}
  cover.wanted: {label: Make a cover, help: "One sheet with the back, the spine and the front."}
  cover.layout: {label: Design, help: ""}
  cover.badges: {noun: a badge, help: "Such as Ages 4-8. With none, the design may count the mazes."}
  cover.blurb: {label: Words on the back, help: Lines that start with - get bullets.}
  cover.color: {label: Colour, help: ""}
  cover.front: {label: Your own front, help: A picture that fills the whole front.}
  cover.wrap: {label: Your own whole cover}
  cover.image: {label: Picture on the front}
  cover.text: {label: Words over your art}
  cover.maze: {label: Maze on the front}

  sections: {noun: a section}
  sections.title: {label: Section title, help: ""}
  sections.id: {label: Id, help: What the lock knows this section by. It is filled in for you.}
  mazes.id: {label: Id, help: What the lock knows this maze by. It is filled in for you.}
  sections.seed: {help: Any text. Change it for other mazes in this section.}
  sections.count: {label: Number of mazes, help: ""}
  sections.shape: {label: Shapes, help: The mazes take them in turn.}
  sections.grid: {label: Patterns, help: ""}
  sections.algorithm: {label: Textures, help: How the ways wind.}
  sections.difficulty: {help: ""}
  difficulty.from: {label: Starts at, help: "", other: A score}
  difficulty.to: {label: Rises to, help: "", unset: No rise, other: A score}
  sections.corridor: {label: Width of the paths, help: At least. Narrower ones allow harder mazes.}
  sections.per_page: {label: Mazes on a page, help: ""}
  sections.theme: {help: For this section alone., options: [[none, No theme]]}
  sections.caption: {label: Captions, noun: a caption}
  sections.pictures: {label: Pictures at the gates, noun: a pair, help: ""}
  pictures.start: {help: ""}
  pictures.finish: {help: ""}
  sections.size:
    help: In cells, across and down.
    other: So many cells, such as 20x26
    options: [[auto, To suit the difficulty], [fill, Fill the page]]
  sections.entrances: {noun: an entrance, help: "With several, only one leads through."}
  sections.exits: {noun: an exit, help: ""}
  sections.connect:
    label: Gates that connect
    help: ""
    options: [[one, One pair only], [all, All of them]]
  sections.mazes: {label: Maze by maze, noun: a maze, help: "In place of a number, list each one."}
  mazes.difficulty: {other: A score}
  sections.require: {label: Minimums}
  sections.reroll: {label: Replaced mazes, noun: a place}
  sections.nudge: {label: Nudged mazes, noun: a nudge}
  columns.question: {label: Questions, help: ""}
  columns.answer: {label: Right answers, help: ""}
  columns.wrong: {label: Wrong answers, noun: a column, help: ""}
  columns.choices: {label: Choices, noun: a column, help: The right answer is one of them.}
  columns.position: {label: "The right choice, as 2 or B", help: ""}
  columns.spelling: {label: Or words to spell, help: ""}
  sections.groups: {label: Work for each level, help: A level that has none gets the section's own.}
