# A maze book: a title page, a page to open each section, and the solutions at the back.
front: [title]
page:
  margin: 0.6in
style:
  corridor: 3mm
  accent: "#e2553f"
  solution_color: "#b3241c" # Dark enough to stand out when printed in grey.
