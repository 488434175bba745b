# Your own printer. It has no rules, and the PDF gets bookmarks and links.
name: home
commercial: false
papers:
  - {name: white, color: true}
